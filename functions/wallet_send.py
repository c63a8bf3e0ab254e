"""Sends the wallet's content and invites. A hint names the channel whose queue has work."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, cast

from infinito.providers.ses import Ses
from infinito.runtime.clock import Clock
from infinito.runtime.entry import Event, LambdaContext, entry_point, time_left
from infinito.runtime.queues import process_hints
from infinito.runtime.settings import Settings, required
from infinito.wallet.feedback.opt_out import apply_queued_before_sending
from infinito.wallet.outreach.dispatching import drain
from infinito.wallet.outreach.transports import EmailTransport, Transport, WhatsAppTransport
from infinito.wallet.rules.vocabulary import MessageChannel
from infinito.wallet.service import Wallet


@dataclass(frozen=True)
class Deps:
    wallet: Wallet
    transports: Mapping[MessageChannel, Transport]


def wire(settings: Settings, clock: Clock) -> Deps:
    wallet = apply_queued_before_sending(Wallet.from_settings(settings, clock))
    ses = Ses(required(settings.email_from, "email_from"), settings.ses_configuration_set)
    email = EmailTransport(wallet, ses, required(settings.public_url, "public_url"))
    return Deps(wallet, {"email": email, "whatsapp": WhatsAppTransport(wallet)})


def handle(event: Event, context: LambdaContext, deps: Deps) -> dict[str, Any]:
    def send(hint: str) -> None:
        channel = cast(MessageChannel, hint)
        drain(deps.wallet, channel, deps.transports[channel], time_left(context))

    return process_hints(event, send)


handler = entry_point(wire, handle)
