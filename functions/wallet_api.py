"""The wallet's API."""

from typing import Any

from infinito.runtime.clock import Clock
from infinito.runtime.entry import Event, LambdaContext, entry_point
from infinito.runtime.settings import Settings
from infinito.wallet.api.app import serve
from infinito.wallet.service import Wallet


def wire(settings: Settings, clock: Clock) -> Wallet:
    return Wallet.from_settings(settings, clock)


def handle(event: Event, context: LambdaContext, wallet: Wallet) -> dict[str, Any]:
    return serve(event, context, wallet)


handler = entry_point(wire, handle)
