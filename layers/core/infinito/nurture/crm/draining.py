"""Working through the outbox, most urgent first, until it is empty or the budget says stop."""

from datetime import date

from infinito.nurture.context import Context
from infinito.nurture.crm.access import BudgetSpent, pipedrive
from infinito.nurture.crm.activity_writes import ActivityWriter
from infinito.nurture.crm.consent_writes import write_consent
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.pauses import NEXT_TICK
from infinito.nurture.rules.policy import Policy
from infinito.nurture.store import outbox
from infinito.providers.errors import AccountFault, NotNow, ProviderError
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log_failure
from infinito.sending.outcomes import backoff

SECONDS_PER_WRITE = 45
FAILURES_BEFORE_GIVING_UP = 3  # in a row: the fault is Pipedrive's, not the record's


def drain(context: Context, time_left: TimeLeft, *, lowest_priority: int = outbox.TIDYING) -> None:
    failures = 0
    while time_left() > SECONDS_PER_WRITE and failures < FAILURES_BEFORE_GIVING_UP:
        with context.unit() as unit:
            policy, today = unit.policy, unit.today
            if policy.rollout.shadow:
                return
            pilot = policy.rollout.pilot_filter_id
            write = outbox.lease_next(unit.tx, unit.now, lowest_priority=lowest_priority, pilot=pilot)
        if write is None:
            return
        try:
            _make(context, policy, write, _urgency(write, today))
        except Exception as error:
            _put_back(context, write, error)
            if isinstance(error, BudgetSpent | AccountFault):
                return
            # A write that has failed before may be at fault itself, and must not starve those behind it.
            failures += write.attempts == 1
        else:
            failures = 0
            with context.unit(policy) as unit:
                outbox.finish(unit.tx, write, unit.now)


def _urgency(write: outbox.Write, today: date) -> Urgency:
    if write.priority == outbox.CONSENT:
        return Urgency.OPT_OUT
    is_for_today = write.priority == outbox.COMPLETION or (write.due_date and write.due_date <= today)
    return Urgency.TODAY if is_for_today else Urgency.SPARE


def _make(context: Context, policy: Policy, write: outbox.Write, urgency: Urgency) -> None:
    with pipedrive(context, policy, urgency, last_call_at=write.next_try_at - outbox.LEASE / 4) as crm:
        writer = ActivityWriter(context, crm, policy, write)
        match write.kind:
            case "consent":
                write_consent(context, crm, policy, write)
            case "activity":
                writer.match_touch()
            case "reply":
                writer.tell_of_reply()
            case "stray":
                writer.close_duplicate()


def _put_back(context: Context, write: outbox.Write, error: Exception) -> None:
    if not isinstance(error, ProviderError):
        log_failure("CRM write failed", error, write_id=write.id)
    certainly_not_made = isinstance(error, NotNow | AccountFault)
    wait = backoff(write.attempts)
    if certainly_not_made or write.kind == "consent":
        wait = min(wait, NEXT_TICK)
    cause = str(error) if isinstance(error, ProviderError) else type(error).__name__
    with context.database.transaction() as tx:
        outbox.put_back(tx, write, context.clock.now() + wait, cause, attempted=not certainly_not_made)
