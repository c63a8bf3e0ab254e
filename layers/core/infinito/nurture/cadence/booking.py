"""The steps of a cadence. The caller holds the lead's lock and the touch's."""

from collections.abc import Sequence
from datetime import date

from infinito.nurture.context import Unit
from infinito.nurture.rules.cadence import every, interval_of, next_kind
from infinito.nurture.rules.channel_gap import GIVES_WAY, clear_day
from infinito.nurture.rules.clusters import cluster_of, priority_of
from infinito.nurture.rules.eligibility import AddressFacts, stop_reason
from infinito.nurture.rules.lead import Enrolment, Lead
from infinito.nurture.rules.placement import Placement, Planner, earliest_day
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.touch import State, Touch
from infinito.nurture.store import (
    content_uses,
    enrolments,
    leads,
    outbox,
    refreshes,
    senders,
    touches,
    workload,
)
from infinito.sending.channels import Channel


def close(unit: Unit, lead: Lead, touch: Touch, state: State, reason: Reason, **detail: object) -> None:
    """End a touch, and in the same transaction book the next one or record why there is none."""
    tx, now = unit.tx, unit.now
    touch.state, touch.reason, touch.closed_at = state, reason, now
    touch.next_look_at = touch.released_on = touch.lease_token = None
    touches.save_decision(tx, touch, now, **detail)
    if touch.content_id and state not in (State.SENT, State.UNKNOWN):
        content_uses.free(tx, lead.person_id, touch.id)
    if reason is not Reason.ACTIVITY_DELETED and not (touch.activity_done and state is State.SKIPPED):
        outbox.queue_activity(tx, touch, now)

    enrolment = enrolments.of_lead(tx, lead.person_id)[touch.channel]
    if state is not State.CANCELLED or reason is Reason.ACTIVITY_DELETED:
        enrolment.chosen_on = None
    if state is State.CANCELLED:
        stop(unit, lead, enrolment, reason, announce=False)
        return
    enrolment.last_turn_on, enrolment.last_kind = unit.today, touch.kind
    refresh_cluster(unit, lead)
    facts = enrolments.address_facts(tx, lead, touch.channel)
    if obstacle := stop_reason(lead, lead.cluster, touch.channel, facts, unit.policy.cadence):
        stop(unit, lead, enrolment, obstacle)
        return
    day = earliest_for(unit, lead, enrolment, facts)
    assert day is not None
    is_held = facts.held_until and day == unit.calendar.roll(facts.held_until)
    why = Reason.HELD if is_held else Reason.NEXT_IN_CADENCE
    if touch.channel is GIVES_WAY:
        day = clear_day(day, [facts.other_due_on], unit.policy.cadence.channel_gap_days, unit.calendar)
    book(unit, lead, enrolment, Placement(day, takes_slot=False), why)


def book(unit: Unit, lead: Lead, enrolment: Enrolment, placement: Placement, reason: Reason) -> None:
    touch = new_touch(unit, lead, enrolment, placement, reason)
    enrolment.reason = enrolment.not_before = None
    save_enrolment(unit, lead, enrolment, holds_address=True)
    touches.add(unit.tx, touch, unit.now)
    outbox.queue_activity(unit.tx, touch, unit.now)


def new_touch(unit: Unit, lead: Lead, enrolment: Enrolment, placement: Placement, reason: Reason) -> Touch:
    return Touch(
        person_id=lead.person_id,
        channel=enrolment.channel,
        kind=next_kind(lead, lead.cluster, enrolment.last_kind, unit.policy.cadence),
        cluster=lead.cluster,
        reason=reason,
        due_date=placement.day,
        slot_on=placement.day if placement.takes_slot else None,
        created_at=unit.now,
        next_look_at=unit.calendar.opening(placement.day),
    )


def move(unit: Unit, touch: Touch, placement: Placement, reason: Reason) -> None:
    """Give a touch that is not being sent another day. A worker that holds it loses its lease."""
    touch.due_date, touch.slot_on = placement.day, placement.day if placement.takes_slot else None
    touch.reason, touch.released_on, touch.lease_token = reason, None, None
    if touch.state is State.COMPOSING:
        touch.state = State.SCHEDULED
    if touch.state is not State.REVIEW:
        touch.next_look_at = unit.calendar.opening(placement.day)
    touches.save_decision(unit.tx, touch, unit.now, due_date=placement.day)
    if touch.activity_due_date != placement.day:
        outbox.queue_activity(unit.tx, touch, unit.now)


