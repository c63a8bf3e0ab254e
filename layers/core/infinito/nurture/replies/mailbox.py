"""The mail that SES receives for us: replies, `mailto:` unsubscriptions, and what is neither."""

import re
from dataclasses import replace
from hashlib import sha256

from infinito.nurture.consent import opting
from infinito.nurture.context import Context, Unit
from infinito.nurture.replies import notices
from infinito.nurture.replies.receiving import Incoming, read, take_in
from infinito.nurture.rules.reply import Reply
from infinito.nurture.rules.touch import Touch
from infinito.nurture.rules.words import one_line
from infinito.nurture.store import leads, provider_events, received_mails, reply_chores, touches
from infinito.nurture.store.received_mails import ReceivedMail
from infinito.providers.ses.received import Received, parse_received
from infinito.runtime import buckets
from infinito.sending.channels import Channel
from infinito.sending.email_addresses import normalize_email
from infinito.sending.replies.address import token_in
from infinito.sending.replies.mail import Mail, read_mail
from infinito.sending.replies.reading import Intent


def receive(context: Context, body: str) -> None:
    """Apply one of SES's notices, once. An unreadable one raises, and so ends in the dead-letter queue."""
    received = parse_received(body)
    if received is None:
        return
    mail = read_mail(buckets.read(context.settings.buckets["mail"], received.object_key) or b"")
    sender = normalize_email(mail.sender)
    sender_hash = context.hash_of(Channel.EMAIL, sender) if sender else None
    signing_key = context.secrets.signing_key()
    tokens = dict(filter(None, (token_in(signing_key, address) for address in received.recipients)))
    with context.unit() as unit:
        if not provider_events.is_new(
            unit.tx, "ses", f"{received.message_id}:Received", "Received", unit.now
        ):
            return
        incoming, reply = _incoming(unit, received, mail, sender_hash), None
        if "unsubscribe" in tokens:  # a mail client sends it, so it counts although it is automatic
            reply = _unsubscribe(unit, incoming, touches.find(unit.tx, tokens["unsubscribe"]))
        elif not mail.is_ours:
            touch = touches.find(unit.tx, tokens["reply"]) if "reply" in tokens else None
            touch = touch or received_mails.touch_answered(unit.tx, mail.answers)
            is_the_lead = touch is not None and touch.address_hash == sender_hash
            if is_the_lead or not _is_a_colleague(unit, mail.sender):
                text = f"{_telling_subject(unit, mail, touch, sender_hash)}\n{mail.text}".strip()
                reply = take_in(unit, replace(incoming, text=text, touch_id=touch.id if touch else None))
        must_forward = reply is not None and _left_the_owner_out(unit, reply, mail)
        stored = ReceivedMail(received.object_key, must_forward, received.warning)
        received_mails.add(unit.tx, stored, reply.id if reply else None, unit.now)
        if reply and must_forward:
            reply_chores.add(unit.tx, reply.id, "notice", unit.now)


def _unsubscribe(unit: Unit, incoming: Incoming, touch: Touch | None) -> Reply | None:
    """Opt out the touch's address. If that was erased, go by the sender, who may need a decision."""
    if touch:
        opting.opt_out(unit, Channel.EMAIL, touch.address_hash, source="mailto", person_id=touch.person_id)
    elif incoming.address_hash:
        opting.opt_out(unit, Channel.EMAIL, incoming.address_hash, source="mailto")
    else:
        return take_in(unit, replace(incoming, text="unsubscribe"))
    return None


def _is_a_colleague(unit: Unit, sender: str) -> bool:
    """Return whether the sender is one of us: an owner who answers everyone writes to our address too."""
    return sender == unit.policy.email.reply_mailbox or received_mails.is_from_owner(unit.tx, sender)


def _incoming(unit: Unit, received: Received, mail: Mail, sender_hash: str | None) -> Incoming:
    identity = f"{mail.sender} {mail.message_id or received.message_id}"
    return Incoming(
        channel=Channel.EMAIL,
        key=f"mail:{sha256(identity.encode()).hexdigest()[:32]}",
        text=mail.text,
        received_at=unit.now,
        address_hash=sender_hash if received.sender_is_proven else None,
        sender=mail.sender or received.source,
        sender_hash=sender_hash,
        automatic=mail.automatic,
    )


def _telling_subject(unit: Unit, mail: Mail, touch: Touch | None, sender_hash: str | None) -> str:
    """Return what the sender added to our subject, if it may end our messages. Some write only there."""
    if mail.automatic or not mail.subject or (touch and not touch.subject):
        return ""  # with the touch's text pruned, the subject may be our own
    answered = touch or (
        touches.last_claimed(unit.tx, sender_hash, not_after=unit.now) if sender_hash else None
    )
    subject, ours = one_line(mail.subject), one_line((answered and answered.subject) or "")
    if len(subject.split()) > 2 and subject.casefold() in ours.casefold():
        return ""  # ours, cut short. "Parar" is also in "preparar"
    added = re.sub(re.escape(ours), "", subject, flags=re.IGNORECASE).strip()
    reading = read(unit, added, unit.now)
    return added if reading.intent is Intent.STOP or reading.suspect or reading.retires_address else ""


def _left_the_owner_out(unit: Unit, reply: Reply, mail: Mail) -> bool:
    lead = leads.find(unit.tx, reply.person_id) if reply.person_id else None
    if lead is None or mail.automatic or reply.intent is Intent.AWAY:
        return False
    mailbox = notices.reply_mailbox(unit, lead)
    return mailbox is not None and mailbox.lower() not in mail.recipients
