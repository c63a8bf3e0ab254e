"""Evidence about a send. Settling a closed touch books nothing more. The caller holds both locks."""

from infinito.nurture.cadence import booking
from infinito.nurture.context import Unit
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import DELIVERY_ORDER, Delivery, State, Touch, next_evidence_look
from infinito.nurture.store import content_uses, outbox, pauses, timeline, touches


def confirm(
    unit: Unit, lead: Lead, touch: Touch, reason: Reason = Reason.CONFIRMED, **detail: object
) -> None:
    """The provider has the message. That outranks anything we believed about an open touch."""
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


def refute(
    unit: Unit, lead: Lead, touch: Touch, reason: Reason = Reason.NOT_DELIVERED, **detail: object
) -> bool:
    """The message did not reach the person. Returns whether that is news."""
    if touch.state is State.SENDING:
        booking.close(unit, lead, touch, State.FAILED, reason, **detail)
    elif touch.state in (State.SENT, State.UNKNOWN) and touch.delivery not in ("delivered", "read"):
        content_uses.free(unit.tx, lead.person_id, touch.id)
        _settle(unit, touch, State.FAILED, reason, **detail)
    else:
        return False
    return True


def note_delivery(unit: Unit, lead: Lead, touch: Touch, delivery: Delivery) -> None:
    if DELIVERY_ORDER.index(delivery) <= DELIVERY_ORDER.index(touch.delivery):
        return
    touch.delivery = delivery
    touches.save(unit.tx, touch)
    entry = timeline.entry(lead.person_id, unit.now, "delivery", None, touch.channel, status=delivery)
    timeline.add(unit.tx, [entry | {"touch_id": touch.id}])
    if touch.state is State.FAILED and delivery in ("delivered", "read"):
        if touch.content_id:
            content_uses.reserve(unit.tx, lead.person_id, touch.content_id, touch.id)
        _settle(unit, touch, State.SENT, Reason.CONFIRMED)


def _settle(unit: Unit, touch: Touch, state: State, reason: Reason, **detail: object) -> None:
    touch.state, touch.reason = state, reason
    touches.save_decision(unit.tx, touch, unit.now, **detail)
    outbox.queue_activity(unit.tx, touch, unit.now)