def move_by_hand(unit: Unit, touch: Touch, day: date, reason: Reason) -> None:
    """Move a touch to a chosen day, which the enrolment keeps through a hold, a merge or an obstacle."""
    enrolments.note_chosen_day(unit.tx, touch.person_id, touch.channel, day)
    move(unit, touch, Placement(day, takes_slot=False), reason)


def postpone(unit: Unit, lead: Lead, enrolment: Enrolment, touch: Touch) -> None:
    """Keep the touch a whole interval away from a later contact that has come to light."""
    earliest = earliest_for(unit, lead, enrolment, enrolments.address_facts(unit.tx, lead, touch.channel))
    if earliest and touch.due_date < earliest and touch.due_date != enrolment.chosen_on:
        move(unit, touch, Placement(earliest, takes_slot=False), Reason.REBOOKED)


def keep_to_chosen_frequency(unit: Unit, lead: Lead, channel: Channel) -> None:
    """Postpone the open touch to the interval that the person chose, even from a salesperson's day."""
    touch = touches.lock_open(unit.tx, lead.person_id, channel)
    if touch and touch.is_changeable:
        enrolment = enrolments.of_lead(unit.tx, lead.person_id)[channel]
        day = _earliest_by_choice(unit, enrolment, enrolments.address_facts(unit.tx, lead, channel))
        if day and touch.due_date < day:
            move(unit, touch, Placement(day, takes_slot=False), Reason.REBOOKED)


def stop(unit: Unit, lead: Lead, enrolment: Enrolment, reason: Reason, *, announce: bool = True) -> None:
    """Record why this channel has no open touch."""
    if announce and enrolment.reason is not reason:
        unit.note(lead.person_id, "stopped", reason, enrolment.channel)
    enrolment.reason, enrolment.not_before = reason, None
    # A salesperson stopped the messages to this address, so a twin must not take them over.
    keeps = reason is Reason.ACTIVITY_DELETED and enrolment.address_hash == lead.address_hash(
        enrolment.channel
    )
    save_enrolment(unit, lead, enrolment, holds_address=keeps)


def save_enrolment(unit: Unit, lead: Lead, enrolment: Enrolment, *, holds_address: bool) -> None:
    held_before = enrolment.address_hash
    enrolment.address_hash = lead.address_hash(enrolment.channel) if holds_address else None
    enrolment.priority = priority_of(lead.cluster)
    enrolment.next_kind = next_kind(lead, lead.cluster, enrolment.last_kind, unit.policy.cadence)
    enrolments.save(unit.tx, enrolment)
    if held_before and held_before != enrolment.address_hash:
        refreshes.add_for_twins(unit.tx, [held_before], [lead.person_id], unit.now)


def refresh_cluster(unit: Unit, lead: Lead) -> None:
    cluster = cluster_of(lead, unit.today, unit.policy.cadence) if lead.status == "present" else None
    if cluster != lead.cluster:
        unit.note(lead.person_id, "cluster_changed", before=lead.cluster, after=cluster)
        lead.cluster = cluster
        leads.save(unit.tx, lead)


def earliest_for(unit: Unit, lead: Lead, enrolment: Enrolment, facts: AddressFacts) -> date | None:
    interval = interval_of(lead, lead.cluster, enrolment.channel, unit.policy.cadence)
    by_choice = _earliest_by_choice(unit, enrolment, facts)
    limits = (facts.held_until, enrolment.chosen_on, facts.twin_chosen_on, by_choice)
    not_before = max(filter(None, limits), default=None)
    return earliest_day(_turns(enrolment, facts), not_before, interval, unit.calendar)


def _earliest_by_choice(unit: Unit, enrolment: Enrolment, facts: AddressFacts) -> date | None:
    if not facts.chosen_frequency:
        return None
    chosen = every(facts.chosen_frequency, unit.policy.cadence)
    return earliest_day(_turns(enrolment, facts), None, chosen, unit.calendar)


def _turns(enrolment: Enrolment, facts: AddressFacts) -> tuple[date | None, ...]:
    return enrolment.last_turn_on, facts.twin_last_turn_on, facts.last_claimed_on, facts.last_outside_on


def planner_for(unit: Unit, channel: Channel, pool: Sequence[Sender] | None = None) -> Planner:
    """Return a planner over the days as they are booked, with today's senders unless others are given."""
    first_day = unit.calendar.first_bookable_day(unit.now)
    loads = workload.day_loads(unit.tx, channel, first_day)
    return Planner(channel, first_day, loads, senders.pool(unit.tx) if pool is None else pool, unit.policy)
