"""Works through the refreshes that webhooks and our own decisions have queued."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta

from infinito.nurture.context import Context
from infinito.nurture.crm import deals
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.crm.following import Follower, realign
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.pauses import NEXT_TICK, blocking
from infinito.nurture.rules.policy import Policy
from infinito.nurture.store import pauses, refreshes
from infinito.nurture.store.refreshes import Refresh, Subject
from infinito.providers.errors import AccountFault, NotNow, ProviderError
from infinito.providers.pipedrive.client import IDS_PER_REQUEST
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log, log_failure

# Merges go first, since the other reads would take the person whom one removed for deleted.
SUBJECTS: tuple[Subject, ...] = ("merge", "deal", "person", "activity", "activities", "alignment")
SECONDS_PER_READ = 15
FAILURES_BEFORE_GIVING_UP = 3  # in a row: the fault is Pipedrive's, not the record's
RETRY_AFTER = timedelta(minutes=30)
# Of one record in one invocation. A refresh that queued itself would otherwise spend the day's tokens.
MOST_ROUNDS = 5


def run_refreshes(context: Context, time_left: TimeLeft) -> None:
    """Apply the refreshes that are due. One that Pipedrive keeps us from applying comes due again."""
    rounds, can_read = Counter[tuple[str, int]](), True
    while time_left() > SECONDS_PER_READ:
        with context.unit() as unit:
            can_read = can_read and not blocking(pauses.in_force(unit.tx, unit.now), ["pipedrive"], unit.now)
            subjects = SUBJECTS if can_read else SUBJECTS[-1:]
            batch = refreshes.lease_due(
                unit.tx, subjects, unit.now, unit.now + NEXT_TICK, limit=IDS_PER_REQUEST
            )
        if not batch:
            return
        rounds.update({(refresh.subject, refresh.subject_id) for refresh in batch})
        fresh = [refresh for refresh in batch if rounds[refresh.subject, refresh.subject_id] <= MOST_ROUNDS]
        if len(fresh) < len(batch):
            log.warning("refreshes keep coming back", extra={"count": len(batch) - len(fresh)})
        can_read &= _apply_batch(context, unit.policy, fresh, time_left)


def _apply_batch(context: Context, policy: Policy, batch: list[Refresh], time_left: TimeLeft) -> bool:
    """Return whether Pipedrive is worth asking again."""
    groups, failures = _grouped(batch), 0
    while groups and failures < FAILURES_BEFORE_GIVING_UP and time_left() > SECONDS_PER_READ:
        group = groups.pop(0)
        try:
            _apply(context, policy, group)
            failures = 0
        except (NotNow, AccountFault):
            return False
        except Exception as error:
            if len(group) > 1:  # find the record that is at fault
                groups = [[refresh] for refresh in group] + groups
            else:
                failures += 1
                _put_off(context, group[0], error)
    return failures < FAILURES_BEFORE_GIVING_UP


def _grouped(batch: list[Refresh]) -> list[list[Refresh]]:
    """Group the refreshes that one read answers."""
    groups: dict[tuple[Subject, int], list[Refresh]] = {}
    for refresh in sorted(batch, key=lambda refresh: SUBJECTS.index(refresh.subject)):
        is_read_alone = refresh.subject in ("merge", "activities")
        groups.setdefault((refresh.subject, refresh.id if is_read_alone else 0), []).append(refresh)
    return list(groups.values())


def _apply(context: Context, policy: Policy, group: Sequence[Refresh]) -> None:
    first, ids = group[0], sorted({refresh.subject_id for refresh in group})
    if first.subject != "alignment":
        with pipedrive(context, policy, Urgency.FOLLOW) as crm:
            follower = Follower(context, crm, policy)
            match first.subject:
                case "merge":
                    follower.merge(first.subject_id, **first.detail)
                case "deal":
                    deals.refresh(context, crm, policy, ids)
                case "person":
                    follower.people(ids)
                case "activity":
                    follower.activities_by_id(ids)
                case "activities":
                    follower.activities_of(first.subject_id)
    if first.subject in ("person", "alignment"):
        realign(context, ids, group)
    with context.database.transaction() as tx:
        refreshes.remove(tx, group)


def _put_off(context: Context, refresh: Refresh, error: Exception) -> None:
    if not isinstance(error, ProviderError):
        log_failure("refresh failed", error, subject=refresh.subject, subject_id=refresh.subject_id)
    with context.database.transaction() as tx:
        refreshes.put_off(tx, refresh, context.clock.now() + RETRY_AFTER)
