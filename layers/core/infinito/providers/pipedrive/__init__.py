"""Pipedrive: API v2, and v1 where v2 has nothing."""

from infinito.providers.pipedrive.account import Field, person_condition
from infinito.providers.pipedrive.client import Pipedrive, note_html
from infinito.providers.pipedrive.deals import Deal
from infinito.providers.pipedrive.events import WebhookEvent, parse_webhook
from infinito.providers.pipedrive.records import Activity, Page, Person

__all__ = [
    "Activity",
    "Deal",
    "Field",
    "Page",
    "Person",
    "Pipedrive",
    "WebhookEvent",
    "note_html",
    "parse_webhook",
    "person_condition",
]
