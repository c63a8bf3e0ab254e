"""Tells owners of replies, and asks the model about the doubtful ones."""

from typing import Any

from infinito.nurture.context import Context
from infinito.nurture.replies import chores
from infinito.runtime.entry import Event, LambdaContext, entry_point, time_left

wire = Context.wire


def handle(event: Event, context: LambdaContext, deps: Context) -> dict[str, Any]:
    chores.work(deps, time_left(context))  # the hints say only that there are some
    return {"batchItemFailures": []}


handler = entry_point(wire, handle)
