from collections import Counter

import pytest

from infinito.nurture.ignition import job as ignition_job
from infinito.providers.pipedrive import client


def per_day(world, channel):
    rows = world.rows("SELECT due_date FROM touches WHERE channel = %(channel)s", channel=channel)
    return dict(sorted(Counter(str(row["due_date"]) for row in rows).items()))


def test_first_touches_are_24_emails_and_8_whatsapps_a_business_day(open_world):
    world = open_world(now="2027-02-05T08:00:00-03:00")  # the Friday before Carnaval
    world.pipedrive.put_people([world.person(n, "both" if n <= 20 else "email") for n in range(1, 51)])

    report = world.ignite()["progress"]

    assert per_day(world, "email") == {"2027-02-05": 24, "2027-02-10": 24, "2027-02-11": 2}
    assert per_day(world, "whatsapp") == {"2027-02-05": 8, "2027-02-10": 8, "2027-02-11": 4}
    assert report["email"]["finishing_date"] == "2027-02-11"
    assert report["whatsapp"]["left_out"]["no_contact"]["count"] == 30


def test_a_dry_run_stores_nothing_and_reports_what_the_real_run_then_does(world, monkeypatch):
    monkeypatch.setattr(client, "PAGE_SIZE", 4)
    world.policy(ignition={"per_day": {"email": 2}, "horizon_days": 2})
    odd = [
        world.person(11, channels="none"),
        world.person(12, consent=397),
        world.person(13, junk=True),
        world.person(14, email=world.email(1)),
        world.person(15, consent=999),
    ]
    world.pipedrive.put_people([*map(world.person, range(1, 10)), *odd])

    dry = world.ignite(dry_run=True)["progress"]["email"]
    assert world.rows("SELECT 1 FROM leads UNION ALL SELECT 1 FROM crm_outbox") == []
    assert {reason: left["person_ids"] for reason, left in dry["left_out"].items()} == {
        "no_contact": [11],
        "no_consent": [12],
        "junk": [13],
        "duplicate_address": [14],
        "unknown_consent": [15],
    }
    assert (dry["enrolled"], dry["booked"], dry["waiting"], dry["finishing_date"]) == (9, 4, 5, "2027-01-08")
    assert world.ignite()["progress"]["email"] == dry


def test_the_waiting_list_is_admitted_daily_customers_first(world):
    deals = {1: {}, 2: {"won": 1, "last_activity": "2020-01-01"}, 3: {"won": 1}, 4: {"won": 2}}
    people = [world.person(n, **fields) for n, fields in deals.items()]
    world.start(*people, ignition={"per_day": {"email": 1}, "horizon_days": 1})
    assert world.reason(1) == "waiting_for_slot"

    for day in ("2027-01-04", "2027-01-05", "2027-01-06", "2027-01-07"):
        world.at(day, "09:00")
        world.ticks(2)

    assert [message.to for message in world.messages] == [world.email(n) for n in (4, 3, 2, 1)]


def test_a_customer_on_the_last_page_gets_the_first_slot(world, monkeypatch):
    monkeypatch.setattr(client, "PAGE_SIZE", 2)
    world.policy(ignition={"per_day": {"email": 2}, "horizon_days": 3})
    world.pipedrive.put_people([*map(world.person, range(1, 7)), world.person(7, won=1)])

    world.ignite()

    days = [world.open_touch(n)["due_date"][-2:] for n in (7, 1, 2, 3, 4, 5)]
    assert (days, world.reason(6)) == (["04", "04", "05", "05", "06", "06"], "waiting_for_slot")


def test_pages_that_are_read_ahead_are_paid_for_and_each_is_read_once(world, monkeypatch):
    monkeypatch.setattr(client, "PAGE_SIZE", 2)
    world.pipedrive.put_people(map(world.person, range(1, 60)))
    world.policy(pipedrive={"daily_tokens": 600}, ignition={"per_day": {"email": 0}})

    job = world.ignite()

    charged = world.pipedrive.budget.by_operation
    assert (job["state"], 0 < job["progress"]["people_read"] < 59) == ("running", True)
    assert charged["GET /api/v2/persons"] == 10 * job["progress"]["people_read"] // 2
    assert charged.total() <= 600


def test_repeat_touches_that_fill_the_cap_mean_never(world):
    world.policy(email={"daily_cap": 2})
    world.pipedrive.put_people(map(world.person, range(1, 61)))

    report = world.ignite()["progress"]["email"]

    assert (report["finishing_date"], report["binding"]) == ("never", "email.daily_cap")
    assert set(per_day(world, "email").values()) == {2}


