"""Chatwoot's webhooks. Each is tried only once, so they can be lost."""

import hmac
from datetime import datetime
from typing import Any

from infinito.providers import values
from infinito.providers.chatwoot.messages import (
    Message,
    contact_phone,
    is_chat,
    phone_in_source_id,
    read_message,
)

MAX_SIGNATURE_AGE_SECONDS = 300


def parse_webhook(body: str | bytes) -> Message | None:
    """Return the message that an event is about, if any. Raise `Unreadable` if it is malformed."""
    event = values.document(body)
    if not event.get("event"):
        raise values.Unreadable("expected a Chatwoot event, with its name")
    if event["event"] not in ("message_created", "message_updated") or not is_chat(event):
        return None
    conversation = values.mapping(event.get("conversation"))
    row = event | {
        "conversation_id": conversation.get("id"),
        "inbox_id": values.mapping(event.get("inbox")).get("id") or conversation.get("inbox_id"),
        "status": event.get("status") or _status(conversation, event.get("id")),
    }
    return read_message(row, phone=_phone(conversation))


def verify_signature(
    secret: str, body: bytes, *, timestamp: str | None, signature: str | None, now: datetime
) -> bool:
    """Checks the X-Chatwoot-Timestamp and X-Chatwoot-Signature headers against the raw body."""
    if not secret or not signature or not signature.isascii():
        return False
    try:
        age = now.timestamp() - values.integer(timestamp)
    except values.Unreadable:
        return False
    digest = hmac.digest(secret.encode(), f"{timestamp}.".encode() + body, "sha256")
    return hmac.compare_digest(signature, f"sha256={digest.hex()}") and abs(age) <= MAX_SIGNATURE_AGE_SECONDS


def _status(conversation: dict[str, Any], message_id: object) -> object:
    """Return the message's status. The conversation's is its last message's, which may be another."""
    shown = map(values.mapping, values.sequence(conversation.get("messages")))
    return next((message.get("status") for message in shown if message.get("id") == message_id), None)


def _phone(conversation: dict[str, Any]) -> str | None:
    """Return the number that wrote. The source id goes first, since the contact may have been edited."""
    source_id = values.mapping(conversation.get("contact_inbox")).get("source_id")
    on_bridge = conversation.get("channel") == "Channel::Api"  # where a source id is any text
    from_source = None if on_bridge else phone_in_source_id(source_id)
    return from_source or contact_phone(values.mapping(conversation.get("meta")).get("sender"))
