"""The unsubscribe and preferences pages."""

from typing import Any

from infinito.nurture.consent import pages
from infinito.nurture.context import Context
from infinito.runtime.clock import Clock
from infinito.runtime.entry import Event, LambdaContext, entry_point
from infinito.runtime.http import Api
from infinito.runtime.settings import Settings


def wire(settings: Settings, clock: Clock) -> tuple[Api, Context]:
    return pages.build(), Context.wire(settings, clock)


def handle(event: Event, context: LambdaContext, deps: tuple[Api, Context]) -> dict[str, Any]:
    api, nurture = deps
    return api.serve(event, context, nurture)


handler = entry_point(wire, handle)
