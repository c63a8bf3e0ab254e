"""Classifies and stores the clicks that the redirect queued."""

from functools import partial
from typing import Any

from infinito.nurture.context import Context
from infinito.nurture.feedback.clicks import receive
from infinito.runtime.entry import Event, LambdaContext, entry_point
from infinito.runtime.queues import process_bodies

wire = Context.wire


def handle(event: Event, context: LambdaContext, deps: Context) -> dict[str, Any]:
    return process_bodies(event, partial(receive, deps))


handler = entry_point(wire, handle)
