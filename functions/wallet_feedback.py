"""SES's events and Chatwoot's webhooks, for the wallet."""

from typing import Any

from infinito.providers.ses import parse_event
from infinito.runtime.clock import Clock
from infinito.runtime.entry import Event, LambdaContext, entry_point
from infinito.runtime.queues import process_bodies
from infinito.runtime.settings import Settings
from infinito.wallet.feedback import email, webhook
from infinito.wallet.service import Wallet


def wire(settings: Settings, clock: Clock) -> Wallet:
    return Wallet.from_settings(settings, clock)


def handle(event: Event, context: LambdaContext, wallet: Wallet) -> dict[str, Any]:
    def apply_ses_event(body: str) -> None:
        if ses_event := parse_event(body):
            email.apply(wallet, ses_event)

    if "Records" in event:
        return process_bodies(event, apply_ses_event)
    return webhook.serve(event, context, wallet)


handler = entry_point(wire, handle)
