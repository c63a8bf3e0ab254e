"""A Pipedrive client that keeps to the budget and the burst limit shared by all Lambdas."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from infinito.nurture.context import Context, Unit
from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.crm_budget import Urgency, WorkLeft, may_spend
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import crm_spending, pauses, workload
from infinito.providers.errors import AccountFault, NotNow
from infinito.providers.pipedrive import Pipedrive
from infinito.runtime.translatable import _

LATE_FOR_A_TURN = timedelta(seconds=1)


class BudgetSpent(NotNow):
    """Work of this urgency has had its share of today's tokens."""


@dataclass(slots=True)
class Reservation:
    """Tokens, and a run of turns under the burst limit, that are set aside for one worker."""

    day: date
    urgency: Urgency
    tokens: int
    next_turn: datetime
    ends_at: datetime


def reserve(unit: Unit, urgency: Urgency, *, tokens: int, calls: int) -> Reservation | None:
    """Pay for calls ahead, so that they need no commits of their own. None when the budget says no."""
    policy, today, work = unit.policy, unit.today, WorkLeft()
    if urgency not in (Urgency.OPT_OUT, Urgency.SEND):
        midnight = unit.calendar.midnight_after(unit.now)
        work = workload.left_today(unit.tx, today, midnight, policy.email.daily_cap)
    spent, turn = crm_spending.lock(unit.tx, today, unit.now)
    if tokens and not may_spend(urgency, tokens, spent, work, policy.pipedrive):
        return None
    ends_at = turn + calls * _gap(policy)
    crm_spending.add(unit.tx, today, urgency, tokens, ends_at)
    return Reservation(today, urgency, tokens, turn, ends_at)


def refund(unit: Unit, reservation: Reservation | None) -> None:
    if reservation and reservation.tokens:
        crm_spending.add(unit.tx, reservation.day, reservation.urgency, -reservation.tokens)
        reservation.tokens = 0


@contextmanager
def pipedrive(
    context: Context,
    policy: Policy,
    urgency: Urgency,
    reservation: Reservation | None = None,
    *,
    last_call_at: datetime | None = None,
) -> Iterator[Pipedrive]:
    """Open a client whose calls draw on `reservation`, and beyond it pay one by one.

    An error that leaves the block and concerns the whole account pauses Pipedrive on its way out.
    Pipedrive has no conditional write, so a worker under a lease gives `last_call_at`: past it, what the
    worker read may be stale, and its successor may have written.
    """
    clock = context.clock

    def spend(tokens: int) -> None:
        turn = _take_turn(context, policy, urgency, reservation, tokens)
        clock.sleep(max(0, (turn - clock.now()).total_seconds()))
        if last_call_at and clock.now() >= last_call_at:
            raise NotNow("The write's lease is about to end")

    try:
        credentials = context.secrets.providers()
        if not (credentials.pipedrive_url and credentials.pipedrive_token):
            raise AccountFault(_("The providers secret has no Pipedrive URL or token"))
        yield Pipedrive(credentials.pipedrive_url, credentials.pipedrive_token, spend=spend)
    except AccountFault as fault:
        with context.database.transaction() as tx:
            pauses.begin(tx, "pipedrive", Reason.ACCOUNT_FAULT, clock.now(), probe=True, detail=str(fault))
        raise
    except BudgetSpent:
        if urgency is Urgency.SEND:
            midnight = calendar_of(policy.calendar).midnight_after(clock.now())
            with context.database.transaction() as tx:
                pauses.begin(tx, "pipedrive", Reason.BUDGET_SPENT, clock.now(), until=midnight)
        raise


def _take_turn(
    context: Context, policy: Policy, urgency: Urgency, held: Reservation | None, tokens: int
) -> datetime:
    """Pay for one call, and return when it may be made."""
    if held and tokens <= held.tokens:
        held.tokens, tokens = held.tokens - tokens, 0
        turn = max(held.next_turn, context.clock.now())
        if turn < held.ends_at + LATE_FOR_A_TURN:  # any later, the turns are another worker's
            held.next_turn = turn + _gap(policy)
            return turn
    with context.unit(policy) as unit:
        single = reserve(unit, urgency, tokens=tokens, calls=1)
    if single is None:
        raise BudgetSpent(_("Today's Pipedrive tokens for this kind of work are spent"))
    return single.next_turn


def _gap(policy: Policy) -> timedelta:
    return timedelta(seconds=1 / policy.pipedrive.requests_per_second)
