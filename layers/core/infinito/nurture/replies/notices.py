"""E-mailing an owner: at once when a lead is interested, and to pass on a reply that left them out."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from html import escape

from infinito.nurture.context import Context, Unit
from infinito.nurture.replies.task_wording import CHANNEL_NAMES, NO_TEXT
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reply import Reply
from infinito.nurture.store import leads, owners, received_mails, replies, touches
from infinito.nurture.store.received_mails import ReceivedMail
from infinito.providers.errors import Refused
from infinito.providers.ses import Email, Ses
from infinito.runtime import buckets
from infinito.runtime.settings import required
from infinito.sending.replies.address import OUR_MARK
from infinito.sending.replies.reading import Intent

LARGEST_FORWARD = 7_000_000  # SES takes more, but many mailboxes refuse 10 MB once it is encoded
_NOT_ATTACHED = "A mensagem original não pôde ser anexada. Se ela tinha anexos, peça-os à pessoa."
_WARNINGS = {
    "virus": "Atenção: a mensagem original continha vírus, e por isso não foi anexada.",
    "spam": "Atenção: a mensagem original foi classificada como spam.",
}


def mail_owner(
    context: Context,
    mailbox: str,
    subject: str,
    text: str,
    *,
    reply_to: str | None = None,
    attachments: Mapping[str, bytes] | None = None,
) -> None:
    """Send plain words to a salesperson. It carries no touch's tag, and asks for no automatic answer."""
    settings = context.settings
    html = f'<div style="white-space:pre-wrap">{escape(text)}</div>'
    headers = {OUR_MARK: "1", "Auto-Submitted": "auto-generated"}
    ses = Ses(required(settings.email_from, "email_from"), settings.ses_configuration_set)
    ses.send(Email(mailbox, subject, text, html, reply_to, headers, attachments=attachments or {}))


def reply_mailbox(unit: Unit, lead: Lead) -> str | None:
    """Return the mailbox that the lead's e-mail replies are meant for."""
    to_owner = unit.policy.email.reply_to == "owner" and owners.mailbox_of(unit.tx, lead.owner_id)
    return to_owner or unit.policy.email.reply_mailbox


def notify(context: Context, reply_id: int) -> None:
    """Send the one e-mail that a reply is owed: an alert of interest, a forward, or both in one."""
    with context.unit() as unit:
        reply, mail = replies.find(unit.tx, reply_id), received_mails.to_forward(unit.tx, reply_id)
        lead = leads.find(unit.tx, reply.person_id) if reply and reply.person_id else None
        if reply is None or lead is None:
            return
        is_alert = reply.intent is Intent.INTERESTED and not unit.policy.rollout.shadow
        owner = owners.mailbox_of(unit.tx, lead.owner_id) if is_alert else None
        mailbox, (subject, text) = owner or reply_mailbox(unit, lead), _wording(unit, reply, lead)
    if mailbox is None or not (is_alert or mail):
        return
    send = partial(mail_owner, context, mailbox, subject, reply_to=lead.email)
    if mail is None:
        send(text)
        return
    _forward(context, mail, text, send)
    with context.database.transaction() as tx:
        received_mails.note_forwarded(tx, reply_id)


def _forward(context: Context, mail: ReceivedMail, text: str, send: Callable[..., None]) -> None:
    """Attach the original whole, since its From would fail DMARC if we sent it on as it is."""
    if mail.warning:
        text = f"{_WARNINGS[mail.warning]}\n\n{text}"
    if mail.warning == "virus":
        send(text)
        return
    raw = buckets.read(context.settings.buckets["mail"], mail.object_key)
    if raw and len(raw) <= LARGEST_FORWARD:
        with suppress(Refused):
            send(text, attachments={"resposta.eml": raw})
            return
    send(f"{text}\n\n{_NOT_ATTACHED}")


def _wording(unit: Unit, reply: Reply, lead: Lead) -> tuple[str, str]:
    touch = touches.find(unit.tx, reply.touch_id) if reply.touch_id else None
    who = lead.name or f"O contato {lead.person_id}"
    interest = " com interesse" if reply.intent is Intent.INTERESTED else ""
    subject = f"{who[:100]} respondeu por {CHANNEL_NAMES[reply.channel]}{interest}"
    paragraphs = (
        f"{subject}:",
        reply.text or NO_TEXT,
        "\n".join(filter(None, (lead.organization, lead.phone, lead.email))),
        f"Remetente: {reply.sender}" if reply.sender not in (None, lead.email) else None,
        f"Nossa mensagem:\n{touch.body}" if touch and touch.body else None,
        "Esta resposta também vai para o Pipedrive, em uma atividade desta pessoa.",
    )
    return subject, "\n\n".join(filter(None, paragraphs))
