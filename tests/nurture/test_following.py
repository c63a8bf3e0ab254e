"""What salespeople do in Pipedrive, whether a webhook tells of it or not."""

import pytest

from infinito.nurture.crm.refreshing import run_refreshes
from infinito.nurture.store import refreshes
from infinito_tools.sandbox.loopback import json_response


@pytest.fixture(params=["webhook", "poll"])
def notice(request, world):
    """Lets the product learn of a change, on a day with nothing due."""

    def notice():
        if request.param == "poll":
            world.lose_webhooks()
        world.settle()
        world.clock.advance(minutes=20)
        world.sync()

    return notice


def test_moving_the_activity_moves_the_touch(world, notice):
    world.start()
    world.pipedrive.edit_activity(world.activities()[0]["id"], due_date="2027-01-09")  # a Saturday
    notice()
    assert world.states() == [("scheduled", "moved_by_hand")]

    world.work("2027-01-08")
    assert not world.messages
    world.work("2027-01-11")
    assert len(world.messages) == 1


def test_completing_the_activity_skips_the_touch(world, notice):
    world.start()
    world.pipedrive.edit_activity(world.activities()[0]["id"], done=True, note="Liguei.")
    notice()

    assert world.states() == [("skipped", "closed_by_hand"), ("scheduled", "next_in_cadence")]
    assert [(a["done"], a["note"][:7]) for a in world.activities()] == [(True, "Liguei."), (False, "[infini")]


@pytest.mark.parametrize("webhook", [True, False])
def test_deleting_the_activity_stops_the_channel_until_someone_creates_one(world, webhook):
    world.start()
    world.pipedrive.edit_activity(world.activities()[0]["id"], deleted=True)
    if not webhook:
        world.lose_webhooks()
    world.ticks(2)
    world.pipedrive.put_person(1, name="Marina T.")
    world.work("2027-02-15")
    assert (world.states(), world.messages, world.activities()) == (
        [("cancelled", "activity_deleted")],
        [],
        [],
    )

    world.pipedrive.add_activity(1, "email", "2027-02-16")
    world.work("2027-02-16")
    assert len(world.messages) == 1
    assert [activity["done"] for activity in world.activities()] == [True, False]


def test_an_open_twin_of_a_deleted_activity_is_adopted(world):
    world.start()
    world.pipedrive.edit_activity(world.activities()[0]["id"], deleted=True)
    twin = world.pipedrive.add_activity(1, "email", "2027-01-12")
    world.sync()

    assert [(touch["activity_id"], touch["due_date"]) for touch in world.touches()] == [(twin, "2027-01-12")]
    assert [activity["done"] for activity in world.activities()] == [False]


def test_an_activity_made_by_hand_books_a_touch_for_a_stranger(world, notice):
    world.start()
    world.pipedrive.put_people([world.person(2)])
    world.pipedrive.add_activity(2, "email", "2027-01-06", note="Falar do orçamento")
    notice()
    world.work("2027-01-06")

    assert world.email(2) in [message.to for message in world.messages]
    assert world.activities(2)[0]["note"].startswith("Falar do orçamento<br><br>Assunto")


def test_a_restriction_in_the_crm_is_followed_both_ways_and_never_hastens_a_touch(world, notice):
    world.start()
    world.ticks(2)
    world.pipedrive.put_person(1, consent=397)
    notice()
    assert (world.open_touch(), world.reason()) == (None, "no_consent")

    world.pipedrive.put_person(1, consent=396)
    notice()
    assert world.open_touch()["due_date"] == "2027-02-02"
    assert [activity["done"] for activity in world.activities()] == [True, True, False]


@pytest.mark.parametrize(
    ("frequency", "due"),
    [(None, "2027-02-02"), ("bimestral", "2027-03-05"), ("semestral", "2027-07-06")],
)
def test_the_frequency_counts_business_days_and_a_change_rebooks(world, frequency, due):
    world.start(world.person(email_frequency="bimestral"))
    world.ticks(2)
    world.pipedrive.put_person(1, email_frequency=frequency)
    world.sync()

    assert world.open_touch()["due_date"] == world.activities()[-1]["due_date"] == due


def test_a_new_owner_gets_the_open_activity(world, notice):
    world.start()
    world.pipedrive.put_person(1, owner_id=79)
    notice()

    assert world.activities()[0]["owner_id"] == 79


@pytest.mark.parametrize("webhook", [True, False])
def test_a_deleted_person_gets_nothing(world, webhook):
    world.start()
    world.pipedrive.delete_person(1)
    if not webhook:
        world.lose_webhooks()
    world.ticks(3)

    assert (world.messages, world.states()) == ([], [("cancelled", "deleted")])
    assert world.api("GET", "/api/status")["crm_writes_pending"] == 0


