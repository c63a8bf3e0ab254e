"""Putting a touch down until later. Waiting is a date in Postgres, and uses up no attempt."""

from datetime import datetime

from infinito.nurture.context import Unit
from infinito.nurture.rules.gate import draft_expiry
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import State, Touch
from infinito.nurture.store import content_uses, touches
from infinito.sending.outcomes import backoff


def wait(unit: Unit, touch: Touch, reason: Reason, until: datetime, **detail: object) -> None:
    is_new_reason = touch.reason is not reason
    touch.reason, touch.next_look_at, touch.lease_token = reason, until, None
    if touch.state is State.COMPOSING:
        touch.state = State.SCHEDULED
    if unit.calendar.today(until) > unit.today:
        touch.released_on = None  # its place in today's cap goes to another
    if is_new_reason:
        touches.save_decision(unit.tx, touch, unit.now, until=until, **detail)
    else:
        touches.save(unit.tx, touch)


def defer(
    unit: Unit, touch: Touch, reason: Reason, *, cause: str | None, retry_after: float | None = None
) -> None:
    """Wait longer each time that a provider says "not now"."""
    touch.deferrals += 1
    wait(unit, touch, reason, unit.now + backoff(touch.deferrals, retry_after), cause=cause)


def hold_for_review(unit: Unit, touch: Touch, reason: Reason, **detail: object) -> None:
    touch.state, touch.reason, touch.lease_token = State.REVIEW, reason, None
    touch.next_look_at = draft_expiry(touch, unit.policy)
    touches.save_decision(unit.tx, touch, unit.now, **detail)


def rewrite(unit: Unit, touch: Touch) -> None:
    content_uses.free(unit.tx, touch.person_id, touch.id)
    touch.content_id = touch.subject = touch.body = touch.link = touch.drafted_at = touch.lease_token = None
    touch.state, touch.reason, touch.next_look_at = State.SCHEDULED, Reason.DRAFT_STALE, unit.now
    touches.save_decision(unit.tx, touch, unit.now)
