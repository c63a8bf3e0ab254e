"""Chatwoot, through which WhatsApp messages are sent and replies arrive."""

from infinito.providers.chatwoot.client import Chatwoot, InboxMissing
from infinito.providers.chatwoot.events import parse_webhook, verify_signature
from infinito.providers.chatwoot.inboxes import Inbox
from infinito.providers.chatwoot.messages import Message
from infinito.providers.chatwoot.templates import Template

__all__ = [
    "Chatwoot",
    "Inbox",
    "InboxMissing",
    "Message",
    "Template",
    "parse_webhook",
    "verify_signature",
]