def test_an_address_has_one_cadence_which_passes_to_a_twin_without_a_second_message(world):
    world.start(world.person(1), world.person(2, email=world.email(1).upper()))
    world.work("2027-01-04")
    assert (len(world.messages), world.reason(2)) == (1, "duplicate_address")

    world.pipedrive.delete_person(1)
    world.sync()
    assert world.open_touch(2)["due_date"] == "2027-02-02"


def test_a_twin_who_refuses_the_channel_stops_the_address(world):
    world.start(world.person(1), world.person(2, email=world.email(1)))
    world.pipedrive.put_person(2, consent=397)
    world.work("2027-01-04")

    assert (world.messages, world.reason(1)) == ([], "address_refused")


def test_a_merge_unites_history_and_leaves_one_open_activity(world, notice):
    world.start(world.person(1), world.person(2), ignition={"per_day": {"email": 1}}, content=2)
    world.ticks(2)
    world.pipedrive.merge(1, 2)
    notice()
    world.sync()

    assert world.lead(1)["merged_into"] == 2
    assert world.open_touch(2)["due_date"] == "2027-02-02"
    assert [activity["done"] for activity in world.activities(2)].count(False) == 1
    world.work("2027-02-02")
    assert len({touch["content_id"] for touch in world.touches(2) if touch["state"] == "sent"}) == 2
    assert world.violations() == []


@pytest.mark.parametrize("refusal", ["crm", "link"])
def test_the_removed_persons_refusal_is_written_to_the_survivor(world, notice, refusal):
    world.start(world.person(1), world.person(2, consent=396))
    world.pipedrive.put_person(1, consent=395) if refusal == "crm" else world.post_form(
        "/unsubscribe?pessoa_id=1"
    )
    world.sync()
    world.pipedrive.merge(1, 2)
    notice()
    world.work("2027-01-04")

    assert (world.consent(2), world.messages) == (395, [])


def test_the_sweep_finds_deals_that_nothing_announced(world):
    world.start(world.person(last_activity="2026-11-02"))
    world.pipedrive.put_person(1, won=2)
    world.lose_webhooks()
    world.rows("UPDATE touches SET next_look_at = '2027-03-01', due_date = '2027-03-01'")
    world.work("2027-01-12")

    assert world.lead()["cluster"] == 4
    assert "deal_won" in world.events()


def test_opt_outs_pass_a_spent_budget_and_the_rest_waits_for_tomorrow(world):
    world.crowd(2)
    world.rows("UPDATE crm_spending SET tokens = 25000")
    world.post_form("/unsubscribe?pessoa_id=2")
    world.ticks(3)
    assert (world.consent(2), world.messages) == (395, [])
    assert world.pauses() == [("pipedrive", "budget_spent")]

    world.work("2027-01-05")
    assert len(world.messages) == 1


def test_a_touch_that_closes_before_its_activity_exists_creates_it_done(world):
    world.add_content()
    world.pipedrive.put_people([world.person()])
    world.ignite()
    world.invoke("engine")
    world.sync()

    assert [activity["done"] for activity in world.activities()] == [True, False]
    assert "PATCH" not in {request.method for request in world.pipedrive.requests}


def test_a_rejected_token_pauses_pipedrive_until_a_probe_succeeds(world):
    world.start()
    world.pipedrive.fail(json_response({"success": False}, 401), 1000, on="")
    world.ticks(3)
    assert world.pauses() == [("pipedrive", "account_fault")]

    world.pipedrive.recover()
    world.ticks(3)
    assert (world.pauses(), len(world.messages)) == ([], 1)


def test_a_restored_database_sends_nothing_until_it_is_reconciled(world):
    world.start(world.person(1), world.person(2), world.person(3))
    tables = ("touches", "enrolments", "leads", "marks", "content_uses", "crm_outbox", "suppressions")
    for table in tables:
        world.rows(f"CREATE TABLE backup_{table} AS TABLE {table}")
    world.post_form("/unsubscribe?pessoa_id=2")
    world.ticks(2)
    sent = world.touches()[0]["content_id"]
    assert [message.to for message in world.messages] == [world.email(1)]

    world.rows(f"TRUNCATE {', '.join(tables)} CASCADE")
    for table in sorted(tables, key=lambda name: name != "leads"):
        world.rows(f"INSERT INTO {table} OVERRIDING SYSTEM VALUE TABLE backup_{table}")
    world.rows("""UPDATE marks SET value = '"earlier"' WHERE name = 'database_instance'""")
    world.invoke("migrate")
    world.api("POST", "/api/resume")
    assert world.pauses() == [("all", "restored")]

    world.api("POST", "/api/reconciliation")
    world.work("2027-01-04")
    assert [message.to for message in world.messages] == [world.email(1), world.email(3)]
    assert [item["id"] for item in world.lead()["contents"]] == [sent]
    assert [activity["done"] for activity in world.activities()].count(False) == 1


