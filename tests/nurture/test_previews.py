"""A change of the policy does what its preview said."""

from collections import Counter
from random import Random

import pytest

from infinito.nurture.cadence import rebooking

CLUSTERS = {"mode": "clusters"}
CADENCES = """
    SELECT e.person_id, e.channel, e.reason, t.id, t.due_date, t.state FROM enrolments e
    LEFT JOIN touches t ON (t.person_id, t.channel) = (e.person_id, e.channel) AND next_look_at IS NOT NULL
"""


def cadences(world):
    return {(row["person_id"], row["channel"]): row for row in world.rows(CADENCES)}


def per_day(world, channel):
    days = Counter(str(row["due_date"]) for row in cadences(world).values() if row["channel"] == channel)
    return {day[5:]: count for day, count in sorted(days.items()) if day != "None"}


def what_happened(before, after, channel):
    tally, running = Counter(), (None, "waiting_for_slot")
    for key, old in before.items():
        new = after[key]
        if old["channel"] != channel:
            continue
        if (old["reason"] in running) != (new["reason"] in running):
            tally["stopped" if old["reason"] in running else "resumed"] += 1
        elif old["id"]:
            assert old["id"] == new["id"]
            tally["kept" if old["due_date"] == new["due_date"] else "moved"] += 1
    return {name: tally[name] for name in ("moved", "kept", "stopped", "resumed")}


def change_as_previewed(world, patch):
    foreseen, before = world.api("PATCH", "/api/policy?dry_run=true", patch)["rebooking"], cadences(world)
    world.api("PATCH", "/api/policy", patch)
    world.sync()
    after = cadences(world)
    for channel, counts in (foreseen or {}).items():
        happened = what_happened(before, after, channel)
        assert {name: counts[name] for name in happened} == happened, (channel, patch)
    return foreseen


def some_change(dice):
    days = {channel: dice.choice((2, 3, 14, 60)) for channel in ("email", "whatsapp")}
    holidays = [f"2027-01-{day:02}" for day in dice.sample(range(7, 15), 2)]
    return dice.choice(
        [
            {"cadence": {"mode": "frequency", "frequency": {"mensal": dice.choice((1, 2, 21))}}},
            {"cadence": CLUSTERS | {"clusters": {dice.choice("124"): days}}},
            {"cadence": CLUSTERS | {"active_years": dice.choice((1, 2, 9))}},
            {
                "cadence": {"channel_gap_days": dice.randrange(4)},
                "email": {"daily_cap": dice.choice((3, 50))},
            },
            {"calendar": {"extra_holidays": holidays}},
        ]
    )


@pytest.mark.parametrize("seed", range(2))
def test_a_previews_counts_are_what_saving_does_whatever_state_the_touches_are_in(world, monkeypatch, seed):
    monkeypatch.setattr(rebooking, "LEADS_PER_SLICE", 7)
    dice = Random(seed)
    people = [
        world.person(
            n,
            "both",
            won=dice.choice((0, 0, 1, 2)),
            last_activity=dice.choice(("2026-11-02", "2025-06-01", "2020-01-01")),
            **({"email": world.email(dice.randrange(1, n))} if n % 5 == 0 else {}),
        )
        for n in range(1, 21)
    ]
    pace = {"per_day": {"email": 3, "whatsapp": 2}, "horizon_days": 4}
    world.start(*people, ignition=pace, cadence={"frequency": {"mensal": 2}})
    world.work("2027-01-04")
    world.work("2027-01-05")
    world.policy(review={"share": 0.4})
    world.at("2027-01-07", "16:55")
    world.draft()
    ready = [row for row in cadences(world).values() if row["state"] == "ready"]
    for row, state in zip(ready, ("sending", "composing"), strict=False):
        world.rows(
            "UPDATE touches SET state = %(state)s WHERE id = %(id)s RETURNING 1", **row | {"state": state}
        )
    for person_id in dice.sample(range(1, 21), 2):
        world.api("POST", f"/api/leads/{person_id}/hold", {"until": "2027-01-13"})
    scheduled = [key for key, row in cadences(world).items() if row["state"] == "scheduled"]
    world.sync()
    world.pipedrive.edit_activity(world.activities(*dice.choice(scheduled))[-1]["id"], due_date="2027-01-12")
    world.sync()

    previews = [change_as_previewed(world, some_change(dice)) for _ in range(10)]

    counts = [counts for foreseen in previews if foreseen for counts in foreseen.values()]
    assert all(any(each[name] for each in counts) for name in ("moved", "kept", "stopped"))


