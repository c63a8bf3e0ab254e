"""The wallet's five-minute tick, and the facts and jobs that the API will not leave waiting for it."""

from typing import Any

from infinito.runtime.clock import Clock
from infinito.runtime.entry import Event, LambdaContext, entry_point, time_left
from infinito.runtime.settings import Settings, required
from infinito.wallet import routines
from infinito.wallet.service import Wallet


def wire(settings: Settings, clock: Clock) -> Wallet:
    required(settings.event_bus, "event_bus")
    return Wallet.from_settings(settings, clock)


def handle(event: Event, context: LambdaContext, wallet: Wallet) -> dict[str, Any]:
    # Every hint says the same, so a batch of them is one piece of work.
    work = routines.catch_up if "Records" in event else routines.tick
    work(wallet, time_left(context))
    return {"batchItemFailures": []}


handler = entry_point(wire, handle)
