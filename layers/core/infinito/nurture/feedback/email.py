"""SES's events. Each is applied once, in whatever order they come."""

from contextlib import suppress as ignoring
from uuid import UUID

from infinito.nurture.consent.opting import lock_everyone_at, suppress
from infinito.nurture.context import Context, Unit
from infinito.nurture.feedback.bounces import suppress_after_soft_bounces
from infinito.nurture.outreach import settling
from infinito.nurture.outreach.reputation import guard_reputation
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import SOFT_BOUNCES, TOUCH_TAG, Delivery, Touch
from infinito.nurture.store import counts, provider_events, touches
from infinito.providers.ses import SesEvent, parse_event
from infinito.sending.channels import Channel

_SUPPRESSING: dict[Delivery | None, Reason] = {"bounced": Reason.HARD_BOUNCE, "complained": Reason.COMPLAINED}


def receive(context: Context, body: str) -> None:
    """An unreadable event raises, and so ends in the dead-letter queue, which has an alarm."""
    event = parse_event(body)
    if event is None:
        return
    delivery = _delivery(event)
    recipient = context.hash_of(Channel.EMAIL, event.recipients[0]) if event.recipients else None
    with context.unit() as unit:
        tagged = _tagged_touch(unit, event)
        address_hash = (tagged and tagged.address_hash) or recipient
        people = []
        if delivery not in (None, "delivered"):
            people = lock_everyone_at(unit, address_hash, also=tagged.person_id if tagged else None)
        locked = touches.lock_with_lead(unit.tx, tagged.id) if tagged else None
        if not provider_events.is_new(unit.tx, "ses", event.key, event.type, unit.now):
            return
        if delivery in _SUPPRESSING:
            # Before the touch is confirmed, so that no next one is booked only to be cancelled.
            suppress(unit, people, Channel.EMAIL, address_hash, _SUPPRESSING[delivery], source="ses")
            locked = locked and touches.lock_with_lead(unit.tx, locked[1].id)
        if locked:
            _apply_to_touch(unit, *locked, event, delivery)
            if delivery in SOFT_BOUNCES:
                suppress_after_soft_bounces(unit, people, locked[1], source="ses")
        if event.counts_in_rates:
            counts.add(unit.tx, unit.today, "bounces" if event.hard_bounce else "complaints", 1)
            guard_reputation(unit)


def _delivery(event: SesEvent) -> Delivery | None:
    match event.type:
        case "Delivery":
            return "delivered"
        case "Bounce" if event.hard_bounce:
            return "bounced"
        case "Bounce":
            return "soft_bounce" if event.subtype in ("General", "Undetermined", None) else "returned"
        case "Complaint" if not event.not_spam:
            return "complained"
    return None


def _tagged_touch(unit: Unit, event: SesEvent) -> Touch | None:
    with ignoring(ValueError):
        return touches.find(unit.tx, UUID(event.tags.get(TOUCH_TAG, "")))
    return None


def _apply_to_touch(unit: Unit, lead: Lead, touch: Touch, event: SesEvent, delivery: Delivery | None) -> None:
    touch.provider_message_id = event.message_id
    if event.type == "Reject":
        settling.refute(unit, lead, touch, cause="SES rejected the message after accepting it")
        return
    settling.confirm(unit, lead, touch)
    if delivery:
        settling.note_delivery(unit, lead, touch, delivery)
