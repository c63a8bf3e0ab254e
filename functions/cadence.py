"""Closes a touch on an outside callback."""

from typing import Any

from infinito.nurture.context import Context
from infinito.nurture.feedback import callback_route
from infinito.runtime.clock import Clock
from infinito.runtime.entry import Event, LambdaContext, entry_point
from infinito.runtime.http import Api
from infinito.runtime.settings import Settings


def wire(settings: Settings, clock: Clock) -> tuple[Api, Context]:
    return callback_route.build(), Context.wire(settings, clock)


def handle(event: Event, context: LambdaContext, deps: tuple[Api, Context]) -> dict[str, Any]:
    api, nurture = deps
    return callback_route.serve(api, event, context, nurture)


handler = entry_point(wire, handle)
