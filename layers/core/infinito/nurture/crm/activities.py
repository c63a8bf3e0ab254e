"""Following what people do to activities. The activity is the salesperson's handle on a touch."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from infinito.nurture.cadence import booking
from infinito.nurture.context import Unit
from infinito.nurture.crm import notes
from infinito.nurture.crm.profiles import due_day
from infinito.nurture.rules.eligibility import stop_reason
from infinito.nurture.rules.lead import Enrolment, Lead
from infinito.nurture.rules.placement import Placement, Planner
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import LEASE, State, Touch
from infinito.nurture.store import enrolments, outbox, refreshes, timeline, touches
from infinito.providers.pipedrive import Activity
from infinito.sending.channels import Channel

# A salesperson's date stands. The date of an activity that we merely came across never hastens a touch.
Origin = Literal["made_now", "found"]
# The loss of the activity is known already, or says nothing about what a salesperson wants.
_LOSS_EXPLAINED = (Reason.ACTIVITY_DELETED, Reason.DELETED, Reason.MERGED, Reason.ERASED)


def own(touch: Touch, activity: Activity, policy: Policy) -> None:
    """Remember the activity as it is now, so that only a later difference reads as someone's edit."""
    if touch.is_open or not activity.done:  # once we complete it, the note holds our own text too
        touch.activity_note = notes.without_marker(activity.note)
    touch.activity_id, touch.activity_type, touch.activity_done = activity.id, activity.type, activity.done
    touch.activity_due_date, touch.activity_updated_at = due_day(activity, policy), activity.updated_at


def is_as_seen(touch: Touch, activity: Activity, policy: Policy) -> bool:
    same_note = activity.done or notes.without_marker(activity.note) == touch.activity_note
    seen = (touch.activity_done, touch.activity_due_date) == (activity.done, due_day(activity, policy))
    return same_note and seen and still_serves(touch, activity)


def still_serves(touch: Touch, activity: Activity | None) -> bool:
    """Return whether the activity is still there, for the touch's person and type."""
    wanted = (touch.person_id, touch.activity_type)
    return activity is not None and (activity.person_id, activity.type) == wanted


def heeds_loss(touch: Touch) -> bool:
    """Return whether losing its activity can be a stop: it is open, or ended unsent and left that open."""
    is_left_open = touch.claimed_at is None and not touch.activity_done
    return touch.is_open or (is_left_open and touch.reason not in _LOSS_EXPLAINED)


def follow_edit(unit: Unit, lead: Lead, touch: Touch, activity: Activity) -> None:
    """Completing the activity skips the touch, and moving it moves the touch, until that is being sent."""
    if touch.activity_updated_at and activity.updated_at < touch.activity_updated_at:
        return
    day = due_day(activity, unit.policy)
    moved = day != touch.activity_due_date and day != touch.due_date
    reopened, day_before = touch.activity_done and not activity.done, touch.activity_due_date
    own(touch, activity, unit.policy)
    if touch.state is State.SENDING and (activity.done or moved):
        # Should the send be put off, the next try reads the activity and finds the edit still new.
        touch.crm_read_at, touch.activity_due_date = None, day_before
    if touch.is_changeable and activity.done:
        booking.close(unit, lead, touch, State.SKIPPED, Reason.CLOSED_BY_HAND)
    elif touch.is_changeable and moved and day:
        booking.move_by_hand(unit, touch, day, Reason.MOVED_BY_HAND)
    else:
        touches.save(unit.tx, touch)
        if reopened and not touch.is_open:  # left open, it would promise a message that never comes
            outbox.queue_activity(unit.tx, touch, unit.now)


def follow_loss(unit: Unit, lead: Lead, touch: Touch, open_activities: Sequence[Activity]) -> None:
    """Stop the channel of a touch whose activity is gone, unless an open twin of that survives."""
    if not heeds_loss(touch):
        return
    if touch.state is State.SENDING:
        touch.crm_read_at = None  # should the send be put off, the next try reads the activity
        touches.save(unit.tx, touch)
    elif not touch.is_open:
        _follow_late_loss(unit, lead, touch, open_activities)
    elif twins := unowned(unit, open_activities, touch.channel):
        _attach(unit, touch, twins[0], "made_now")
    else:
        booking.close(unit, lead, touch, State.CANCELLED, Reason.ACTIVITY_DELETED)


def _follow_late_loss(unit: Unit, lead: Lead, touch: Touch, open_activities: Sequence[Activity]) -> None:
    """Stop the channel for a touch that ended for another reason before we learnt of the loss."""
    tx, channel = unit.tx, touch.channel
    touch.activity_done = True  # so that the loss counts once
    touches.save(tx, touch)
    ended = [t.id for t in touches.of_lead(tx, lead.person_id) if t.channel is channel and not t.is_open]
    # The next touch may have adopted a twin already, so only our marker rules one out.
    type_key = unit.policy.pipedrive.activity_types.of(channel)
    has_twin = any(a.type == type_key and not notes.marked_id(a.note) for a in open_activities)
    if lead.status != "present" or has_twin or ended[-1] != touch.id:
        return
    enrolment = enrolments.of_lead(tx, lead.person_id)[channel]
    enrolment.chosen_on = None
    stop_channel(unit, lead, enrolment)


