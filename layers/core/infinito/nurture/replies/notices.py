"""E-mailing an owner: at once when a lead is interested, and to pass on a reply that left them out."""

from html import escape

from infinito.nurture.context import Context, Unit
from infinito.nurture.replies.task_wording import CHANNEL_NAMES, NO_TEXT
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reply import Reply
from infinito.nurture.store import leads, owners, replies, touches
from infinito.providers.ses import Email, Ses
from infinito.runtime.settings import required
from infinito.sending.replies.reading import Intent

OUR_MARK = "X-Infinito-Notice"  # by which a notice is known, should it come back to us


def mail_owner(
    context: Context, mailbox: str, subject: str, text: str, *, reply_to: str | None = None
) -> None:
    """Send plain words to a salesperson. It carries no touch's tag, and asks for no automatic answer."""
    settings = context.settings
    html = f'<div style="white-space:pre-wrap">{escape(text)}</div>'
    headers = {OUR_MARK: "1", "Auto-Submitted": "auto-generated"}
    ses = Ses(required(settings.email_from, "email_from"), settings.ses_configuration_set)
    ses.send(Email(mailbox, subject, text, html, reply_to, headers))


def notify(context: Context, reply_id: int) -> None:
    with context.unit() as unit:
        reply = replies.find(unit.tx, reply_id)
        lead = leads.find(unit.tx, reply.person_id) if reply and reply.person_id else None
        if (
            reply is None
            or lead is None
            or reply.intent is not Intent.INTERESTED
            or unit.policy.rollout.shadow
        ):
            return
        mailbox = owners.mailbox_of(unit.tx, lead.owner_id) or unit.policy.email.reply_mailbox
        subject, text = _wording(unit, reply, lead)
    if mailbox:
        mail_owner(context, mailbox, subject, text, reply_to=lead.email)


def _wording(unit: Unit, reply: Reply, lead: Lead) -> tuple[str, str]:
    touch = touches.find(unit.tx, reply.touch_id) if reply.touch_id else None
    who = lead.name or f"O contato {lead.person_id}"
    interest = " com interesse" if reply.intent is Intent.INTERESTED else ""
    subject = f"{who[:100]} respondeu por {CHANNEL_NAMES[reply.channel]}{interest}"
    paragraphs = (
        f"{subject}:",
        reply.text or NO_TEXT,
        "\n".join(filter(None, (lead.organization, lead.phone, lead.email))),
        f"Nossa mensagem:\n{touch.body}" if touch and touch.body else None,
        "Esta resposta também vai para o Pipedrive, em uma atividade desta pessoa.",
    )
    return subject, "\n\n".join(filter(None, paragraphs))