def test_running_again_adds_only_what_is_missing(world):
    world.start(world.person(1), world.person(2))
    world.pipedrive.edit_activity(world.activities(2)[0]["id"], deleted=True)
    world.pipedrive.put_people([world.person(3)])

    report = world.ignite()["progress"]["email"]

    assert (report["enrolled"], report["restarted"], report["already_enrolled"]) == (2, 1, 1)
    assert [len(world.touches(n)) for n in (1, 2, 3)] == [1, 2, 1]


def test_a_filter_enrols_its_people_only(world):
    world.pipedrive.put_people([world.person(1, consent=394), world.person(2)])
    key = world.api("GET", "/api/policy")["pipedrive"]["consent"]["key"]

    world.ignite(filter_id=world.pipedrive.add_filter("Piloto", [(key, "=", "394")]))

    assert world.rows("SELECT person_id FROM leads") == [{"person_id": 1}]
    refused = world.request("POST", "/api/ignition", {"filter_id": 987654}, key=world.operator_key)
    assert (refused.status, refused.json()["errors"][0]["field"]) == (422, "filter_id")


@pytest.mark.parametrize("interruption", ["throttle", "crash"])
def test_an_interrupted_ignition_goes_on_from_its_page(world, monkeypatch, interruption):
    monkeypatch.setattr(client, "PAGE_SIZE", 3)
    world.pipedrive.put_people(map(world.person, range(1, 9)))
    if interruption == "throttle":
        world.pipedrive.fail("throttle", on=r"persons\?.*cursor")
    else:
        enrol, pages = ignition_job.enrol_new, iter([True, False])
        monkeypatch.setattr(
            ignition_job, "enrol_new", lambda *given: enrol(*given) if next(pages, True) else 1 / 0
        )

    job = world.ignite()
    assert (job["state"], job["progress"]["people_read"]) == ("running", 3)
    world.ticks()

    job = world.api("GET", f"/api/jobs/{job['id']}")
    assert (job["state"], job["progress"]["email"]["enrolled"]) == ("done", 8)
    world.recording.errors.clear()


def test_a_job_that_waits_for_tokens_goes_on_when_the_budget_is_raised(world, monkeypatch):
    monkeypatch.setattr(client, "PAGE_SIZE", 1)
    world.pipedrive.put_people(map(world.person, range(1, 6)))
    world.policy(pipedrive={"daily_tokens": 100})
    job = world.ignite()
    assert (job["state"], "tokens" in job["error"]) == ("running", True)

    world.policy(pipedrive={"daily_tokens": 5000})

    assert world.api("GET", f"/api/jobs/{job['id']}")["state"] == "done"


def test_a_cancelled_ignition_stays_ended_and_its_leads_are_adopted_before_they_are_booked(
    world, monkeypatch
):
    monkeypatch.setattr(client, "PAGE_SIZE", 2)
    world.pipedrive.account.subscriptions.clear()
    world.at("2026-12-01", "08:00")
    world.pipedrive.put_people(map(world.person, (1, 2, 3)))
    world.pipedrive.add_activity(1, "email", "2027-01-20")
    world.at("2027-01-04", "08:00")
    world.pipedrive.fail("throttle", on=r"persons\?.*cursor")
    path = f"/api/jobs/{world.ignite(keep=True)['id']}/cancel"
    other = world.request("POST", "/api/ignition", {"keep": False}, key=world.operator_key)

    cancelled = world.api("POST", path)
    world.ticks(3)

    assert (other.status, cancelled["state"], cancelled["cancelled"]) == (409, "failed", True)
    assert world.api("POST", path) == cancelled
    assert world.rows("SELECT count(*) FROM leads") == [{"count": 2}]
    assert [world.open_touch(n)["due_date"] for n in (1, 2)] == ["2027-01-20", "2027-01-04"]
    assert len(world.activities(1)) == 1
    ended = world.request("POST", f"/api/jobs/{world.ignite()['id']}/cancel", key=world.operator_key)
    assert ended.status == 409


@pytest.mark.parametrize("rebooks", [False, True])
def test_a_cancelled_ignition_books_nobody_whose_twin_refuses_on_an_unread_page(world, monkeypatch, rebooks):
    monkeypatch.setattr(client, "PAGE_SIZE", 2)
    world.add_content()
    world.pipedrive.account.subscriptions.clear()
    world.at("2026-12-01", "08:00")
    world.pipedrive.put_people(
        [*map(world.person, (1, 2)), world.person(3, email=world.email(1), consent=397)]
    )
    world.at("2027-01-04", "08:00")
    world.pipedrive.fail("throttle", on=r"persons\?.*cursor")
    world.api("POST", f"/api/jobs/{world.ignite()['id']}/cancel")
    if rebooks:
        world.policy(cadence={"frequency": {"mensal": 20}})

    world.ticks(3)
    world.work("2027-01-04")

    assert ([message.to for message in world.messages], world.reason(1)) == (
        [world.email(2)],
        "address_refused",
    )


