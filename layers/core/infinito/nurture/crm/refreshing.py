"""Answering the cues that webhooks and our own decisions have left."""

from collections import Counter
from datetime import timedelta

from infinito.nurture.context import Context
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.crm.following import Follower
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.pauses import NEXT_TICK, blocking
from infinito.nurture.store import pauses, refreshes
from infinito.providers.errors import AccountFault, NotNow, ProviderError
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log, log_failure

BATCH = 20
SECONDS_PER_CUE = 15
FAILURES_BEFORE_GIVING_UP = 3  # in a row: the fault is Pipedrive's, not the record's
RETRY_AFTER = timedelta(minutes=30)
# About one record in one invocation. An answer that cued itself would otherwise spend the day's tokens.
MOST_ANSWERS = 5


def run_refreshes(context: Context, time_left: TimeLeft) -> None:
    """Never raises for a provider's fault: a cue that was not answered comes due again."""
    failures, answers = 0, Counter[tuple[str, int]]()
    while time_left() > SECONDS_PER_CUE:
        with context.unit() as unit:
            policy = unit.policy
            if blocking(pauses.in_force(unit.tx, unit.now), ["pipedrive"], unit.now):
                return
            batch = refreshes.claim(unit.tx, unit.now, unit.now + NEXT_TICK, limit=BATCH)
        if not batch:
            return
        for same in _grouped(batch):
            if time_left() <= SECONDS_PER_CUE or failures == FAILURES_BEFORE_GIVING_UP:
                return
            record = (same[0].subject, same[0].subject_id)
            answers[record] += 1
            if answers[record] > MOST_ANSWERS:
                log.warning("cue keeps coming back", extra={"subject": record[0], "subject_id": record[1]})
                continue  # its claim runs out at the next tick
            try:
                with pipedrive(context, policy, Urgency.TODAY) as crm:
                    Follower(context, crm, policy).answer(same[0])
            except (NotNow, AccountFault):
                return
            except Exception as error:
                failures += 1
                _put_off(context, same, error)
            else:
                failures = 0
                with context.database.transaction() as tx:
                    refreshes.remove(tx, [cue.id for cue in same])


def _grouped(batch: list[refreshes.Refresh]) -> list[list[refreshes.Refresh]]:
    """One read answers all the cues that were left about a record before it. Merges go first."""
    groups: dict[object, list[refreshes.Refresh]] = {}
    for cue in sorted(batch, key=lambda cue: cue.subject != "merge"):
        groups.setdefault((cue.subject, cue.subject_id, *sorted(cue.detail.items())), []).append(cue)
    return list(groups.values())


def _put_off(context: Context, same: list[refreshes.Refresh], error: Exception) -> None:
    if not isinstance(error, ProviderError):
        log_failure("cue failed", error, subject=same[0].subject, subject_id=same[0].subject_id)
    with context.database.transaction() as tx:
        refreshes.put_off(tx, [cue.id for cue in same], context.clock.now() + RETRY_AFTER)
