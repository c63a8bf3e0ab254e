from datetime import timedelta

import pytest

from tests.results.steps import UNLIMITED, deal, holding_out

HALF = {"share": 0.5}


def lift(world):
    return world.api("GET", "/api/results/lift")


def counts(world, segment="cold"):
    found = lift(world)[segment]
    return [tuple(found[arm].values()) for arm in ("control", "nurtured")]


def reached(world):
    return {message.to for message in world.messages}


def test_it_is_off_until_turned_on_and_the_preview_counts_organisations(world):
    people = [world.person(n, organization=f"Obra {n // 2}", won=int(n < 4)) for n in range(2, 22)]
    world.start(*people)
    assert (lift(world)["state"], lift(world)["cold"]["verdict"], counts(world)) == (
        "off",
        "too_early",
        [(0, 0)] * 2,
    )
    preview = world.api("GET", "/api/results/lift/preview?share=0.33")
    sizes = [
        [preview[segment][name] for name in ("units", "units_held_out", "people")]
        for segment in ("customers", "cold")
    ]
    assert sizes == [[1, 0, 2], [9, 3, 18]]
    assert [each["by"] for each in preview["cold"]["detectable"]] == [
        "2027-04-04",
        "2027-07-04",
        "2028-01-04",
    ]
    assert [each["lift"] for each in preview["cold"]["detectable"]] == [None] * 3


def test_a_unit_is_an_organisation_and_whoever_shares_an_address_and_it_gets_nothing(world):
    people = [
        world.person(1, "both", organization="Aroeira"),
        world.person(2, organization="Aroeira", phone=world.phone(3)),
        world.person(3, "both", organization="Baraúna"),
        world.person(4, organization="Baraúna", won=1),
        world.person(5),
    ]
    with holding_out(1):
        world.start(*people, control=HALF)
        assert counts(world, "customers") == [(0, 0)] * 2  # nobody enters before a touch would have gone
        world.work("2027-01-04")
        world.work("2027-01-05")
    assert reached(world) == {world.email(5)}
    assert {world.reason(n) for n in range(1, 5)} | {world.reason(1, "whatsapp")} == {"held_out"}
    assert [world.pipedrive.person(n)["activities"] for n in range(1, 5)] == [[]] * 4
    assert (counts(world, "customers"), counts(world)) == ([(1, 0), (0, 0)], [(0, 0), (1, 0)])
    for id_, person_id in enumerate((1, 3, 5), 1):
        deal(world, id_, person_id)
    assert (counts(world, "customers"), counts(world)) == ([(1, 1), (0, 0)], [(0, 0), (1, 1)])
    assert world.violations() == []


def test_nobody_held_out_is_messaged_through_merges_shared_addresses_or_a_second_ignition(world):
    with holding_out(1, 3, 5, 7):
        people = [world.person(n, organization=f"Obra {n}") for n in range(1, 10)]
        world.start(*people, control=HALF, ignition=UNLIMITED)
        world.work("2027-01-04")
        deal(world, 1, 1)
        before = counts(world)
        world.messages.clear()
        world.api("POST", "/sandbox/people/1/merge", {"into": 2})  # a control into a nurtured
        world.api("POST", "/sandbox/people/4/merge", {"into": 3})  # and the other way
        edits = [
            {"id": 6, "email": world.email(5)},
            {"id": 7, "organization": "Obra 8", "email": "novo@example.com"},
            world.person(10, organization="Obra 5"),
            world.person(11, email=world.email(3).upper()),
            world.person(12, organization="Obra 9"),
        ]
        world.api("POST", "/sandbox/people", edits)
        world.ignite()
        for day in ("2027-01-05", "2027-02-02", "2027-02-03", "2027-03-08"):
            world.work(day)
    assert reached(world) == {world.email(n) for n in (8, 9, 12)}
    assert {world.reason(n) for n in (2, 3, 5, 6, 7, 10, 11)} == {"held_out"}
    assert counts(world) == before == [(4, 1), (5, 0)]
    assert (lift(world)["crossed_people"], world.violations()) == (2, [])


def test_a_win_that_is_corrected_to_another_person_changes_arm(world):
    with holding_out(1):
        world.start(world.person(1), world.person(2), control=HALF, ignition=UNLIMITED)
        world.work("2027-01-04")
    deal(world, 1, 2)
    assert counts(world) == [(1, 0), (1, 1)]
    deal(world, 1, 1)
    assert counts(world) == [(1, 1), (1, 0)]


@pytest.mark.parametrize("erased", [1, 2])
def test_a_corrected_win_stays_put_when_either_person_is_erased(world, erased):
    with holding_out(1):
        world.start(world.person(1), world.person(2), control=HALF, ignition=UNLIMITED)
        world.work("2027-01-04")
    deal(world, 1, 2)
    deal(world, 1, 1)
    world.api("DELETE", f"/api/leads/{erased}")
    assert counts(world) == [(1, 1), (1, 0)]


def test_an_erasure_takes_an_earlier_address_out_of_the_experiment(world):
    with holding_out():
        world.start(control=HALF)
        world.work("2027-01-04")
    world.pipedrive.put_person(1, email="outra@example.com")
    world.sync()
    world.api("DELETE", "/api/leads/1")
    assert world.rows("SELECT key FROM experiment_members WHERE starts_with(key, 'address:')") == []


