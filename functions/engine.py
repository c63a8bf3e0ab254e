"""Releases due touches."""

from infinito.nurture.context import Context
from infinito.nurture.outreach import engine
from infinito.runtime.entry import Event, LambdaContext, entry_point

wire = Context.wire


def handle(event: Event, context: LambdaContext, deps: Context) -> None:
    engine.tick(deps)


handler = entry_point(wire, handle)