def test_drafts_in_review_move_with_a_longer_interval_and_come_back_with_its_revert(world):
    customers = [world.person(n, won=2) for n in (1, 2)]
    world.start(*customers, cadence=CLUSTERS)
    world.work("2027-01-04")
    version = world.policy(review={"share": 1}, ignition={"per_day": {"email": 0}})["version"]
    world.work("2027-01-18")
    world.at("2027-01-19", "09:00")

    foreseen = change_as_previewed(world, {"cadence": {"clusters": {"4": {"email": 56}}}})
    assert (foreseen["email"]["moved"], per_day(world, "email")) == (2, {"03-01": 2})

    reverted = world.api("POST", f"/api/policy/history/{version}/revert")
    assert (reverted["rebooking"]["email"]["moved"], per_day(world, "email")) == (2, {"01-19": 2})
    assert world.open_touch()["state"] == "review"


def test_a_new_holiday_moves_first_touches_along_and_doubles_no_day(world):
    people = [world.person(n, "both", won=int(n == 12)) for n in range(1, 13)]
    world.start(*people, ignition={"per_day": {"email": 4, "whatsapp": 2}, "horizon_days": 3})
    holiday = {"calendar": {"extra_holidays": ["2027-01-05"]}}
    tried = world.api("POST", "/api/forecast?weeks=1", {"policy": holiday})["after"]

    foreseen = change_as_previewed(world, holiday)

    assert per_day(world, "email") == {"01-04": 4, "01-06": 4, "01-07": 4}
    assert per_day(world, "whatsapp") == {"01-04": 2, "01-06": 2, "01-07": 2}
    assert (foreseen["email"]["moved"], foreseen["whatsapp"]["moved"]) == (8, 4)
    assert world.open_touch(12)["due_date"] == "2027-01-06"  # the customer is still ahead
    assert tried["channels"]["email"]["busiest_day"]["due"] == 4


def test_a_rebooking_that_failed_starts_again_the_next_day(world, monkeypatch):
    world.start()
    world.work("2027-01-04")
    assert world.open_touch()["due_date"] == "2027-02-02"

    def rebookings():
        jobs = world.rows("SELECT state FROM jobs WHERE kind = 'rebooking' ORDER BY created_at")
        return [job["state"] for job in jobs]

    with monkeypatch.context() as patch:
        patch.setattr(rebooking, "align", lambda *given, **named: 1 / 0)
        world.policy(cadence={"frequency": {"mensal": 10}})
        world.ticks(8)
    world.recording.errors.clear()
    assert (rebookings(), world.open_touch()["due_date"]) == (["failed"], "2027-02-02")

    world.work("2027-01-05")
    assert (rebookings(), world.open_touch()["due_date"]) == (["failed", "done"], "2027-01-18")
    assert "failed_jobs" not in [cause["code"] for cause in world.api("GET", "/api/status")["causes"]]

    world.work("2027-01-06")
    assert rebookings() == ["failed", "done"]


def test_touches_keep_their_day_when_the_hours_move_earlier(world):
    late = {"opens": "10:00", "release_until": "13:00", "closes": "14:00"}
    world.start(world.person(1), world.person(2), calendar=late, ignition={"per_day": {"email": 1}})

    world.policy(calendar={"opens": "08:00", "release_until": "09:00", "closes": "09:30"})
    for day in ("2027-01-04", "2027-01-05"):
        world.at(day, "08:50")
        world.ticks(2)

    assert [day for *_, day in world.sent()] == ["2027-01-04", "2027-01-05"]


def test_an_opening_before_the_engine_runs_is_refused_and_a_stored_one_only_warns(world):
    early = {"calendar": {"opens": "06:00"}}
    refused = world.request("PATCH", "/api/policy", early, key=world.operator_key)
    assert (refused.status, refused.json()["errors"][0]["field"]) == (422, "calendar.opens")

    stored = """jsonb_set(document, '{calendar,opens}', '"06:00"')"""
    world.rows(f"UPDATE policy_versions SET document = {stored} RETURNING 1")
    assert "before 08:00" in world.policy(email={"daily_cap": 9})["warnings"][0]


def test_an_empty_pool_is_warned_of_and_costs_nobody_their_first_turn(world):
    job = world.start(world.person(won=2), content=0)
    assert "pool has no active item" in job["warnings"][0]
    assert world.ignite(dry_run=True)["warnings"] == job["warnings"]
    world.work("2027-01-04")
    assert world.states() == [("scheduled", "pool_empty")]

    world.add_content(1)
    world.work("2027-01-05")

    assert (len(world.messages), world.api("GET", f"/api/jobs/{job['id']}")["warnings"]) == (1, [])