def test_writes_that_always_fail_do_not_starve_the_others(world):
    world.crowd(9)
    world.pipedrive.fail("error", 10_000, on=r"PATCH /api/v2/persons/[1-8]$")
    for person_id in range(1, 10):
        world.post_form(f"/unsubscribe?pessoa_id={person_id}")
    world.ticks(3)

    assert world.consent(9) == 395


def test_a_record_that_cannot_be_applied_does_not_hold_back_the_poll(world):
    world.start()
    world.pipedrive.put_people([world.person(2), world.person(3)])
    world.pipedrive.edit_person(2, emails="not a list")
    for person_id in (2, 3):
        world.pipedrive.add_activity(person_id, "email", "2027-01-20")
    world.lose_webhooks()
    world.clock.advance(minutes=20)
    world.ticks(2)

    assert world.open_touch(3)["due_date"] == "2027-01-20"


def test_a_change_of_activity_type_stops_nobody(world):
    world.start()
    world.policy(pipedrive={"activity_types": {"email": "email"}})
    world.work("2027-01-04")
    assert (len(world.messages), world.reason()) == (1, None)


def test_an_activity_that_is_reopened_is_not_left_open_for_ever(world):
    world.start()
    first = world.activities()[0]["id"]
    world.pipedrive.edit_activity(first, done=True)
    world.sync()
    world.pipedrive.edit_activity(first, done=False, due_date="2027-01-06")
    world.sync()
    world.work("2027-01-06")
    world.work("2027-01-20")
    assert [(a["due_date"], a["done"]) for a in world.activities() if not a["done"]][1:] == []


def test_a_note_added_after_the_send_survives_settling(world):
    world.start()
    world.ses.fail("error", 1)
    world.ticks(3)
    activity = world.activities()[0]
    world.pipedrive.edit_activity(activity["id"], note=activity["note"] + "<br>Liguei: quer proposta")
    world.ticks(4)
    world.api("POST", f"/api/touches/{world.touches()[0]['id']}/settle", {"outcome": "sent"})
    world.sync()
    assert "quer proposta" in world.activities()[0]["note"]


def test_a_bulk_edit_of_old_overdue_activities_hastens_nobody(world, notice):
    world.start(ignition={"per_day": {"email": 1}})
    world.pipedrive.put_people([world.person(n) for n in (2, 3, 4)])
    old = [world.pipedrive.add_activity(n, "email", "2026-12-01") for n in (2, 3, 4)]
    world.pipedrive.add_activity(2, "email", "2027-01-04", done=True)
    world.lose_webhooks()
    world.rows("""UPDATE marks SET value = '{"since": "2027-01-05T00:00:00-03:00"}' WHERE name = 'poll'""")
    world.rows("DELETE FROM marks WHERE name = 'guard'")
    world.at("2027-01-05", "08:00")
    world.pipedrive.edit_activity(world.activities(2)[-1]["id"], owner_id=79)
    world.sync()

    for activity_id in old:
        world.pipedrive.edit_activity(activity_id, owner_id=79)
    notice()

    contacted, *others = (world.open_touch(n)["due_date"] for n in (2, 3, 4))
    assert contacted >= "2027-02-02"
    assert "2027-01-05" <= min(others) < max(others)


def test_an_activity_made_today_for_a_past_day_goes_at_once(world):
    world.start()
    world.pipedrive.put_people([world.person(2)])
    world.pipedrive.add_activity(2, "email", "2026-12-01")
    world.sync()

    assert world.open_touch(2)["due_date"] == "2026-12-01"


STOPS = [{"deleted": True}, {"type": "call"}]


@pytest.mark.parametrize("edit", STOPS)
@pytest.mark.parametrize("syncs_between", [0, 2])
def test_a_stop_that_is_found_after_its_touch_was_cancelled_still_stops(world, edit, syncs_between):
    world.start()
    world.pipedrive.edit_activity(world.activities()[0]["id"], **edit)
    world.lose_webhooks()
    for consent, syncs in ((397, syncs_between), (396, 3)):
        world.pipedrive.put_person(1, consent=consent)
        world.settle()
        run_refreshes(world.worker("crm_sync"), lambda: 100)
        for _ in range(syncs):
            world.sync()
    world.work("2027-01-05")
    assert (world.messages, world.reason()) == ([], "activity_deleted")
    assert all(activity["done"] for activity in world.activities())

    world.pipedrive.add_activity(1, "email", "2027-01-06")
    world.work("2027-01-06")
    assert len(world.messages) == 1


