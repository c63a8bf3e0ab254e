"""Making an activity match its touch, telling an owner of a reply, and closing duplicates."""

from dataclasses import dataclass

from infinito.nurture.context import Context
from infinito.nurture.crm import activities, notes
from infinito.nurture.crm.following import Follower, every_activity
from infinito.nurture.crm.profiles import due_day
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.touch import Touch
from infinito.nurture.store import leads, outbox, owners, refreshes, replies, timeline, touches
from infinito.providers.errors import Gone, NoAnswer, Refused
from infinito.providers.pipedrive import Activity, Pipedrive, note_html
from infinito.sending.channels import Channel


@dataclass(frozen=True)
class ActivityWriter:
    context: Context
    crm: Pipedrive
    policy: Policy
    write: outbox.Write

    def match_touch(self) -> None:
        lead, touch, owner_id = self._load()
        if lead is None or touch is None:
            return
        if touch.activity_id is None:
            if lead.status != "present":
                return
            self._look_before_creating(touch)
            lead, touch, owner_id = self._load()
            if touch is None or (touch.is_open and touch.activity_due_date == touch.due_date):
                return
        if touch.activity_id is None:
            self._remember(touch, self._create(touch, owner_id))
            return
        try:
            self._remember(touch, self._update(touch, touch.activity_id, owner_id))
        except Gone:
            with self.context.unit(self.policy) as unit:
                refreshes.add(unit.tx, "activity", touch.activity_id, unit.now)

    def tell_of_reply(self) -> None:
        marker = notes.marker(self.write.payload["marker"])
        with self.context.unit(self.policy) as unit:
            reply, today = replies.find(unit.tx, self.write.payload["reply_id"]), unit.today
            lead = leads.find(unit.tx, reply["person_id"]) if reply else None
            owner_id = owners.unless_inactive(unit.tx, lead.owner_id) if lead else None
        if reply is None or lead is None or lead.status != "present":
            return
        if self.write.attempts > 1 and any(
            marker in a.note for a in every_activity(self.crm, lead.person_id)
        ):
            return
        self.crm.create_activity(
            type=self.policy.pipedrive.activity_types.reply,
            subject=notes.reply_subject(Channel(reply["channel"])),
            person_id=lead.person_id,
            due_date=today,
            owner_id=owner_id,
            note=notes.joined(note_html(reply["text"] or ""), marker),
        )

    def close_duplicate(self) -> None:
        """Only while another activity serves the touch: otherwise this one is adopted."""
        duplicate = self.crm.activity(self.write.payload["activity_id"])
        channel = self.policy.pipedrive.activity_types.channel_of(duplicate.type) if duplicate else None
        if duplicate is None or duplicate.done or duplicate.person_id is None or channel is None:
            return
        with self.context.database.transaction() as tx:
            if touches.owning_activity(tx, duplicate.id):
                return
            touch = next(
                (t for t in touches.of_lead(tx, duplicate.person_id) if t.is_open and t.channel is channel),
                None,
            )
        if touch and touch.activity_id and self.crm.activity(touch.activity_id) is None:
            Follower(self.context, self.crm, self.policy).activity(touch.activity_id, None)
            with self.context.database.transaction() as tx:
                if touches.owning_activity(tx, duplicate.id):
                    return
        note = notes.joined(notes.without_marker(duplicate.note), notes.DUPLICATE)
        self.crm.update_activity(duplicate.id, done=True, note=note)
        with self.context.unit(self.policy) as unit:
            entry = timeline.entry(
                duplicate.person_id, unit.now, "duplicate_closed", None, channel, activity_id=duplicate.id
            )
            if (lead := leads.lock(unit.tx, duplicate.person_id)) and lead.status != "erased":
                timeline.add(unit.tx, [entry])

    def _load(self) -> tuple[Lead | None, Touch | None, int | None]:
        assert self.write.touch_id is not None
        with self.context.database.transaction() as tx:
            touch = touches.find(tx, self.write.touch_id)
            lead = leads.find(tx, touch.person_id) if touch else None
            return lead, touch, owners.unless_inactive(tx, lead.owner_id) if lead else None

    def _look_before_creating(self, touch: Touch) -> None:
        """The guard. It fails open, because a duplicate is visible and a lead dropped in silence is not.

        It cannot after an earlier try, which may have created the activity, done or open, without answering.
        """
        tried_before = self.write.attempts > 1
        try:
            seen = every_activity(self.crm, touch.person_id, done=None if tried_before else False)
        except (NoAnswer, Refused) as error:
            if tried_before:
                raise
            with self.context.unit(self.policy) as unit:
                entry = timeline.entry(
                    touch.person_id, unit.now, "guard_error", None, touch.channel, cause=str(error)
                )
                timeline.add(unit.tx, [entry])
                refreshes.add(unit.tx, "activities", touch.person_id, unit.now + outbox.LEASE)
            return
        if not any(
            activity.type == self.policy.pipedrive.activity_types.of(touch.channel) for activity in seen
        ):
            return
        with self.context.unit() as unit:
            if (locked := touches.lock_with_lead(unit.tx, touch.id)) is None:
                return
            lead, touch = locked
            for activity in seen:
                if notes.marked_id(activity.note) == touch.id:
                    activities.recognise(unit, lead, touch, activity)
            for activity in activities.unowned(unit, seen, touch.channel):
                if touch.is_open:
                    activities.adopt(unit, lead, touch.channel, activity, "found")
                elif (
                    touch.activity_id is None and (due_day(activity, self.policy) or unit.today) <= unit.today
                ):
                    activities.own(touch, activity, self.policy)
                    touches.save(unit.tx, touch)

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

    def _remember(self, written: Touch, activity: Activity) -> None:
        with self.context.unit() as unit:
            if (locked := touches.lock_with_lead(unit.tx, written.id)) is None:
                return
            lead, touch = locked
            if touch.activity_id not in (None, activity.id):
                activities.recognise(unit, lead, touch, activity)
                return
            # The answer shows the whole activity, so what differs from our write is someone's edit.
            touch.activity_due_date = written.due_date
            activities.follow_edit(unit, lead, touch, activity)
