"""The operator's API and console."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from infinito.nurture.api import app
from infinito.nurture.context import Context
from infinito.runtime.clock import Clock
from infinito.runtime.entry import Event, LambdaContext, entry_point
from infinito.runtime.http import Api
from infinito.runtime.settings import Settings

if TYPE_CHECKING:
    from infinito.console.app import Console


@dataclass
class Admin:
    """Each is built for its first request, so that neither's cold start pays for the other."""

    nurture: Context

    @cached_property
    def api(self) -> Api:
        return app.build()

    @cached_property
    def console(self) -> "Console":
        from infinito.console.app import Console

        return Console(self.nurture)


def wire(settings: Settings, clock: Clock) -> Admin:
    return Admin(Context.wire(settings, clock))


def handle(event: Event, context: LambdaContext, deps: Admin) -> dict[str, Any]:
    if event["rawPath"].startswith("/console"):
        return deps.console.answer(event, context)
    return app.serve(deps.api, event, context, deps.nurture)


handler = entry_point(wire, handle)
