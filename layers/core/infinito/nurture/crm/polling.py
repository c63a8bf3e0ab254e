"""The backstop for lost webhooks: polling for changes, and a slow sweep for what is never announced."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from infinito.nurture.context import Context
from infinito.nurture.crm import consent_field, people
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.crm.following import Follower
from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.policy import Policy
from infinito.nurture.store import checkpoints, leads, owners, refreshes
from infinito.providers.errors import AccountFault, NotNow, ProviderError
from infinito.providers.pipedrive import Pipedrive
from infinito.providers.pipedrive.client import IDS_PER_REQUEST
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log_failure
from infinito.sending.addresses import normalize_email

# Pipedrive stamps a change before it shows in lists, and by a clock of its own.
OVERLAP = timedelta(minutes=2)
SECONDS_PER_PAGE = 45
SMALLEST_SWEEP = 100
_EARLY = timedelta(minutes=1)  # ticks do not start on the second

Mark = dict[str, Any]


def is_due(mark: Mark | None, now: datetime, policy: Policy) -> bool:
    if mark is None or is_under_way(mark):
        return True
    minutes = policy.pipedrive.poll_minutes if calendar_of(policy.calendar).is_open(now) else 60
    return now + _EARLY >= datetime.fromisoformat(mark["since"]) + timedelta(minutes=minutes)


def poll(context: Context, policy: Policy, mark: Mark | None, time_left: TimeLeft) -> None:
    """A poll that is cut short goes on from its page at the next tick."""
    mark = mark or {"since": context.clock.now().isoformat()}
    with pipedrive(context, policy, Urgency.TODAY) as crm:
        consent_field.verify(context, crm, policy)
        while time_left() > SECONDS_PER_PAGE:
            mark = follow_page(context, crm, policy, mark)
            with context.database.transaction() as tx:
                checkpoints.put(tx, "poll", mark)
            if not is_under_way(mark):
                return


def is_under_way(mark: Mark) -> bool:
    return "began" in mark


def follow_page(context: Context, crm: Pipedrive, policy: Policy, mark: Mark) -> Mark:
    """Apply one page of what changed since the mark, people first, and return the next mark."""
    read_at, since = context.clock.now(), datetime.fromisoformat(mark["since"]) - OVERLAP
    mark = {"began": read_at.isoformat(), "list": "people", "cursor": None} | mark
    if mark["list"] == "people":
        persons = crm.persons(updated_since=since, cursor=mark["cursor"])
        with _or_one_by_one(context, "person", [person.id for person in persons.items]):
            people.absorb_changes(context, crm, policy, persons.items, read_at)
        _note_unreadable(context, persons.unreadable)
        return mark | {
            "cursor": persons.next_cursor,
            "list": "people" if persons.next_cursor else "activities",
        }
    activities = crm.activities(updated_since=since, cursor=mark["cursor"])
    with _or_one_by_one(context, "activity", [activity.id for activity in activities.items]):
        Follower(context, crm, policy).activities(activities.items)
    return mark | {"cursor": activities.next_cursor} if activities.next_cursor else {"since": mark["began"]}


def sweep(context: Context, policy: Policy) -> None:
    """An hour's share of the leads read longest ago: deal counts change, and people vanish, unannounced."""
    read_at, days = context.clock.now(), policy.pipedrive.sweep_days
    with context.database.transaction() as tx:
        share = max(SMALLEST_SWEEP, 2 * leads.count_present(tx) // (days * 24))
        person_ids = leads.ids_read_before(tx, read_at - timedelta(days=days), limit=min(share, 5000))
    if not person_ids:
        return
    # A request costs the same however few ids it has, so a remainder waits for the next hour.
    person_ids = person_ids[: len(person_ids) // IDS_PER_REQUEST * IDS_PER_REQUEST] or person_ids
    with pipedrive(context, policy, Urgency.SPARE) as crm:
        page = crm.persons_by_ids(person_ids)
        with _or_one_by_one(context, "person", person_ids):
            people.absorb_changes(context, crm, policy, page.items, read_at)
        _note_unreadable(context, page.unreadable)
        # Only a direct "not found" proves a deletion: a list can also be empty by mistake.
        for person_id in set(person_ids) - {person.id for person in page.items} - set(page.unreadable):
            Follower(context, crm, policy).person(person_id)
    with context.database.transaction() as tx:
        leads.note_read(tx, person_ids, read_at)


def refresh_owners(context: Context, crm: Pipedrive) -> None:
    rows = [
        {"id": u.id, "name": u.name, "email": normalize_email(u.email), "active": u.active}
        for u in crm.users()
    ]
    with context.database.transaction() as tx:
        owners.save_all(tx, rows)


@contextmanager
def _or_one_by_one(context: Context, subject: refreshes.Subject, record_ids: Sequence[int]) -> Iterator[None]:
    """One record that cannot be applied must not hold the watermark back for ever: its page is queued."""
    try:
        yield
    except (NotNow, AccountFault):
        raise
    except Exception as error:
        if not isinstance(error, ProviderError):
            log_failure("page not applied", error, subject=subject)
        with context.database.transaction() as tx:
            for record_id in record_ids:
                refreshes.add(tx, subject, record_id, context.clock.now())


def _note_unreadable(context: Context, person_ids: tuple[int, ...]) -> None:
    for person_id in person_ids:
        with context.unit() as unit:
            if lead := leads.lock(unit.tx, person_id):
                people.note_unreadable(unit, lead)