@pytest.mark.parametrize("is_put_off", [False, True])
def test_a_stop_that_is_found_during_the_next_touchs_send_binds_after_it(world, is_put_off):
    def find_meanwhile(request):
        world.ses.before_request = lambda request: None
        with worker.unit() as unit:
            refreshes.add(unit.tx, "activity", activity_id, unit.now)
        run_refreshes(worker, lambda: 100)

    world.start()
    worker, activity_id = world.worker("crm_sync"), world.activities()[0]["id"]
    world.pipedrive.edit_activity(activity_id, deleted=True)
    world.lose_webhooks()
    for consent in (397, 396):
        world.pipedrive.put_person(1, consent=consent)
        world.settle()
    world.ses.before_request = find_meanwhile
    if is_put_off:
        world.ses.fail("throttle", 1)
    world.at(world.open_touch()["due_date"], "16:55")
    for _ in range(2):  # with no sync, which would find the stop by itself
        world.invoke("engine")
        world.settle()
        world.clock.advance(minutes=5)
    world.ticks(2)

    assert (len(world.messages), world.reason()) == (0 if is_put_off else 1, "activity_deleted")
    assert all(activity["done"] for activity in world.activities())


def test_deleting_the_completed_activity_of_a_cancelled_touch_stops_nothing(world):
    world.start()
    world.pipedrive.put_person(1, consent=397)
    world.sync()
    world.pipedrive.edit_activity(world.activities()[0]["id"], deleted=True)
    world.pipedrive.put_person(1, consent=396)
    world.sync()
    world.work("2027-01-05")

    assert len(world.messages) == 1


def test_a_write_of_ours_does_not_hide_that_the_activity_was_retyped(world):
    world.start()
    world.pipedrive.edit_activity(world.activities()[0]["id"], type="call")
    world.lose_webhooks()
    world.pipedrive.put_person(1, owner_id=79)
    world.sync()
    world.work("2027-01-04")

    assert (world.messages, world.states()) == ([], [("cancelled", "activity_deleted")])


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        ({"done": True}, "closed_by_hand"),
        ({"due_date": "2027-01-12"}, "moved_by_hand"),
        *((stop, "activity_deleted") for stop in STOPS),
    ],
)
def test_an_edit_during_a_send_that_is_put_off_binds_the_next_try(world, edit, reason):
    def edit_meanwhile(request):
        world.ses.before_request = lambda request: None
        activity_id = world.activities()[0]["id"]
        world.pipedrive.edit_activity(activity_id, **edit)
        world.lose_webhooks()
        with worker.unit() as unit:
            refreshes.add(unit.tx, "activity", activity_id, unit.now)
        run_refreshes(worker, lambda: 100)

    world.start()
    worker = world.worker("crm_sync")
    world.ses.before_request = edit_meanwhile
    world.ses.fail("throttle", 1)
    world.ticks(4)

    assert (world.messages, world.states()[0][1]) == ([], reason)


def test_a_new_activity_lifts_a_stop_even_if_it_is_first_read_a_day_late(world):
    world.start()
    world.pipedrive.edit_activity(world.activities()[0]["id"], deleted=True)
    world.sync()
    world.at("2027-01-04", "23:00")
    world.pipedrive.add_activity(1, "email", "2027-01-04")
    world.lose_webhooks()
    world.at("2027-01-05", "08:00")
    world.sync()

    assert world.open_touch()["reason"] == "activity_adopted"


def test_a_merge_that_moves_a_cancelled_touchs_open_activity_stops_nothing(world):
    world.start(world.person(1), world.person(2))
    activity_id = world.activities(2)[0]["id"]
    world.pipedrive.put_person(2, junk=True)
    world.settle()
    worker = world.worker("crm_sync")
    run_refreshes(worker, lambda: 100)
    world.pipedrive.put_person(2, junk=False)
    world.pipedrive.merge(2, 1)
    world.lose_webhooks()
    with worker.unit() as unit:
        refreshes.add(unit.tx, "activity", activity_id, unit.now)
    run_refreshes(worker, lambda: 100)
    world.sync()

    assert world.open_touch()["reason"] == "first_touch"
