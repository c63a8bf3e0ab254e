"""Reads received e-mail, tells owners of replies, and asks the model about the doubtful ones."""

from functools import partial
from typing import Any

from infinito.nurture.context import Context
from infinito.nurture.replies import chores
from infinito.runtime.entry import Event, LambdaContext, entry_point, time_left
from infinito.runtime.queues import came_from, process_bodies

wire = Context.wire


def handle(event: Event, context: LambdaContext, deps: Context) -> dict[str, Any]:
    if not came_from(event, deps.settings.queue_urls["replies"]):
        from infinito.nurture.replies import mailbox  # its parsers are slow to load

        failures = process_bodies(event, partial(mailbox.receive, deps))
        deps.queues.hint("replies", ["chores"])
        return failures
    chores.work(deps, time_left(context))  # the hints say only that there are some
    chores.delete_spent_mail(deps)
    return {"batchItemFailures": []}


handler = entry_point(wire, handle)
