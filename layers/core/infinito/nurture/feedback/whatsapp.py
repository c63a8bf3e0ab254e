"""A Chatwoot message, from a webhook or a poll: a reply, the status of our own, or a bridge's note."""

from collections.abc import Sequence
from contextlib import suppress as ignoring
from datetime import timedelta
from uuid import UUID

from infinito.nurture.consent.opting import lock_everyone_at, suppress
from infinito.nurture.context import Context, Unit
from infinito.nurture.feedback.bounces import suppress_after_soft_bounces
from infinito.nurture.feedback.replies import apply_reply, nature_of
from infinito.nurture.outreach import health, settling
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import Touch
from infinito.nurture.store import provider_events, senders, touches
from infinito.providers.chatwoot import Message
from infinito.sending.channels import Channel
from infinito.sending.whatsapp_status import Status, Verdict, read_bridge_note, read_status

# A bridge's note does not name the message that it is about, so it must follow ours closely.
NOTE_WINDOW = timedelta(minutes=15)
CLOCK_SKEW = timedelta(minutes=1)


def receive(context: Context, message: Message, address_hash: str | None = None) -> None:
    """A poll knows whose conversation it is reading, and gives `address_hash`."""
    if address_hash is None and message.phone:
        address_hash = context.hash_of(Channel.WHATSAPP, message.phone)
    if message.incoming and address_hash:
        with context.unit() as unit:
            _reply(unit, message, address_hash)
    elif message.private and address_hash and (status := read_bridge_note(message.text)):
        with context.unit() as unit:
            _status(unit, _touch_before(unit, message, address_hash), message, status)
    elif message.correlation_id and not message.private and not message.incoming:
        with context.unit() as unit:
            _status(unit, _correlated_touch(unit, message.correlation_id), message, read_status(message))


def _reply(unit: Unit, message: Message, address_hash: str) -> None:
    """Chatwoot tells of every inbox, the wallet's and the support team's too."""
    if not senders.has_inbox(unit.tx, message.inbox_id) and not senders.wrote_from_unnamed_inbox(
        unit.tx, address_hash
    ):
        return
    # The lead whom we wrote to may have been given another number since.
    written = touches.last_claimed(unit.tx, address_hash, not_after=unit.now)
    people = lock_everyone_at(unit, address_hash, also=written.person_id if written else None)
    if provider_events.is_new(unit.tx, "chatwoot", f"{message.id}:reply", "reply", unit.now):
        nature = nature_of(message.text, unit.policy.whatsapp.stop_words)
        apply_reply(unit, people, Channel.WHATSAPP, address_hash, message.text, nature, message.created_at)


def _touch_before(unit: Unit, note: Message, address_hash: str) -> Touch | None:
    touch = touches.last_claimed(unit.tx, address_hash, not_after=note.created_at + CLOCK_SKEW)
    if touch is None or touch.claimed_at is None or touch.claimed_at < note.created_at - NOTE_WINDOW:
        return None
    is_ours = (
        touch.conversation_id == note.conversation_id
        if touch.conversation_id
        else senders.has_inbox(unit.tx, note.inbox_id)
    )
    return touch if is_ours else None


def _correlated_touch(unit: Unit, correlation_id: str) -> Touch | None:
    with ignoring(ValueError):
        return touches.find(unit.tx, UUID(correlation_id))
    return None


def _status(unit: Unit, about: Touch | None, message: Message, status: Status) -> None:
    if about is None or status.verdict is Verdict.INCONCLUSIVE:
        return
    people = lock_everyone_at(unit, about.address_hash, also=about.person_id) if status.failed else []
    locked = touches.lock_with_lead(unit.tx, about.id)
    key = f"{message.id}:{status.verdict}:{message.status}"
    if locked is None or not provider_events.is_new(unit.tx, "chatwoot", key, status.verdict, unit.now):
        return
    lead, touch = locked
    if status.failed:
        _failure(unit, people, lead, touch, status)
        return
    touch.provider_message_id, touch.conversation_id = str(message.id), message.conversation_id
    settling.confirm(unit, lead, touch)
    if status.verdict is Verdict.DELIVERED:
        settling.note_delivery(unit, lead, touch, "read" if message.status == "read" else "delivered")


def _failure(unit: Unit, people: Sequence[Lead], lead: Lead, touch: Touch, status: Status) -> None:
    is_news = settling.refute(unit, lead, touch, cause=status.cause)
    if status.verdict is Verdict.OPTED_OUT:
        suppress(unit, people, touch.channel, touch.address_hash, Reason.OPTED_OUT, source="meta")
    elif status.verdict is Verdict.PAUSE_SENDER and touch.sender_id:
        health.pause_sender(unit, touch.sender_id, Reason.ACCOUNT_FAULT, cause=status.cause)
    elif is_news:
        if status.verdict is Verdict.UNDELIVERABLE:
            settling.note_delivery(unit, lead, touch, "soft_bounce")
            suppress_after_soft_bounces(unit, people, touch, source="chatwoot")
        health.after_failure(unit, touch)
