"""Drains the CRM outbox and follows changes in Pipedrive."""

from infinito.nurture.context import Context
from infinito.nurture.crm.syncing import sync
from infinito.runtime.entry import Event, LambdaContext, entry_point, time_left

wire = Context.wire


def handle(event: Event, context: LambdaContext, deps: Context) -> None:
    sync(deps, time_left(context))


handler = entry_point(wire, handle)
