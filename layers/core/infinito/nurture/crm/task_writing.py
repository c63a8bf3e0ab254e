"""Putting a reply in Pipedrive: in its owner's open task, or in a new one."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from zoneinfo import ZoneInfo

from infinito.nurture.context import Context
from infinito.nurture.crm import notes, task_following
from infinito.nurture.crm.following import every_activity
from infinito.nurture.replies import task_wording
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reply import Reply
from infinito.nurture.store import leads, outbox, owners, replies, reply_tasks
from infinito.nurture.store.reply_tasks import Task
from infinito.providers.errors import Gone
from infinito.providers.pipedrive import Activity, Pipedrive, note_html
from infinito.sending.replies.reading import Intent

LONGEST_NOTE = 60_000  # in bytes, which leaves room for one more reply within Pipedrive's 100 KB


def write_task(context: Context, crm: Pipedrive, policy: Policy, write: outbox.Write) -> None:
    """Tell the owner of the reply as it now reads. A marker keeps a retry from telling them twice."""
    with context.unit(policy) as unit:
        tx, reply = unit.tx, replies.find(unit.tx, write.payload["reply_id"])
        lead = leads.find(tx, reply.person_id) if reply and reply.person_id else None
        if reply is None or lead is None or lead.status != "present":
            return
        marker, owner_id = notes.marker(write.payload["marker"]), owners.unless_inactive(tx, lead.owner_id)
        writer = _Writer(context, crm, policy, reply, lead.person_id, owner_id, marker, unit.today)
        in_doubt = reply_tasks.writes_in_doubt(tx, lead.person_id, write.id)
    if in_doubt and writer.finds_earlier_try(in_doubt):
        return
    with context.database.transaction() as tx:
        tasks = sorted(reply_tasks.open_of(tx, lead.person_id), key=lambda task: task.id != reply.task_id)
        inside = {task.id: replies.in_task(tx, lead.person_id, task.id) for task in tasks}
    for task in tasks:
        if _belongs(reply, task, inside[task.id]) and writer.add_to(task, inside[task.id]):
            return
    was_told = reply.task_id is not None or reply.intent is Intent.AWAY
    if task_wording.asks_for_work(reply) or not was_told:
        writer.create()


def _belongs(reply: Reply, task: Task, inside: list[Reply]) -> bool:
    """Return whether a reply may join this task.

    A reply to decide never joins an ordinary task, which its owner may complete without a second look.
    """
    if task.id == reply.task_id:
        return True
    if reply.owner_decides:
        return any(other.owner_decides for other in inside)
    return reply.intent is not Intent.AWAY


@dataclass(frozen=True)
class _Writer:
    context: Context
    crm: Pipedrive
    policy: Policy
    reply: Reply
    person_id: int
    owner_id: int | None
    marker: str
    today: date

    def finds_earlier_try(self, in_doubt: Mapping[str, int]) -> bool:
        """Store the tasks that unanswered writes made, and return whether this write made one."""
        seen = every_activity(self.crm, self.person_id)
        for activity in seen:
            for marker, reply_id in in_doubt.items():
                if notes.marker(marker) in activity.note:
                    self._remember(activity, reply_id)
        return any(self.marker in activity.note for activity in seen)

    def add_to(self, task: Task, inside: list[Reply]) -> bool:
        """Add the reply to a task, and return whether that was still open."""
        current = self.crm.activity(task.activity_id)
        if current is None or current.done or current.person_id != self.person_id:
            return self._lost(task, current)
        if len(current.note.encode()) > LONGEST_NOTE:
            return False
        is_quoted = task.id == self.reply.task_id
        together = [*(other for other in inside if other.id != self.reply.id), self.reply]
        ends = is_quoted and not any(map(task_wording.asks_for_work, together))
        try:
            written = self.crm.update_activity(
                task.activity_id,
                subject=task_wording.subject(together),
                due_date=task_wording.due_date(together, self.today),
                note=notes.joined(current.note, self._entry(is_quoted=is_quoted)),
                done=ends or None,
            )
        except Gone:
            return self._lost(task, None)
        if written.done and not ends:  # completed between our read and our write, so with this reply unseen
            return self._lost(task, written)
        self._remember(written, self.reply.id)
        return True

    def create(self) -> None:
        created = self.crm.create_activity(
            type=self.policy.pipedrive.activity_types.reply,
            subject=task_wording.subject([self.reply]),
            person_id=self.person_id,
            due_date=task_wording.due_date([self.reply], self.today),
            owner_id=self.owner_id,
            note=self._entry(is_quoted=False),
            done=not task_wording.asks_for_work(self.reply),
        )
        self._remember(created, self.reply.id)

    def _entry(self, *, is_quoted: bool) -> str:
        arrived = self.reply.received_at.astimezone(ZoneInfo(self.policy.calendar.time_zone))
        text = task_wording.entry(self.reply, f"{arrived:%d/%m/%Y %H:%M}", is_quoted=is_quoted)
        # A lead who types a marker of ours must not make this pass for a touch's activity.
        return notes.joined(note_html(text.replace("[infinito:", "[infinito :")), self.marker)

    def _remember(self, activity: Activity, reply_id: int) -> None:
        with self.context.database.transaction() as tx:
            lead = leads.lock(tx, leads.surviving_id(tx, self.person_id))
            if lead is None or lead.status == "erased":
                return
            task = reply_tasks.put(tx, lead.person_id, activity.id, activity.due_date or self.today)
            replies.put_in_task(tx, reply_id, task.id)
        if activity.done:
            task_following.complete(self.context, task)

    def _lost(self, task: Task, activity: Activity | None) -> bool:
        if activity and activity.done:
            task_following.complete(self.context, task)
        else:
            with self.context.unit(self.policy) as unit:
                reply_tasks.close(unit.tx, task.id, "deleted", unit.now)
        return False
