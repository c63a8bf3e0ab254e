"""Receiving a reply on any channel: match it, read it, act on it, and queue its owner's notice."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256
from uuid import UUID

from infinito.nurture.context import Context, Unit
from infinito.nurture.replies import effects
from infinito.nurture.replies.effects import Concerned
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.reply import Reply
from infinito.nurture.store import (
    leads,
    outbox,
    provider_events,
    replies,
    reply_chores,
    suppressions,
    touches,
)
from infinito.sending.channels import Channel
from infinito.sending.replies.reading import (
    MAX_QUOTED_LENGTH,
    UNREAD,
    Intent,
    Reading,
)

MAX_SENDER = 320
# Chatwoot's times are whole seconds.
ROUNDING = timedelta(seconds=1)


@dataclass(frozen=True, kw_only=True, slots=True)
class Incoming:
    channel: Channel
    key: str  # the same for every copy of one message
    text: str
    received_at: datetime
    touch_id: UUID | None = None  # the touch that its conversation or token names
    address_hash: str | None = None  # the sender's, when it cannot be forged
    sender: str | None = None
    sender_hash: str | None = None  # the sender's, when it can
    automatic: bool = False
    person_id: int | None = None  # given by an operator, who has read the reply


def receive(context: Context, incoming: Incoming) -> None:
    """Apply a reply once, however often it comes. An edit is read as a reply of its own."""
    with context.unit() as unit:
        reply = take_in(unit, incoming)
    if reply and (reply.intent is Intent.INTERESTED or reply.reading.wants_opinion):
        context.queues.hint("replies", [reply.id])


def take_in(unit: Unit, incoming: Incoming) -> Reply | None:
    """Store and apply a reply, and return it unless it is a repeat or not kept. Call it before any lock."""
    from infinito.sending.replies.quotes import without_quotes  # slow to load, and seldom needed

    tx, typed = unit.tx, _storable(incoming.text[:MAX_QUOTED_LENGTH])
    # A message older than the retention period would not be recognised as a repeat.
    if incoming.received_at < unit.now - timedelta(days=unit.policy.privacy.retention_days):
        return None
    reply = _matched(unit, incoming, without_quotes(typed)[: replies.MAX_TEXT])
    concerned = effects.lock(unit, reply, reply.person_id)
    reply.person_id = concerned.lead.person_id if concerned.lead else None
    version = sha256(typed.encode()).hexdigest()[:8]
    if not provider_events.is_new(tx, "reply", f"{version}:{incoming.key}", "reply", unit.now):
        _attach_earlier_copy(unit, reply, concerned)
        return None
    if replies.stored_without_key(tx, reply, typed[: replies.MAX_TEXT]):
        return None

    reading = read(unit, typed, incoming.received_at, automatic=incoming.automatic)
    if incoming.person_id is not None:  # an operator has read it
        reading = Reading(Intent.OTHER) if reading.intent is Intent.AWAY else reading.without(UNREAD)
    reply.take(reading, "rules", unit.now)
    if _is_from_the_erased(unit, reply, concerned):
        effects.suppress_only(unit, reply, concerned)
        return None
    replies.add(tx, reply)
    file(unit, reply, concerned)
    return reply


def file(unit: Unit, reply: Reply, concerned: Concerned) -> None:
    """Put a stored reply on its lead's timeline, act on it, and owe the owner a task."""
    if reply.person_id:
        unit.note(
            reply.person_id,
            "replied",
            channel=reply.channel,
            nature=reply.nature,
            reply_id=reply.id,
            touch_id=reply.touch_id,
        )
    effects.apply(unit, reply, concerned)
    # Anyone can send us mail, and must not be able to spend the model's budget.
    if reply.reading.wants_opinion and (reply.person_id or reply.channel is not Channel.EMAIL):
        reply_chores.add(unit.tx, reply.id, "opinion", unit.now)
    if reply.intent is not Intent.AWAY:
        tell_owner(unit, reply, alert=reply.intent is Intent.INTERESTED)


def tell_owner(unit: Unit, reply: Reply, *, alert: bool = False) -> None:
    """Queue the write that puts the reply in a task, and with `alert` an e-mail to the owner."""
    if reply.person_id:
        outbox.queue_reply_task(unit.tx, reply.person_id, reply.id, unit.now)
        if alert:
            reply_chores.add(unit.tx, reply.id, "notice", unit.now)


def attach(unit: Unit, reply: Reply, concerned: Concerned) -> None:
    """Give a reply that matched nobody to the locked lead."""
    assert concerned.lead is not None
    reply.person_id = concerned.lead.person_id
    reply.take(reply.reading, reply.read_by or "rules", unit.now)
    if reply.touch_id is None and (present := concerned.lead.address_hash(reply.channel)):
        touch = touches.last_claimed(unit.tx, present, not_after=reply.received_at + ROUNDING)
        reply.touch_id = touch.id if touch and touch.person_id == reply.person_id else None
    reply.suppressed = []  # they are made again, now for the lead too
    file(unit, reply, concerned)


def _matched(unit: Unit, incoming: Incoming, text: str) -> Reply:
    """Match by the touch that it answers, then by the last touch to its address, then by the address."""
    tx, address_hash = unit.tx, incoming.address_hash
    touch = touches.find(tx, incoming.touch_id) if incoming.touch_id else None
    if touch is None and address_hash:
        touch = touches.last_claimed(tx, address_hash, not_after=incoming.received_at + ROUNDING)
    holders = leads.find_many(tx, leads.ids_with_address(tx, [address_hash])) if address_hash else {}
    present = sorted(person_id for person_id, lead in holders.items() if lead.status == "present")
    person_id = incoming.person_id or (touch.person_id if touch else None)
    written_to = leads.find(tx, leads.surviving_id(tx, person_id)) if person_id else None
    if present and not (written_to and written_to.status == "present"):
        person_id = present[0]
    return Reply(
        person_id=person_id,
        channel=incoming.channel,
        touch_id=touch.id if touch and touch.person_id == person_id else None,
        text=text,
        received_at=incoming.received_at,
        key=incoming.key,
        sender=_storable(incoming.sender or "")[:MAX_SENDER] or None,
        sender_hash=incoming.sender_hash or address_hash,
        address_hash=(touch and touch.address_hash) or address_hash,
    )


def _is_from_the_erased(unit: Unit, reply: Reply, concerned: Concerned) -> bool:
    """Return whether the reply comes from an erased person's address, and can be no lead's."""
    if concerned.lead or any(one.status == "present" for one in concerned.people):
        return False
    in_force = suppressions.in_force(unit.tx, [reply.sender_hash, reply.address_hash])
    return any(row["reason"] == Reason.ERASED for row in in_force)


def read(unit: Unit, text: str, received_at: datetime, *, automatic: bool = False) -> Reading:
    """Read a reply by the rules, with the policy's stop words."""
    from infinito.sending.replies.reader import read_reply  # slow to load, and seldom needed

    arrived_on = unit.calendar.today(received_at)
    return read_reply(text, today=arrived_on, stop_words=unit.policy.whatsapp.stop_words, automatic=automatic)


def _attach_earlier_copy(unit: Unit, copy: Reply, concerned: Concerned) -> None:
    """Attach an unmatched copy of this reply: a poll knows whose conversation it is, a webhook may not."""
    assert copy.key is not None
    for reply_id in replies.unmatched_with_key(unit.tx, copy.key) if concerned.lead else ():
        if (reply := replies.lock(unit.tx, reply_id)) and reply.person_id is None:
            reply.touch_id, reply.address_hash = copy.touch_id, copy.address_hash
            attach(unit, reply, concerned)


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\x00", "")
