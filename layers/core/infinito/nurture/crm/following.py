"""Reads records again, and applies what has changed. Every step is safe to repeat."""

from collections.abc import Sequence
from typing import Any

from infinito.nurture.cadence.aligning import align
from infinito.nurture.context import Context
from infinito.nurture.crm import activities, notes, people
from infinito.nurture.crm.activities import Origin
from infinito.nurture.crm.profiles import done_activity
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.touch import Touch
from infinito.nurture.store import enrolments, last_activities, leads, refreshes, touches
from infinito.providers.pipedrive import Activity, Page, Person, Pipedrive
from infinito.sending.channels import Channel


class Follower:
    def __init__(self, context: Context, crm: Pipedrive, policy: Policy) -> None:
        self._context, self._crm, self._policy = context, crm, policy

    def before_touch(self, lead: Lead, touch: Touch, pending: Sequence[refreshes.Refresh]) -> None:
        """Read the touch's person and activity. When nothing has changed, that takes no transaction."""
        for merge in (refresh for refresh in pending if refresh.subject == "merge"):
            self.merge(merge.subject_id, **merge.detail)
        self.person(lead.person_id, stored=None if pending else lead, with_organization=True)
        if pending:
            realign(self._context, [lead.person_id], pending)
        if touch.activity_id is not None:
            self._owned(touch, self._crm.activity(touch.activity_id))

    def person(
        self,
        person_id: int,
        *,
        stored: Lead | None = None,
        with_organization: bool = False,
        add: bool = False,
    ) -> None:
        """Read one person. With `add`, one who is not a lead yet becomes one."""
        context, read_at = self._context, self._context.clock.now()
        person = self._crm.person(person_id)
        if person is None:
            with context.unit() as unit:
                if lead := leads.lock(unit.tx, person_id):
                    people.mark_deleted(unit, lead)
            return
        known = {person_id: stored} if stored else None
        ((stored, fresh),) = people.read(context, self._crm, self._policy, [person], read_at, known)
        if stored is None and not add:
            return
        is_named = stored and stored.organization and stored.org_id == fresh.org_id
        if with_organization and fresh.org_id and not is_named:
            fresh.organization = self._crm.organization_name(fresh.org_id) or ""
        if stored is None or fresh.organization or people.differs(stored, fresh):
            with context.unit() as unit:
                people.absorb(unit, leads.lock_or_add(unit.tx, person_id), fresh)

    def people(self, person_ids: Sequence[int]) -> None:
        """Read many people in as few calls as their number allows."""
        read_at = self._context.clock.now()
        page = self._crm.persons_by_ids(person_ids)
        people.absorb_page(self._context, self._crm, self._policy, page, read_at)
        for person_id in _left_out(person_ids, page):
            self.person(person_id)

    def merge(self, survivor_id: int, **detail: Any) -> None:
        from infinito.nurture.crm import merges  # rare, and it brings all of consent with it

        merges.apply(self._context, self._crm, self._policy, survivor_id, **detail)

    def activities_by_id(self, activity_ids: Sequence[int]) -> None:
        page = self._crm.activities_by_ids(activity_ids)
        self.activities(page.items)
        for activity_id in _left_out(activity_ids, page):
            if activity := self._crm.activity(activity_id):
                self.activities([activity])
            else:
                self.deleted_activity(activity_id)

    def deleted_activity(self, activity_id: int) -> None:
        """Apply the deletion of an activity, which a direct read has proved."""
        with self._context.unit(self._policy) as unit:
            touch = touches.owning_activity(unit.tx, activity_id)
            for recorded in last_activities.recorded(unit.tx, [activity_id]):
                refreshes.add(unit.tx, "activities", recorded.person_id, unit.now)
        if touch:
            self._owned(touch, None)

    def activities(self, seen: Sequence[Activity], origin: Origin = "made_now") -> None:
        with self._context.database.transaction() as tx:
            owners = touches.owning_activities(tx, [activity.id for activity in seen])
        others = []
        for activity in seen:
            if activity.id in owners:
                self._owned(owners[activity.id], activity)
            elif not self._marked(activity):
                others.append(activity)
        self._record_done(others)
        for activity in others:
            channel = self._policy.pipedrive.activity_types.channel_of(activity.type)
            if channel and activity.person_id and not activity.done:
                self._adopt(activity, activity.person_id, channel, origin)

    def activities_of(self, person_id: int) -> None:
        """Read all of one person's activities: the latest may have been undone, or a duplicate be open."""
        seen = every_activity(self._crm, person_id)
        done = self._done(seen)
        with self._context.database.transaction() as tx:
            last_activities.forget_others(tx, person_id, done)
        self.activities(seen, "found")
        self._refresh_recency([person_id])

    def done_activities(self, seen: Sequence[Activity]) -> None:
        """Record done activities for recency. One with a touch's marker is ours, whatever its id."""
        self._record_done([activity for activity in seen if not self._marked(activity)])

    def _record_done(self, seen: Sequence[Activity]) -> None:
        if not seen:
            return
        done = self._done(seen)
        with self._context.unit(self._policy) as unit:
            recorded = last_activities.recorded(unit.tx, [activity.id for activity in seen])
            for undone in set(recorded) - set(done):
                refreshes.add(unit.tx, "activities", undone.person_id, unit.now)
            last_activities.record(unit.tx, done)
        self._refresh_recency([activity.person_id for activity in done])

    def _refresh_recency(self, person_ids: Sequence[int]) -> None:
        with self._context.database.transaction() as tx:
            behind = last_activities.leads_behind(tx, person_ids) if person_ids else []
        people.for_each_present(self._context, behind, people.refresh_recency)

    def _done(self, seen: Sequence[Activity]) -> list[last_activities.DoneActivity]:
        from infinito.nurture.crm import task_following  # a touch never needs it

        others = task_following.without_tasks(self._context, self._policy, seen)
        contacts = (activity for activity in others if not notes.is_duplicate(activity.note))
        return [done for activity in contacts if (done := done_activity(activity, self._policy))]

    def _owned(self, touch: Touch, activity: Activity | None) -> None:
        if activity and activities.is_as_seen(touch, activity, self._policy):
            return
        if activity and activity.person_id is not None and activity.person_id != touch.person_id:
            # A merge moves activities, and its own webhook may be lost.
            self.merge(activity.person_id, removed_id=touch.person_id)
        serves = activities.still_serves(touch, activity)
        if not serves and not activities.heeds_loss(touch):
            return
        if not serves:
            self.person(touch.person_id)  # if the person is gone too, that is the reason to record
        survivors = [] if serves else every_activity(self._crm, touch.person_id, done=False)
        with self._context.unit() as unit:
            locked = touches.lock_with_lead(unit.tx, touch.id)
            if locked is None or locked[1].activity_id != touch.activity_id:
                return
            if locked[1].person_id != touch.person_id:
                return  # a merge has moved it with its activity, and has queued a read of that
            if activity and serves:
                activities.follow_edit(unit, *locked, activity)
            else:
                activities.follow_loss(unit, *locked, survivors)

    def _marked(self, activity: Activity) -> bool:
        touch_id = notes.marked_id(activity.note)
        if touch_id is None:
            return False
        with self._context.unit() as unit:
            locked = touches.lock_with_lead(unit.tx, touch_id)
            # A salesperson who copies one of our activities for someone else copies the marker too.
            if locked is None or locked[0].person_id != activity.person_id:
                return False
            activities.recognise(unit, *locked, activity)
            return True

    def _adopt(self, activity: Activity, person_id: int, channel: Channel, origin: Origin) -> None:
        with self._context.database.transaction() as tx:
            lead = leads.find(tx, person_id)
        if lead is None or lead.status in ("unread", "deleted"):
            self.person(person_id, add=True)
        with self._context.unit() as unit:
            if lead := leads.lock(unit.tx, person_id):
                activities.adopt(unit, lead, channel, activity, origin)