def test_the_base_is_not_read_for_refusals_after_it_was_ignited_whole(world):
    world.start()
    spent = world.pipedrive.budget.by_operation["GET /api/v2/persons"]

    world.ignite(filter_id=world.pipedrive.add_filter("Marina", [("name", "=", "Marina Teles")]))

    assert world.pipedrive.budget.by_operation["GET /api/v2/persons"] - spent == 10


def test_an_ignition_with_a_date_saves_the_pace_that_its_dry_run_proposed_and_keeps_to_it(world):
    world.add_content(1)
    world.policy(ignition={"per_day": {"email": 1}}, email={"ramp_up_start": 2, "ramp_up_growth": 0.5})
    world.pipedrive.put_people(map(world.person, range(1, 18)))
    version = world.api("GET", "/api/policy")["version"]

    proposed = world.ignite(reach_by="2027-01-08", dry_run=True)["progress"]
    assert world.api("GET", "/api/policy")["version"] == version
    saved = world.ignite(reach_by="2027-01-08")["progress"]
    for day in range(4, 9):
        world.work(f"2027-01-0{day}")

    assert (saved["pace"], proposed["email"]["finishing_date"]) == (proposed["pace"], "2027-01-08")
    assert list(Counter(day for *_, day in world.sent()).values()) == [2, 3, 4, 4, 4]
    assert world.api("GET", "/api/policy")["ignition"]["per_day"] == {"email": 4, "whatsapp": 8}


def test_a_date_that_has_passed_or_is_years_away_is_refused(world):
    for day in ("2027-01-01", "2031-01-01", "junho"):
        refused = world.request("POST", "/api/ignition", {"reach_by": day}, key=world.operator_key)
        assert (refused.status, refused.json()["errors"][0]["field"]) == (422, "reach_by")


def test_odd_records_stop_nobody_and_their_timelines_say_what_was_wrong(world):
    world.add_content()
    people = [
        world.person(1, name=""),
        world.person(2, phone="liga depois"),
        world.person(3, consent=999),
        world.person(4, name="<script>alert(1)</script> {{x}}", organization="<b>A & B</b>"),
        world.person(5),
    ]
    world.pipedrive.put_people(people)
    world.pipedrive.edit_person(5, emails="not a list")
    world.ignite()
    world.work("2027-01-04")

    def oddities(person_id):
        return [
            e["detail"]["oddities"] for e in world.lead(person_id)["timeline"] if e["event"] == "odd_record"
        ]

    assert sorted(message.to for message in world.messages) == [world.email(n) for n in (1, 2, 4)]
    assert [oddities(n) for n in (1, 2, 3, 5)] == [
        [["blank_name"]],
        [["invalid_phone"]],
        [["unknown_consent"]],
        [["unreadable_record"]],
    ]
    assert not any("<script>" in message.html or "<b>" in message.html for message in world.messages)


def test_open_activities_are_adopted_and_a_recent_outside_send_is_respected(world):
    world.pipedrive.account.subscriptions.clear()
    world.pipedrive.put_people(map(world.person, (1, 2, 3)))
    add = world.pipedrive.add_activity
    add(1, "email", "2027-01-20"), add(1, "email", "2027-01-21"), add(2, "email", "2026-10-01")
    add(3, "email", "2026-12-30", done=True, marked_as_done_time="2026-12-30T15:00:00Z")

    world.ignite()
    world.sync()

    assert [world.open_touch(n)["due_date"] for n in (1, 2, 3)] == ["2027-01-20", "2027-01-04", "2027-01-29"]
    assert [[a["done"] for a in world.activities(n)] for n in (1, 2)] == [[False, True], [False]]
    assert world.activities(2)[0]["due_date"] == "2027-01-04"

    world.work("2027-01-04")
    assert world.open_touch(1)["due_date"] == "2027-01-20"  # closing its duplicate was no contact


@pytest.mark.parametrize("when", ["same_page", "later_page", "after_ignition"])
def test_an_outside_send_to_a_twin_counts_for_the_address(world, monkeypatch, when):
    monkeypatch.setattr(client, "PAGE_SIZE", 1 if when == "later_page" else 500)
    world.add_content()
    world.pipedrive.put_people([world.person(1), world.person(2, email=world.email(1))])
    if when == "after_ignition":
        world.ignite()
    world.pipedrive.add_activity(
        2, "email", "2026-12-30", done=True, marked_as_done_time="2026-12-30T15:00:00Z"
    )
    world.ignite()
    world.work("2027-01-04")

    assert (world.messages, world.open_touch(1)["due_date"]) == ([], "2027-01-29")
