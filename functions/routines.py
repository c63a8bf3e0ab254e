"""Recovers leases, resumes jobs, does the daily chores and reports the metrics."""

from infinito.nurture import routines
from infinito.nurture.context import Context
from infinito.runtime.entry import Event, LambdaContext, entry_point, time_left

wire = Context.wire


def handle(event: Event, context: LambdaContext, deps: Context) -> None:
    routines.tick(deps, time_left(context))


handler = entry_point(wire, handle)