def test_a_draft_written_before_the_start_is_stopped_at_the_gate(world):
    world.start()
    world.draft()
    with holding_out(1):
        world.policy(control=HALF)
        world.send_drafts()
    world.sync()
    assert (world.messages, world.states()) == ([], [("cancelled", "held_out")])
    assert [activity["done"] for activity in world.activities()] == [True]


def test_the_audit_finds_a_message_to_someone_held_out(world):
    with holding_out():
        world.start(control=HALF)
        world.work("2027-01-04")
    world.rows("UPDATE experiment_units SET arm = 'control'")
    assert world.violations() == ["sent_while_held_out"]


def test_no_clock_starts_in_shadow_mode(world):
    world.start(control=HALF, rollout={"shadow": True})
    world.work("2027-01-04")
    assert counts(world) == [(0, 0)] * 2


def test_neither_a_new_share_nor_a_revert_changes_a_running_experiment(world):
    before = world.api("GET", "/api/policy")["version"]
    running = world.policy(control=HALF, email={"daily_cap": 7})["version"]
    refused = world.request("PATCH", "/api/policy", {"control": {"share": 0.2}}, key=world.operator_key)
    assert (refused.status, refused.json()["errors"][0]["field"]) == (422, "control.share")
    reverted = world.api("POST", f"/api/policy/history/{before}/revert")
    assert (reverted["control"]["share"], reverted["email"]["daily_cap"], lift(world)["state"]) == (
        0.5,
        500,
        "running",
    )
    world.policy(control={"share": 0})
    assert world.api("POST", f"/api/policy/history/{running}/revert")["control"]["share"] == 0
    assert (lift(world)["state"], lift(world)["cold"]["verdict"]) == ("ended", "inconclusive")


@pytest.mark.parametrize("ending", ["by the operator", "by time"])
def test_at_the_end_the_held_out_resume_and_later_wins_do_not_count(world, ending):
    with holding_out(1):
        world.start(world.person(1), world.person(2), control=HALF | {"months": 1})
        world.work("2027-01-04")
    deal(world, 1, 2)
    world.at("2027-02-04", "03:00")
    if ending == "by the operator":
        world.policy(control={"share": 0})
    world.ticks(2)
    deal(world, 2, 1)
    world.work("2027-02-04")
    assert world.email(1) in reached(world)
    assert [activity["done"] for activity in world.activities(1)] == [True, False]
    assert (lift(world)["ends_on"], counts(world), world.violations()) == ("2027-02-04", [(1, 0), (1, 1)], [])

    report = lift(world)
    world.advance(timedelta(days=370), timedelta(days=370))
    assert (lift(world), world.rows("SELECT 1 FROM experiment_members")) == (report, [])


def test_the_verdict_and_revenue_come_from_the_units_that_won(world):
    world.rows(
        """
        INSERT INTO experiments (share, started_at) VALUES (0.5, %(start)s);
        INSERT INTO experiment_units (experiment_id, arm, entered_at, segment)
        SELECT 1, CASE WHEN n <= 400 THEN 'control' ELSE 'nurtured' END, %(start)s,
            CASE WHEN n <= 800 THEN 'customers' ELSE 'cold' END FROM generate_series(1, 900) n;
        INSERT INTO experiment_members SELECT 'org:' || id, id, false, %(start)s FROM experiment_units;
        INSERT INTO deals (id, title, status, value, currency, org_id, added_at, won_at, updated_at)
        SELECT n, '', 'won', CASE n WHEN 401 THEN 1e9 ELSE 1000 END, 'BRL', n, at, at, at
        FROM generate_series(1, 1000) n,
            LATERAL (SELECT %(start)s + CASE WHEN n > 900 THEN -30 ELSE n %% 20 END * interval '1 day') m (at)
        WHERE n <= 60 OR n BETWEEN 401 AND 560 OR n > 900;
        UPDATE experiments SET ended_at = %(start)s + interval '20 days'
        """,
        start=world.clock.now() - timedelta(days=21),
    )
    customers, cold = lift(world)["customers"], lift(world)["cold"]
    assert (customers["verdict"], counts(world, "customers")) == ("better", [(400, 60), (400, 160)])
    assert 1 < customers["ratio"]["low"] < customers["ratio"]["estimate"] == pytest.approx(160 / 60)
    assert len(customers["history"]) == 3
    assert customers["history"][0]["low"] < customers["history"][-1]["low"] == customers["ratio"]["low"]
    revenue = customers["revenue"]
    assert (revenue["cap"], revenue["estimate"]) == (1000, pytest.approx(250))  # one huge deal moves nothing
    assert 0 < revenue["low"] < 250 < revenue["high"]
    assert (cold["verdict"], cold["ratio"]["high"]) == ("invalid", None)


def test_a_lead_who_was_held_out_just_as_the_experiment_ended_resumes_next_day(world):
    with holding_out(1):
        world.start(world.person(1), control=HALF)
        world.work("2027-01-04")
    world.policy(control={"share": 0})
    world.rows("DELETE FROM crm_cues")  # as if the ending had not seen the lead yet
    world.rows("DELETE FROM touches WHERE next_look_at IS NOT NULL")
    world.rows("UPDATE enrolments SET reason = 'held_out' WHERE channel = 'email'")
    world.work("2027-01-05", ticks=3)

    assert world.reason() is None
