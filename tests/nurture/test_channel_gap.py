"""A person gets one channel a day. On a clash WhatsApp keeps its day."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date
from threading import Event

import pytest

from infinito.nurture.outreach import dispatching
from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.channel_gap import clear_day
from infinito.nurture.rules.policy import CalendarPolicy

MONDAY, TUESDAY = "2027-01-04", "2027-01-05"
NO_GAP = {"channel_gap_days": 0}


def days_sent(world):
    return sorted((day, channel) for channel, _, day in world.sent())


def share_addresses(world):
    """1 has the e-mail cadence and 2 the WhatsApp one, of two addresses that 3 has both of."""
    both = world.person(3, email=world.email(1), phone=world.phone(2))
    return world.person(1), world.person(2, "whatsapp"), both


def set_gap_leaving_touches_where_they_are(world):
    world.rows(
        """
        INSERT INTO policy_versions
        SELECT version + 1, jsonb_set(document, '{cadence,channel_gap_days}', '1'), changed_by, changed_at
        FROM policy_versions ORDER BY version DESC LIMIT 1 RETURNING 1
        """
    )


@pytest.mark.parametrize(
    ("day", "taken", "gap", "clear"),
    [
        (8, 8, 1, 11),
        (8, 8, 0, 8),
        (7, 8, 1, 7),
        (7, 8, 2, 12),
        (11, 8, 2, 12),
        (12, 8, 2, 12),
        (11, 9, 1, 12),
    ],
)
def test_the_gap_is_in_business_days_and_on_either_side(day, taken, gap, clear):
    found = clear_day(date(2027, 1, day), [date(2027, 1, taken), None], gap, calendar_of(CalendarPolicy()))
    assert found == date(2027, 1, clear)


@pytest.mark.parametrize(("gap", "email_day"), [(0, MONDAY), (1, TUESDAY), (3, "2027-01-07")])
def test_an_ignition_books_the_email_after_the_gap_as_its_dry_run_said(world, gap, email_day):
    world.policy(cadence={"channel_gap_days": gap})
    world.pipedrive.put_people([world.person(channels="both")])

    foreseen = world.ignite(dry_run=True)["progress"]["email"]["finishing_date"]
    world.ignite()

    assert (world.open_touch(1, "whatsapp")["due_date"], world.open_touch()["due_date"]) == (
        MONDAY,
        email_day,
    )
    assert foreseen == email_day


def test_the_next_email_is_not_booked_on_the_day_of_a_whatsapp(world):
    intervals = {"mode": "clusters", "clusters": {"4": {"email": 7, "whatsapp": 8}}}
    world.start(world.person(channels="both", won=2), cadence=intervals)
    world.work(MONDAY)
    world.work(TUESDAY)

    assert [world.open_touch(1, c)["due_date"] for c in ("whatsapp", "email")] == ["2027-01-12", "2027-01-13"]


def test_on_a_clash_through_shared_addresses_the_email_and_its_activity_move(world):
    world.start(*share_addresses(world))

    world.work(MONDAY)
    assert (world.states(1), world.activities(1)[0]["due_date"]) == ([("scheduled", "channel_gap")], TUESDAY)
    world.work(TUESDAY)

    assert days_sent(world) == [(MONDAY, "whatsapp"), (TUESDAY, "email")]


def test_a_whatsapp_that_cannot_go_costs_the_email_one_day_only(world):
    world.start(*share_addresses(world))
    world.api("POST", "/api/pause", {"subject": "whatsapp"})

    world.work(MONDAY)
    world.work(TUESDAY)
    world.api("POST", "/api/resume", {"subject": "whatsapp"})
    world.ticks(2)
    world.work("2027-01-06")

    assert days_sent(world) == [(TUESDAY, "email"), ("2027-01-06", "whatsapp")]


def test_a_whatsapp_waits_for_the_claim_of_an_email_that_shares_no_lead_with_it(world, monkeypatch):
    world.start(*share_addresses(world), cadence=NO_GAP)
    world.at(MONDAY, "16:55")
    world.draft()
    set_gap_leaving_touches_where_they_are(world)
    world.rows("UPDATE touches SET due_date = due_date - 3 WHERE channel = 'whatsapp' RETURNING 1")
    claiming, may_commit, mark_sending = Event(), Event(), dispatching.mark_sending

    def slowly(unit, lead, touch, sender):
        if not claiming.is_set():
            claiming.set()
            assert may_commit.wait(30)
        mark_sending(unit, lead, touch, sender)

    monkeypatch.setattr(dispatching, "mark_sending", slowly)
    email, whatsapp = world.open_touch(1)["id"], world.open_touch(2, "whatsapp")["id"]
    waiting = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(dispatching.dispatch, world.worker("dispatch"), email)
        assert claiming.wait(30)
        second = pool.submit(dispatching.dispatch, world.worker("dispatch"), whatsapp)
        while not (second.done() or world.rows(waiting)):
            pass
        may_commit.set()
        first.result(), second.result()

    assert days_sent(world) == [(MONDAY, "email")]
    assert world.states(2, "whatsapp") == [("ready", "channel_gap")]


def test_the_audit_finds_two_channels_in_a_day_only_where_the_rule_held(world):
    world.start(*share_addresses(world), cadence=NO_GAP)
    world.work(MONDAY)
    world.policy(cadence={"channel_gap_days": 1})
    assert (len(world.messages), world.violations()) == (2, [])

    world.rows(
        """UPDATE timeline SET detail = '{"channel_gap_days": 1}' WHERE event = 'sending' RETURNING 1"""
    )

    assert world.violations() == ["two_channels_in_a_day"]
