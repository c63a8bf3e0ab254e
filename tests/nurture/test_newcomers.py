"""People who join a filter after its ignition."""

from datetime import timedelta

import pytest

from infinito.nurture.crm import activities
from infinito.nurture.ignition import newcomers
from infinito.providers.pipedrive import client


def missing(world):
    return {one["filter_id"]: one["person_ids"] for one in world.api("GET", "/api/ignition/filters")["items"]}


def enrolled(world):
    running = "SELECT DISTINCT person_id FROM enrolments WHERE address_hash IS NOT NULL ORDER BY 1"
    return [row["person_id"] for row in world.rows(running)]


def add(world, *people):
    world.pipedrive.put_people(people)
    world.clock.set(world.clock.now() + timedelta(minutes=30))
    world.ticks(2)


def email_only_filter(world):
    key = world.api("GET", "/api/policy")["pipedrive"]["consent"]["key"]
    return world.pipedrive.add_filter("Piloto", [(key, "=", "394")])


def test_a_kept_base_enrols_newcomers_and_restarts_nothing_that_a_salesperson_stopped(world):
    world.start()
    world.ignite(keep=True)
    world.pipedrive.edit_activity(world.activities(1)[0]["id"], deleted=True)
    world.pipedrive.put_person(1, name="Marina T.")

    add(world, world.person(2), world.person(3, consent=394), world.person(4, consent=397))
    world.work("2027-01-04")

    assert sorted(message.to for message in world.messages) == [world.email(2), world.email(3)]
    assert (world.reason(1), missing(world), world.violations()) == ("activity_deleted", {0: []}, [])


def test_without_keep_those_who_could_get_messages_are_counted_until_it_is_turned_on(world, monkeypatch):
    monkeypatch.setattr(client, "PAGE_SIZE", 2)
    world.start()
    no_use = [world.person(4, junk=True), world.person(5, "none"), world.person(6, email=world.email(1))]

    add(world, world.person(2), world.person(3, consent=394), *no_use)

    assert (missing(world), enrolled(world)) == ({0: [2, 3]}, [1])
    status = world.api("GET", "/api/status")
    assert (status["health"], status["newcomers_missing"]) == ("attention", 2)

    world.api("PATCH", "/api/ignition/filters/0", {"keep": True})
    world.ticks(2)
    assert (missing(world), enrolled(world)) == ({0: []}, [1, 2, 3])
    assert world.open_touch(2)["due_date"] == "2027-01-04"


def test_only_the_filters_people_are_enrolled_and_an_old_open_activity_is_adopted_first(world):
    world.pipedrive.account.subscriptions.clear()
    world.at("2026-12-01", "08:00")
    world.pipedrive.put_people([world.person(1, consent=394), world.person(2)])
    world.pipedrive.add_activity(2, "email", "2027-01-20")
    world.at("2027-01-04", "08:00")
    world.ignite(filter_id=email_only_filter(world), keep=True)

    add(world, world.person(2, consent=394), world.person(3))
    world.ticks(2)

    assert enrolled(world) == [1, 2]
    assert ([a["due_date"] for a in world.activities(2)], world.open_touch(2)["due_date"]) == (
        ["2027-01-20"],
        "2027-01-20",
    )


def keep_a_filter_that_older_people_may_join(world, others_open=0):
    world.pipedrive.account.subscriptions.clear()
    world.at("2026-12-01", "08:00")
    world.pipedrive.put_people([world.person(1, consent=394), *map(world.person, (2, 3, 4))])
    for person_id in (2, 3):
        world.pipedrive.add_activity(person_id, "email", "2027-01-20")
    for _ in range(others_open):
        world.pipedrive.add_activity(4, "email", "2027-01-20")
    world.at("2027-01-04", "08:00")
    world.ignite(filter_id=email_only_filter(world), keep=True)


def due_dates(world, person_id):
    return [world.open_touch(person_id)["due_date"], *(a["due_date"] for a in world.activities(person_id))]


def test_an_older_newcomer_costs_one_read_however_many_activities_are_open(world, monkeypatch):
    keep_a_filter_that_older_people_may_join(world, others_open=40)
    monkeypatch.setattr(client, "PAGE_SIZE", 4)
    before = world.pipedrive.budget.by_operation.copy()

    add(world, world.person(2, consent=394))
    world.ticks(2)

    spent = world.pipedrive.budget.by_operation - before
    assert spent["GET /api/v2/activities"] + spent["GET /api/v2/activities?person_id"] == 10
    assert due_dates(world, 2) == ["2027-01-20"] * 2


@pytest.mark.parametrize("page_size", [1, 500])
def test_many_older_newcomers_are_left_to_one_adoption(world, monkeypatch, page_size):
    keep_a_filter_that_older_people_may_join(world)
    monkeypatch.setattr(newcomers, "MOST_READ_SINGLY", 1)
    monkeypatch.setattr(client, "PAGE_SIZE", page_size)

    add(world, world.person(2, consent=394), world.person(3, consent=394))
    world.ticks(2)

    assert len(world.api("GET", "/api/jobs?kind=adoption")["items"]) == 1
    assert due_dates(world, 2) == due_dates(world, 3) == ["2027-01-20"] * 2


def test_a_crash_while_adopting_leaves_no_newcomer_to_get_a_second_activity(world, monkeypatch):
    keep_a_filter_that_older_people_may_join(world)
    with monkeypatch.context() as patch:
        patch.setattr(activities, "adopt", lambda *given: 1 / 0)
        add(world, world.person(2, consent=394))
    assert enrolled(world) == [1]
    world.recording.errors.clear()

    world.ticks(2)

    assert due_dates(world, 2) == ["2027-01-20"] * 2


def test_looking_costs_nothing_while_nobody_joins_and_waits_for_spare_tokens(world):
    world.pipedrive.put_people([world.person(1, consent=394)])
    filter_id = email_only_filter(world)
    world.ignite(filter_id=filter_id)

    def reads():
        return sum("filter_id" in str(request) for request in world.pipedrive.requests)

    before = reads()
    add(world)
    assert reads() == before

    spent = world.api("GET", "/api/status")["pipedrive_tokens"]["spent"]
    world.policy(pipedrive={"daily_tokens": int(spent) + 70})
    add(world, world.person(2, consent=394))
    assert (reads(), missing(world)) == (before, {filter_id: []})

    world.policy(pipedrive={"daily_tokens": 20_000})
    world.ticks()
    assert missing(world) == {filter_id: [2]}


def test_someone_who_has_gone_leaves_the_count_at_the_weekly_read(world):
    world.start()
    add(world, world.person(2))
    world.pipedrive.delete_person(2)
    assert missing(world) == {0: [2]}

    world.work("2027-01-11")

    assert missing(world) == {0: []}
    assert world.api("DELETE", "/api/ignition/filters/0") == {"items": []}
