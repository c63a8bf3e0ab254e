"""Making an activity match its touch, and closing duplicates."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from infinito.nurture.context import Context, Unit
from infinito.nurture.crm import activities, notes
from infinito.nurture.crm.following import Follower, every_activity
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.touch import Touch
from infinito.nurture.store import leads, outbox, refreshes, touches
from infinito.providers.errors import Gone, Refused
from infinito.providers.pipedrive import Activity, Pipedrive


class Written(NamedTuple):
    touch: Touch  # as it was written
    activity: Activity


@dataclass(frozen=True)
class ActivityWriter:
    context: Context
    crm: Pipedrive
    policy: Policy
    write: outbox.Write

    def match_touch(self, subject: outbox.Subject) -> Written | None:
        """Create or update the touch's activity, and return the answer for `remember`."""
        touch = subject.touch
        if touch.activity_id is None and subject.lead_is_present and self.write.is_in_doubt:
            touch = self._look_for_earlier_try(touch) or touch
        if self.write.creates and touch.is_open and touch.activity_due_date == touch.due_date:
            return None  # it has just adopted one
        if touch.activity_id is None:
            return Written(touch, self._create(touch, subject.owner_id)) if subject.lead_is_present else None
        try:
            return Written(touch, self._update(touch, touch.activity_id, subject.owner_id))
        except Gone:
            with self.context.unit(self.policy) as unit:
                refreshes.add(unit.tx, "activity", touch.activity_id, unit.now)
            return None

    def close_duplicate(self) -> None:
        """Close an activity that no touch owns, unless its touch has lost its own and adopts this one."""
        duplicate = self.crm.activity(self.write.payload["activity_id"])
        channel = self.policy.pipedrive.activity_types.channel_of(duplicate.type) if duplicate else None
        if duplicate is None or duplicate.done or duplicate.person_id is None or channel is None:
            return
        with self.context.database.transaction() as tx:
            if touches.owning_activity(tx, duplicate.id):
                return
            theirs = touches.of_lead(tx, duplicate.person_id)
        touch = next((touch for touch in theirs if touch.is_open and touch.channel is channel), None)
        if touch and touch.activity_id and self.crm.activity(touch.activity_id) is None:
            Follower(self.context, self.crm, self.policy).deleted_activity(touch.activity_id)
            with self.context.database.transaction() as tx:
                if touches.owning_activity(tx, duplicate.id):
                    return
        note = notes.joined(notes.without_marker(duplicate.note), notes.DUPLICATE)
        self.crm.update_activity(duplicate.id, done=True, note=note)
        with self.context.unit(self.policy) as unit:
            if (lead := leads.lock(unit.tx, duplicate.person_id)) and lead.status != "erased":
                unit.note(lead.person_id, "duplicate_closed", channel=channel, activity_id=duplicate.id)

    def _look_for_earlier_try(self, touch: Touch) -> Touch | None:
        """Return the touch, with any activity that an earlier try created without answering.

        Unlike the guard, this read must succeed.
        """
        seen = every_activity(self.crm, touch.person_id)
        with self.context.unit() as unit:
            if (locked := touches.lock_with_lead(unit.tx, touch.id)) is None:
                return None
            for activity in seen:
                if notes.marked_id(activity.note) == touch.id:
                    activities.recognise(unit, *locked, activity)
            return locked[1]

    def _create(self, touch: Touch, owner_id: int | None) -> Activity:
        try:
            return self.crm.create_activity(
                type=self.policy.pipedrive.activity_types.of(touch.channel),
                subject=notes.subject_of(touch),
                person_id=touch.person_id,
                due_date=touch.due_date,
                owner_id=owner_id,
                note=notes.note_of(touch),
                done=not touch.is_open,
            )
        except Refused:
            with self.context.unit(self.policy) as unit:
                refreshes.add(unit.tx, "person", touch.person_id, unit.now)  # who may be deleted
            raise

    def _update(self, touch: Touch, activity_id: int, owner_id: int | None) -> Activity:
        if not touch.is_open:
            current = self.crm.activity(activity_id) if touch.activity_done else None
            note = notes.brought_up_to_date(current.note, touch) if current else notes.note_of(touch)
            return self.crm.update_activity(
                activity_id, done=True, subject=notes.subject_of(touch), note=note
            )
        # An unchanged date is left out, so that a move which we have not seen yet is not undone.
        moved = touch.due_date if touch.due_date != touch.activity_due_date else None
        return self.crm.update_activity(
            activity_id, due_date=moved, subject=notes.subject_of(touch), owner_id=owner_id
        )


def remember(unit: Unit, answers: Sequence[Written], guard_error: str | None) -> None:
    """Store the activities as Pipedrive answered, and any edit of a salesperson's that an answer shows."""
    if not answers:
        return
    locked = {lead.person_id: lead for lead in leads.lock_many(unit.tx, [a.touch.person_id for a in answers])}
    stored = touches.lock_many(unit.tx, [answer.touch.id for answer in answers], list(locked))
    for written, activity in answers:
        if touch := stored.get(written.id):
            lead = locked[touch.person_id]
        elif moved := touches.lock_with_lead(unit.tx, written.id):  # by a merge
            lead, touch = moved
        else:
            continue
        if guard_error and written.activity_id is None:
            unit.note(lead.person_id, "guard_error", channel=touch.channel, cause=guard_error)
        is_lost = touch.activity_id == activity.id and not activities.still_serves(touch, activity)
        if is_lost and activities.heeds_loss(touch):
            refreshes.add(unit.tx, "activity", activity.id, unit.now)  # following a loss takes reads
        elif touch.activity_id in (None, activity.id):
            touch.activity_due_date = written.due_date  # what differs from our write is someone's edit
            activities.follow_edit(unit, lead, touch, activity)
        else:
            activities.recognise(unit, lead, touch, activity)
