"""A Pipedrive client that keeps to the budget and the burst limit shared by all Lambdas."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from infinito.nurture.context import Context
from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.crm_budget import Urgency, token_ceiling
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import counts, pauses, workload
from infinito.providers.errors import AccountFault, NotNow
from infinito.providers.pipedrive import Pipedrive


class BudgetSpent(NotNow):
    """Work of this urgency has had its share of today's tokens."""


@contextmanager
def pipedrive(
    context: Context, policy: Policy, urgency: Urgency, *, last_call_at: datetime | None = None
) -> Iterator[Pipedrive]:
    """An error that leaves the block and concerns the whole account pauses Pipedrive on its way out.

    Pipedrive has no conditional write, so a worker under a lease gives `last_call_at`: past it, what the
    worker read may be stale, and its successor may have written.
    """
    calendar, clock = calendar_of(policy.calendar), context.clock
    gap = timedelta(seconds=1 / policy.pipedrive.requests_per_second)
    touches_left = 0
    if urgency is Urgency.SPARE:
        with context.database.transaction() as tx:
            touches_left = workload.left_today(
                tx, calendar.midnight_after(clock.now()), policy.email.daily_cap
            )
    ceiling = token_ceiling(urgency, touches_left, policy.pipedrive)

    def spend(tokens: int) -> None:
        now = clock.now()
        with context.database.transaction() as tx:
            turn = counts.reserve_crm_call(tx, calendar.today(now), tokens, ceiling, now, gap)
        if turn is None:
            raise BudgetSpent("Today's Pipedrive tokens for this kind of work are spent")
        if turn > now:
            clock.sleep((turn - now).total_seconds())
        if last_call_at and clock.now() >= last_call_at:
            raise NotNow("The write's lease is about to end")

    try:
        credentials = context.secrets.providers()
        if not (credentials.pipedrive_url and credentials.pipedrive_token):
            raise AccountFault("The providers secret has no Pipedrive URL or token")
        yield Pipedrive(credentials.pipedrive_url, credentials.pipedrive_token, spend=spend)
    except AccountFault as fault:
        with context.database.transaction() as tx:
            pauses.begin(tx, "pipedrive", Reason.ACCOUNT_FAULT, clock.now(), probe=True, detail=str(fault))
        raise
    except BudgetSpent:
        if urgency is Urgency.TODAY:
            with context.database.transaction() as tx:
                now = clock.now()
                pauses.begin(tx, "pipedrive", Reason.BUDGET_SPENT, now, until=calendar.midnight_after(now))
        raise
