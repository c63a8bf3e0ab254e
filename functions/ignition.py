"""Advances jobs: ignitions, rebookings and reconciliations."""

from typing import Any
from uuid import UUID

from infinito.nurture.context import Context
from infinito.nurture.operating import jobs
from infinito.runtime.entry import Event, LambdaContext, entry_point, time_left
from infinito.runtime.queues import process_hints

wire = Context.wire


def handle(event: Event, context: LambdaContext, deps: Context) -> dict[str, Any]:
    return process_hints(event, lambda job_id: jobs.run(deps, UUID(job_id), time_left(context)))


handler = entry_point(wire, handle)
