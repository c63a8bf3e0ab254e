"""Changing a touch on evidence. Settling a closed touch books nothing more. The caller holds both locks."""

from datetime import timedelta

from infinito.nurture.cadence import booking
from infinito.nurture.context import Unit
from infinito.nurture.rules.evidence import DELIVERY_OF, known_verdict
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.placement import Placement
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import Kind, State, Touch, next_evidence_look
from infinito.nurture.store import content_uses, enrolments, outbox, pauses, touches
from infinito.sending.evidence import MAX_RETRIES, DeliveryEvent, Verdict, outranks


def apply(unit: Unit, lead: Lead, touch: Touch, event: DeliveryEvent) -> bool:
    """Record a delivery event if it outranks what is known of the touch, and return whether it did."""
    is_settled = touch.reason is Reason.SETTLED_BY_OPERATOR
    if not outranks(event.verdict, known_verdict(touch), settled=is_settled):
        return False
    touch.provider_message_id = event.provider_id or touch.provider_message_id
    touch.conversation_id = event.conversation_id or touch.conversation_id
    if event.verdict is Verdict.INCONCLUSIVE:
        return _doubt(unit, lead, touch, event.cause)
    if not event.failed:
        confirm(unit, lead, touch)
    elif not refute(unit, lead, touch, cause=event.cause):
        return False
    if event.verdict is Verdict.RETRY_LATER:
        _give_turn_back(unit, lead, touch, event)
    if delivery := DELIVERY_OF.get(event.verdict):
        touch.delivery = delivery
        touches.save(unit.tx, touch)
        unit.note(lead.person_id, "delivery", channel=touch.channel, status=delivery, touch_id=touch.id)
    return True


def confirm(
    unit: Unit, lead: Lead, touch: Touch, reason: Reason = Reason.CONFIRMED, **detail: object
) -> None:
    """Record that the provider has the message."""
    if touch.is_open:
        if touch.claimed_at is None:  # only a restored database forgets a claim
            touch.claimed_at, touch.claimed_on = unit.now, unit.today
            touch.address_hash = lead.address_hash(touch.channel)
        touch.evidence_due_at = next_evidence_look(touch, unit.now)
        booking.close(unit, lead, touch, State.SENT, reason, **detail)
    elif touch.state is State.UNKNOWN:
        _settle(unit, touch, State.SENT, reason, **detail)
        if reason is Reason.CONFIRMED:
            pauses.end(unit.tx, touch.channel, [Reason.TOO_MANY_UNKNOWN])
    elif touch.state is State.FAILED and touch.claimed_at:
        if touch.content_id:
            content_uses.reserve(unit.tx, lead.person_id, touch.content_id, touch.id)
        _settle(unit, touch, State.SENT, reason, **detail)


def refute(
    unit: Unit, lead: Lead, touch: Touch, reason: Reason = Reason.NOT_DELIVERED, **detail: object
) -> bool:
    """Record that the message did not reach the person, and return whether that changed the touch."""
    if touch.state is State.SENDING:
        booking.close(unit, lead, touch, State.FAILED, reason, **detail)
    elif touch.state in (State.SENT, State.UNKNOWN):
        content_uses.free(unit.tx, lead.person_id, touch.id)
        _settle(unit, touch, State.FAILED, reason, **detail)
    else:
        return False
    return True


def _doubt(unit: Unit, lead: Lead, touch: Touch, cause: str | None) -> bool:
    """Make `unknown` a message that Chatwoot has marked as failed, and that may have arrived."""
    if touch.state is State.SENDING:
        touch.evidence_due_at = next_evidence_look(touch, unit.now)
        booking.close(unit, lead, touch, State.UNKNOWN, Reason.NOT_DELIVERED, cause=cause)
    elif touch.state in (State.SENT, State.UNKNOWN):
        _settle(unit, touch, State.UNKNOWN, Reason.NOT_DELIVERED, cause=cause)
    else:
        return False
    return True


def _give_turn_back(unit: Unit, lead: Lead, failed: Touch, event: DeliveryEvent) -> None:
    """Bring the next touch forward, of the same kind, after a rate limit has turned a message back."""
    following = touches.lock_open(unit.tx, lead.person_id, failed.channel)
    if following is None or following.reason is not Reason.NEXT_IN_CADENCE or failed.deferrals >= MAX_RETRIES:
        return
    waited = unit.calendar.today(unit.now + timedelta(seconds=event.retry_after or 0))
    day = unit.calendar.roll(waited + timedelta(days=1))
    if day < following.due_date:
        enrolment = enrolments.of_lead(unit.tx, lead.person_id)[failed.channel]
        enrolment.last_kind = Kind.NURTURE if failed.kind is Kind.REACTIVATION else None
        booking.save_enrolment(unit, lead, enrolment, holds_address=True)
        following.kind, following.deferrals = enrolment.next_kind, failed.deferrals + 1
        booking.move(unit, following, Placement(day, takes_slot=False), Reason.PROVIDER_BUSY)


def _settle(unit: Unit, touch: Touch, state: State, reason: Reason, **detail: object) -> None:
    touch.state, touch.reason = state, reason
    touches.save_decision(unit.tx, touch, unit.now, **detail)
    outbox.queue_activity(unit.tx, touch, unit.now)