def stop_channel(unit: Unit, lead: Lead, enrolment: Enrolment) -> None:
    """Stop a channel for the deletion of an activity that is not its open touch's."""
    touch = touches.lock_open(unit.tx, lead.person_id, enrolment.channel)
    if touch is None:
        booking.stop(unit, lead, enrolment, Reason.ACTIVITY_DELETED)
    elif touch.is_changeable:
        booking.close(unit, lead, touch, State.CANCELLED, Reason.ACTIVITY_DELETED)
        outbox.queue_activity(unit.tx, touch, unit.now)  # its own activity is still there
    else:  # until the send has its outcome; no touch of the lead passes the gate before this is applied
        refreshes.add(unit.tx, "alignment", lead.person_id, unit.now + LEASE, stop=enrolment.channel)


def unowned(unit: Unit, activities: Sequence[Activity], channel: Channel) -> list[Activity]:
    """Return the open ones of this channel's type that no touch owns or has marked, soonest first."""
    type_key = unit.policy.pipedrive.activity_types.of(channel)
    candidates = [activity for activity in activities if activity.type == type_key and not activity.done]
    owned = touches.owning_activities(unit.tx, [activity.id for activity in candidates]) if candidates else {}
    free = (a for a in candidates if a.id not in owned and marked_touch(unit, a) is None)
    return sorted(free, key=lambda activity: (activity.due_date or date.max, activity.id))


def marked_touch(unit: Unit, activity: Activity) -> Touch | None:
    touch_id = notes.marked_id(activity.note)
    return touches.find(unit.tx, touch_id) if touch_id else None


def recognise(unit: Unit, lead: Lead, touch: Touch, activity: Activity) -> None:
    """Give the touch an activity that bears its marker, or close that if it was made twice."""
    if touch.activity_id is None:
        own(touch, activity, unit.policy)
        follow_edit(unit, lead, touch, activity)
    elif touch.activity_id != activity.id and not activity.done:
        outbox.queue_duplicate(unit.tx, lead.person_id, activity.id, unit.now)


def adopt(
    unit: Unit,
    lead: Lead,
    channel: Channel,
    activity: Activity,
    origin: Origin,
    planner: Planner | None = None,
) -> None:
    """Give an open activity of our type, which no touch owns, to the lead's open touch or to a new one."""
    if lead.status != "present" or touches.owning_activity(unit.tx, activity.id):
        return
    is_overdue = (due_day(activity, unit.policy) or date.min) < unit.today
    if is_overdue and unit.calendar.today(activity.added_at) < unit.today:
        origin = "found"  # some edit brought it to light, and nobody chose today for it
    touch = touches.lock_open(unit.tx, lead.person_id, channel)
    if touch is None:
        _book_for(unit, lead, channel, activity, origin, planner)
    elif touch.activity_id is not None:
        outbox.queue_duplicate(unit.tx, lead.person_id, activity.id, unit.now)
    elif touch.is_changeable:
        _attach(unit, touch, activity, origin)
    else:  # once the send has its outcome, the next touch can have it
        refreshes.add(unit.tx, "activities", lead.person_id, unit.now + LEASE)


def _attach(unit: Unit, touch: Touch, activity: Activity, origin: Origin) -> None:
    own(touch, activity, unit.policy)
    unit.note(touch.person_id, "activity_adopted", channel=touch.channel, activity_id=activity.id)
    day = touch.activity_due_date
    if day and day != touch.due_date and day >= (unit.today if origin == "made_now" else touch.due_date):
        if origin == "made_now":
            booking.move_by_hand(unit, touch, day, Reason.ACTIVITY_ADOPTED)
        else:
            booking.move(unit, touch, Placement(day, takes_slot=False), Reason.ACTIVITY_ADOPTED)
        return
    touches.save(unit.tx, touch)
    if day != touch.due_date:
        outbox.queue_activity(unit.tx, touch, unit.now)


def _book_for(
    unit: Unit, lead: Lead, channel: Channel, activity: Activity, origin: Origin, planner: Planner | None
) -> None:
    tx = unit.tx
    booking.refresh_cluster(unit, lead)
    facts = enrolments.address_facts(tx, lead, channel)
    enrolment = enrolments.of_lead(tx, lead.person_id).get(channel)
    enrolment = enrolment or Enrolment(person_id=lead.person_id, channel=channel, reason=None)
    is_stopped = origin == "found" and enrolment.reason is Reason.ACTIVITY_DELETED
    if is_stopped and timeline.stopped_since(tx, lead.person_id, channel, activity.added_at):
        return  # only a later activity, or an ignition, lifts a salesperson's stop
    obstacle = stop_reason(lead, lead.cluster, channel, facts, unit.policy.cadence)

    placement = Placement(due_day(activity, unit.policy) or unit.today, takes_slot=False)
    if origin == "found" and not obstacle:
        planner = planner or booking.planner_for(unit, channel)
        day = max(placement.day, booking.earliest_for(unit, lead, enrolment, facts) or date.min)
        placement = (day >= unit.today and planner.place(day)) or planner.spread()

    touch = booking.new_touch(unit, lead, enrolment, placement, Reason.ACTIVITY_ADOPTED)
    own(touch, activity, unit.policy)
    enrolment.reason = enrolment.not_before = None
    if origin == "made_now":
        enrolment.chosen_on = placement.day
    booking.save_enrolment(unit, lead, enrolment, holds_address=obstacle is None)
    touches.add(tx, touch, unit.now)
    if obstacle:
        booking.close(unit, lead, touch, State.CANCELLED, obstacle)
    elif touch.activity_due_date != touch.due_date:
        outbox.queue_activity(tx, touch, unit.now)
