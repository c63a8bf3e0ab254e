"""SES's receiving: a lead's answer, addressed as a mail client would, reaches S3 and then a queue."""

import json
import re
from email.message import EmailMessage
from email.utils import getaddresses
from uuid import uuid4

from infinito_tools.sandbox.account import REGION
from infinito_tools.sandbox.buckets import bucket_name
from infinito_tools.sandbox.controllable import Sandbox
from infinito_tools.sandbox.deployment import REPLY_DOMAIN
from infinito_tools.sandbox.schedules import ZONE
from infinito_tools.sandbox.stand_ins import Message

_WEEKDAYS = ["seg", "ter", "qua", "qui", "sex", "sáb", "dom"]
_MONTHS = ["jan", "fev", "mar", "abr", "mai", "jun", "jul", "ago", "set", "out", "nov", "dez"]
_REPLACED = re.compile(rb"(?im)^(?:from|to|in-reply-to|message-id):.*(?:\n[ \t].*)*\n?")


def reply(
    sandbox: Sandbox,
    address: str,
    text: str | None = None,
    *,
    raw: bytes | None = None,
    to: str | None = None,
    verdicts: dict[str, str] | None = None,
) -> None:
    """Answer the address's latest e-mail. With none, it is a fresh mail to the receiving domain."""
    sent = (m for m in reversed(sandbox.messages) if m.channel == "email" and m.to.lower() == address.lower())
    ours = next(sent, None)
    to = to or (ours.headers.get("Reply-To", ours.sender) if ours else f"contato@{REPLY_DOMAIN}")
    headers = {"From": address, "To": to, "Message-ID": f"<{uuid4().hex}@mail.example.org>"}
    if ours:
        headers["In-Reply-To"] = f"<{ours.provider_id}@{REGION}.amazonses.com>"
    if raw is None:
        raw = _as_gmail_writes(text or "", ours)
    end = re.search(rb"(?:\A|\n)\r?\n", raw)
    head, body = (raw[: end.start() + 1], raw[end.start() + 1 :]) if end and end.start() else (b"", raw)
    own = "".join(f"{name}: {value}\r\n" for name, value in headers.items()).encode()
    recipients = [found for _, found in getaddresses([to])]
    deliver(sandbox, own + _REPLACED.sub(b"", head) + body, address, recipients, verdicts or {})


def deliver(
    sandbox: Sandbox, raw: bytes, source: str, recipients: list[str], verdicts: dict[str, str]
) -> None:
    """Do as the receipt rule does. Mail for any other domain goes elsewhere, and is never seen."""
    ours = [address for address in recipients if address.lower().endswith(f"@{REPLY_DOMAIN}")]
    if not ours:
        return
    message_id = uuid4().hex
    sandbox.buckets.objects["mail"][message_id] = raw
    statuses = dict.fromkeys(("spam", "virus", "spf", "dkim", "dmarc"), "PASS") | verdicts
    receipt = {
        "recipients": ours,
        "action": {"type": "S3", "bucketName": bucket_name("mail"), "objectKey": message_id},
        **{f"{name}Verdict": {"status": status} for name, status in statuses.items()},
    }
    notice = {"notificationType": "Received", "mail": {"messageId": message_id, "source": source}}
    sandbox.queues.send("received_mail", json.dumps(notice | {"receipt": receipt}))


def _as_gmail_writes(text: str, ours: Message | None) -> bytes:
    message = EmailMessage()
    if ours:
        at = ours.at.astimezone(ZONE)
        when = f"{_WEEKDAYS[at.weekday()]}., {at.day} de {_MONTHS[at.month - 1]}. de {at.year} às {at:%H:%M}"
        quote = "\n".join(f"> {line}".rstrip() for line in (ours.text or "").splitlines())
        text = f"{text}\n\nEm {when}, <\n{ours.sender}> escreveu:\n\n{quote}\n"
        message["Subject"] = f"Re: {ours.subject}"
    message.set_content(text.encode(errors="replace").decode(), cte="base64")
    return message.as_bytes()
