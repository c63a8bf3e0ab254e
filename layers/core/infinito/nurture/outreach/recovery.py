"""Touches whose worker died, whose callback never came, or whose draft went stale in review."""

from infinito.nurture.cadence import booking
from infinito.nurture.context import Context, Unit
from infinito.nurture.outreach.outcomes import close_unknown
from infinito.nurture.outreach.waiting import rewrite, wait
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import State, Touch
from infinito.nurture.store import touches, workload

BATCH = 500


def recover(context: Context) -> None:
    with context.database.transaction() as tx:
        overdue = workload.overdue_in_hand(tx, context.clock.now(), limit=BATCH)
    for touch_id in overdue:
        with context.unit() as unit:
            locked = touches.lock_with_lead(unit.tx, touch_id)
            if locked and (deadline := locked[1].next_look_at) and deadline <= unit.now:
                _recover(unit, *locked)


def _recover(unit: Unit, lead: Lead, touch: Touch) -> None:
    if touch.state is State.SENDING:
        close_unknown(unit, lead, touch, cause="No outcome was recorded in time")
    elif touch.state is State.REVIEW:
        rewrite(unit, touch)
    elif touch.state is State.COMPOSING:
        touch.attempts += 1
        if touch.attempts >= unit.policy.touches.max_attempts:
            booking.close(unit, lead, touch, State.FAILED, Reason.ATTEMPTS_USED_UP)
        else:
            wait(unit, touch, Reason.WORKER_LOST, unit.now)
