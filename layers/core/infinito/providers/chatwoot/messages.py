"""A Chatwoot message, whether it was listed or came in a webhook."""

import re
from datetime import datetime
from typing import Any, NamedTuple

from infinito.providers import values

CORRELATION_KEY = "correlation_id"

_META_CODE = re.compile(r"\(#([0-9]{1,7})\)|^(?![45][0-9]{2}:)([0-9]{3,7}):")  # not a bridge's HTTP status
_PHONE_DIGITS = re.compile(r"(?:whatsapp:)?\+?([1-9][0-9]{7,14})(?:@s\.whatsapp\.net)?")


class Message(NamedTuple):
    id: int
    conversation_id: int
    inbox_id: int
    incoming: bool
    private: bool
    text: str
    status: str  # sent (which means only "saved"), delivered, read or failed
    correlation_id: str | None
    external_error: str | None  # free text, which may hold personal data
    error_code: int | None  # Meta's
    source_id: str | None
    created_at: datetime
    phone: str | None  # the contact's, as Chatwoot spells it
    sender_name: str = ""


def is_chat(row: dict[str, Any]) -> bool:
    """Return whether a row is a message, and not an activity line or one of Chatwoot's automatic messages."""
    return row.get("message_type") in (0, 1, "incoming", "outgoing")


def read_message(row: dict[str, Any], *, phone: str | None = None) -> Message:
    attributes = values.mapping(row.get("content_attributes"))
    error = values.text(attributes.get("external_error"))
    code = _META_CODE.search(error)
    return Message(
        id=values.integer(row.get("id")),
        conversation_id=values.integer(row.get("conversation_id")),
        inbox_id=values.integer(row.get("inbox_id")),
        incoming=row.get("message_type") in (0, "incoming"),
        private=bool(row.get("private")),
        text=values.text(row.get("content")),
        status=values.text(row.get("status")) or ("failed" if error else "sent"),
        correlation_id=values.text(attributes.get(CORRELATION_KEY)) or None,
        external_error=error or None,
        error_code=int(code[1] or code[2]) if code else None,
        source_id=values.text(row.get("source_id")) or None,
        created_at=values.moment(row.get("created_at")),
        phone=phone or contact_phone(row.get("sender")),
        sender_name=values.text(values.mapping(row.get("sender")).get("name")),
    )


def contact_phone(contact: object) -> str | None:
    contact = values.mapping(contact)
    identifier = values.text(contact.get("identifier"))
    phone = values.text(contact.get("phone_number"))
    if identifier == f"{phone.lstrip('+')}@lid":  # the bridge has filed a hidden number's id as its phone
        return None
    from_bridge = phone_in_source_id(identifier) if "@" in identifier else None
    return phone or from_bridge


def phone_in_source_id(source_id: object) -> str | None:
    digits = _PHONE_DIGITS.fullmatch(values.text(source_id))
    return f"+{digits[1]}" if digits else None
