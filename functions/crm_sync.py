"""Drains the CRM outbox, follows changes in Pipedrive, and looks for newcomers."""

from infinito.nurture.context import Context
from infinito.nurture.crm.syncing import sync
from infinito.nurture.ignition.newcomers import look_for_newcomers
from infinito.runtime.entry import Event, LambdaContext, entry_point, time_left

wire = Context.wire


def handle(event: Event, context: LambdaContext, deps: Context) -> None:
    sync(deps, time_left(context))
    look_for_newcomers(deps, time_left(context))


handler = entry_point(wire, handle)
