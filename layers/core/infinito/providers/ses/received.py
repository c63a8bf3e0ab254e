"""SES's notice of a received e-mail, which a receipt rule has put in S3."""

from dataclasses import dataclass
from typing import Literal

from infinito.providers import values

_SETUP_NOTICE = "AMAZON_SES_SETUP_NOTIFICATION"


@dataclass(frozen=True, slots=True)
class Received:
    message_id: str
    object_key: str
    source: str  # the envelope's sender
    recipients: tuple[str, ...]  # the envelope's, so ours alone
    sender_is_proven: bool  # by DMARC
    warning: Literal["virus", "spam"] | None


def parse_received(body: str) -> Received | None:
    """Return the notice, or None for the one with which SES tests a rule. Raises `Unreadable`."""
    notice = values.document(body)
    mail, receipt = values.mapping(notice.get("mail")), values.mapping(notice.get("receipt"))
    message_id = values.text(mail.get("messageId"))
    object_key = values.text(values.mapping(receipt.get("action")).get("objectKey"))
    if _SETUP_NOTICE in (message_id, object_key):
        return None
    if not message_id or not object_key:
        raise values.Unreadable("expected a notice of received mail, with its id and its object's key")

    def verdict(name: str) -> str:
        return values.text(values.mapping(receipt.get(f"{name}Verdict")).get("status"))

    return Received(
        message_id=message_id,
        object_key=object_key,
        source=values.text(mail.get("source")),
        recipients=tuple(map(values.text, values.sequence(receipt.get("recipients")))),
        sender_is_proven=verdict("dmarc") == "PASS",
        warning="virus" if verdict("virus") == "FAIL" else "spam" if verdict("spam") == "FAIL" else None,
    )