def realign(context: Context, person_ids: Sequence[int], pending: Sequence[refreshes.Refresh]) -> None:
    """Align leads for what their own records do not show: a twin's change, or a stop that a send held up."""
    for refresh in (refresh for refresh in pending if "stop" in refresh.detail):
        with context.unit() as unit:
            lead = leads.lock(unit.tx, leads.surviving_id(unit.tx, refresh.subject_id))
            channel = Channel(refresh.detail["stop"])
            if lead and (enrolment := enrolments.of_lead(unit.tx, lead.person_id).get(channel)):
                activities.stop_channel(unit, lead, enrolment)
            refreshes.remove(unit.tx, [refresh])  # now, or it would also cancel a later restart
    people.for_each_present(context, person_ids, align)


def _left_out(ids: Sequence[int], page: Page[Person] | Page[Activity]) -> list[int]:
    """Return the ids to ask for singly. Only "not found" proves a deletion: a list may be wrong."""
    return sorted(set(ids) - {record.id for record in page.items} - set(page.unreadable))


def every_activity(crm: Pipedrive, person_id: int, *, done: bool | None = None) -> list[Activity]:
    page = crm.activities(person_id=person_id, done=done)
    found = list(page.items)
    while page.next_cursor:
        page = crm.activities(person_id=person_id, done=done, cursor=page.next_cursor)
        found += page.items
    return found
