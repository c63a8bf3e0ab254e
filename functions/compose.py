"""Writes the message of each touch that the queue names."""

from functools import partial
from typing import Any

from infinito.nurture.context import Context
from infinito.nurture.outreach.composing import compose
from infinito.runtime.entry import Event, LambdaContext, entry_point
from infinito.runtime.queues import process_hints

wire = Context.wire


def handle(event: Event, context: LambdaContext, deps: Context) -> dict[str, Any]:
    return process_hints(event, partial(compose, deps))


handler = entry_point(wire, handle)
