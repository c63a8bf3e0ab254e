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
from infinito.nurture.store import checkpoints, leads, newcomers, owners, refreshes
from infinito.providers.errors import AccountFault, NotNow, ProviderError
from infinito.providers.pipedrive import Pipedrive
from infinito.providers.pipedrive.client import IDS_PER_REQUEST
from infinito.runtime.database import Transaction
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log_failure
from infinito.sending.email_addresses import normalize_email

# Pipedrive stamps a change before it shows in lists, and by a clock of its own.
OVERLAP = timedelta(minutes=2)
SECONDS_PER_PAGE = 45
SMALLEST_SWEEP = 100
_EARLY = timedelta(minutes=1)  # ticks do not start on the second

Checkpoint = dict[str, Any]


def due_polls(stored: dict[str, Any], now: datetime, policy: Policy) -> list[str]:
    """Return, by their checkpoints' names, the polls that are due or were cut short."""
    is_open = calendar_of(policy.calendar).is_open(now)
    intervals = {
        "poll": timedelta(minutes=policy.pipedrive.poll_minutes if is_open else 60),
        "deals": timedelta(hours=2 if is_open else 24),
        "archived_deals": timedelta(days=1),
    }
    return [name for name, interval in intervals.items() if _is_due(stored.get(name), interval, now)]


def _is_due(checkpoint: Checkpoint | None, interval: timedelta, now: datetime) -> bool:
    if checkpoint is None or is_under_way(checkpoint):
        return True
    return now + _EARLY >= datetime.fromisoformat(checkpoint["since"]) + interval


def poll(context: Context, policy: Policy, checkpoint: Checkpoint | None, time_left: TimeLeft) -> bool:
    """Apply what has changed, and return whether that was all. The next tick goes on from the page."""
    checkpoint = checkpoint or {"since": context.clock.now().isoformat()}
    with pipedrive(context, policy, Urgency.FOLLOW) as crm:
        consent_field.verify(context, crm, policy)
        while time_left() > SECONDS_PER_PAGE:
            checkpoint = follow_page(context, crm, policy, checkpoint)
            with context.database.transaction() as tx:
                checkpoints.put(tx, "poll", checkpoint)
            if not is_under_way(checkpoint):
                return True
    return False


def bring_forward(tx: Transaction, now: datetime) -> None:
    """Make the next tick poll."""
    checkpoints.put(tx, "poll", {"since": now, "began": now} | (checkpoints.get(tx, "poll") or {}))


def is_under_way(checkpoint: Checkpoint) -> bool:
    return "began" in checkpoint


def follow_page(context: Context, crm: Pipedrive, policy: Policy, checkpoint: Checkpoint) -> Checkpoint:
    """Apply one page of what changed since the checkpoint, people first, and return the next checkpoint."""
    read_at, since = context.clock.now(), datetime.fromisoformat(checkpoint["since"])
    checkpoint = {"began": read_at.isoformat(), "list": "people", "cursor": None} | checkpoint
    if checkpoint["list"] == "people":
        page = crm.persons(updated_since=since - OVERLAP, cursor=checkpoint["cursor"])
        with _or_one_by_one(context, "person", [person.id for person in page.items]):
            people.absorb_page(context, crm, policy, page, read_at)
        if page.items:
            with context.database.transaction() as tx:
                newcomers.stir(tx, [person.id for person in page.items])
        return checkpoint | {
            "cursor": page.next_cursor,
            "list": "people" if page.next_cursor else "activities",
        }
    cursor = follow_activities(context, crm, policy, since, checkpoint["cursor"])
    return checkpoint | {"cursor": cursor} if cursor else {"since": checkpoint["began"]}


def follow_activities(
    context: Context, crm: Pipedrive, policy: Policy, since: datetime, cursor: str | None
) -> str | None:
    """Apply one page of changed activities, and return the next page's cursor."""
    page = crm.activities(updated_since=since - OVERLAP, cursor=cursor)
    with _or_one_by_one(context, "activity", [activity.id for activity in page.items]):
        Follower(context, crm, policy).activities(page.items)
    return page.next_cursor


def sweep(context: Context, policy: Policy) -> None:
    """Read an hour's share of the leads again: deal counts change, and people vanish, unannounced."""
    read_at, days = context.clock.now(), policy.pipedrive.sweep_days
    with context.database.transaction() as tx:
        share = max(SMALLEST_SWEEP, 2 * leads.count_present(tx) // (days * 24))
        person_ids = leads.ids_read_before(tx, read_at - timedelta(days=days), limit=min(share, 5000))
    if not person_ids:
        return
    # A request costs the same however few ids it has, so a remainder waits for the next hour.
    person_ids = person_ids[: len(person_ids) // IDS_PER_REQUEST * IDS_PER_REQUEST] or person_ids
    with pipedrive(context, policy, Urgency.SPARE) as crm, _or_one_by_one(context, "person", person_ids):
        Follower(context, crm, policy).people(person_ids)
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
    """Queue a page that fails as refreshes, so that one bad record cannot hold the poll back for ever."""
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
