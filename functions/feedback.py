"""Takes in what SES, Chatwoot and Pipedrive report."""

from typing import Any

from infinito.nurture.context import Context
from infinito.nurture.crm.refreshing import run_refreshes
from infinito.nurture.feedback import webhooks
from infinito.nurture.feedback.records import NurtureFeedback
from infinito.runtime.entry import Event, LambdaContext, entry_point, time_left
from infinito.runtime.queues import came_from, process_bodies

wire = Context.wire


def handle(event: Event, context: LambdaContext, nurture: Context) -> dict[str, Any]:
    if "Records" not in event:
        return webhooks.serve(event, context, nurture)
    if came_from(event, nurture.settings.queue_urls["refreshes"]):
        run_refreshes(nurture, time_left(context))  # the hints say only that there are some
        return {"batchItemFailures": []}
    return process_bodies(event, NurtureFeedback(nurture).receive_email)


handler = entry_point(wire, handle)
