"""Following what owners do to replies' tasks. Completing one is a decision; deleting it is none."""

from collections.abc import Sequence

from infinito.nurture.context import Context
from infinito.nurture.crm import notes
from infinito.nurture.replies import task_wording
from infinito.nurture.rules.policy import Policy
from infinito.nurture.store import outbox, replies, reply_tasks
from infinito.nurture.store.reply_tasks import Task
from infinito.providers.pipedrive import Activity
from infinito.sending.replies.reading import Intent


def without_tasks(context: Context, policy: Policy, seen: Sequence[Activity]) -> list[Activity]:
    """Follow the replies' tasks among these activities, and return the others.

    Our own tasks say nothing of how active a lead is. Those of the first release are known by their marker.
    """
    done_ids = [activity.id for activity in seen if activity.done]
    if not done_ids:
        return list(seen)
    with context.database.transaction() as tx:
        tasks = reply_tasks.by_activity(tx, done_ids)
    for task in tasks.values():
        if task.state == "open":
            complete(context, task)
    types = policy.pipedrive.activity_types
    return [
        activity
        for activity in seen
        if activity.id not in tasks
        and (types.channel_of(activity.type) or not notes.marked_id(activity.note))
    ]


def complete(context: Context, task: Task) -> None:
    """End the waits that the task spoke of, and book the call of a `later` that it had brought forward."""
    from infinito.nurture.replies import deciding  # seldom needed

    with context.database.transaction() as tx:
        inside = replies.in_task(tx, task.person_id, task.id)
    for waiting in (reply for reply in inside if reply.owner_decides):
        with context.unit() as unit:
            if (found := deciding.locked(unit, waiting.id)) and found[0].owner_decides:
                deciding.read_again(unit, *found, found[0].reading, "owner")
    with context.unit() as unit:
        inside = replies.in_task(unit.tx, task.person_id, task.id)
        if reply_tasks.close(unit.tx, task.id, "done", unit.now) and inside:
            first = task_wording.leading(inside)
            day = first.held_until if first.intent is Intent.LATER else None
            if day and day > max(task.due_date, unit.today):
                outbox.queue_reply_task(unit.tx, task.person_id, first.id, unit.now)
