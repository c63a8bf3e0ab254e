"""Bringing a lead's cadences in line with what is now known about it. The caller holds the lead's lock."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import date

from infinito.nurture.cadence import booking
from infinito.nurture.context import Unit
from infinito.nurture.rules.cadence import next_kind
from infinito.nurture.rules.eligibility import AddressFacts, stop_reason
from infinito.nurture.rules.lead import Enrolment, Lead
from infinito.nurture.rules.placement import Placement
from infinito.nurture.rules.reasons import OPT_OUTS, Reason
from infinito.nurture.rules.rebooking import Booking, Move, new_place
from infinito.nurture.rules.touch import Kind, State, Touch
from infinito.nurture.store import enrolments, outbox, refreshes, touches
from infinito.sending.channels import Channel


def align(
    unit: Unit,
    lead: Lead,
    *,
    rebook: Collection[Channel] = (),
    planned: Mapping[Channel, Move] | None = None,
) -> None:
    """Stop what must stop, and book what may go again. Open touches on the `rebook` channels move.

    `planned` are the moves that a rebooking has worked out for this lead.
    """
    booking.refresh_cluster(unit, lead)
    enrolled = enrolments.of_lead(unit.tx, lead.person_id)
    for channel in Channel:
        facts = enrolments.address_facts(unit.tx, lead, channel)
        if owes_crm_an_opt_out(lead, channel, facts):
            outbox.queue_consent(unit.tx, lead.person_id, channel, unit.now)
        if channel in enrolled:
            cadence = _Cadence(unit, lead, enrolled[channel], facts, (planned or {}).get(channel))
            cadence.align(rebook=channel in rebook)


def enrol(unit: Unit, lead: Lead, *, restart: bool = True) -> list[Enrolment]:
    """Put the lead's missing cadences on the waiting list, and return them.

    With `restart`, those that a deleted activity stopped count as missing, and a twin's stop is ignored.
    """
    booking.refresh_cluster(unit, lead)
    enrolled, made = enrolments.of_lead(unit.tx, lead.person_id), []
    for channel in Channel:
        enrolment = enrolled.get(channel)
        if enrolment and not (restart and enrolment.reason is Reason.ACTIVITY_DELETED):
            continue
        facts = enrolments.address_facts(unit.tx, lead, channel)
        enrolment = enrolment or Enrolment(person_id=lead.person_id, channel=channel, reason=None)
        obstacle = stop_reason(lead, lead.cluster, channel, facts, unit.policy.cadence)
        is_stopped = not restart and inherits_a_stop(facts)
        enrolment.reason = Reason.ACTIVITY_DELETED if is_stopped else obstacle or Reason.WAITING_FOR_SLOT
        enrolment.not_before = None if is_stopped else booking.earliest_for(unit, lead, enrolment, facts)
        booking.save_enrolment(unit, lead, enrolment, holds_address=is_stopped or obstacle is None)
        unit.note(lead.person_id, "enrolled", enrolment.reason, channel)
        made.append(enrolment)
    return made


def inherits_a_stop(facts: AddressFacts) -> bool:
    """Return whether a salesperson stopped the address through a twin who no longer holds it.

    That outranks any obstacle, whose end would otherwise start the cadence.
    """
    return facts.stopped_by_twin and not facts.held_by_twin


def owes_crm_an_opt_out(lead: Lead, channel: Channel, facts: AddressFacts) -> bool:
    """Return whether the CRM allows an address that has opted out: no edit or merge lifts that."""
    allowed = lead.status == "present" and lead.consent.allows(channel)
    return allowed and facts.suppression in OPT_OUTS and not facts.refusal_pending


class _Cadence:
    def __init__(
        self, unit: Unit, lead: Lead, enrolment: Enrolment, facts: AddressFacts, planned: Move | None
    ) -> None:
        self.unit, self.lead, self.enrolment, self.facts = unit, lead, enrolment, facts
        self._stored = replace(enrolment)
        self._planned = planned

    def align(self, *, rebook: bool) -> None:
        unit, lead, enrolment = self.unit, self.lead, self.enrolment
        touch = touches.lock_open(unit.tx, lead.person_id, enrolment.channel)
        if touch and not touch.is_changeable:
            return  # closing it will look at all of this
        obstacle = stop_reason(lead, lead.cluster, enrolment.channel, self.facts, unit.policy.cadence)
        if touch and obstacle:
            booking.close(unit, lead, touch, State.CANCELLED, obstacle)
            return
        contacted_outside = self._take_outside_turn()
        if touch:
            self._keep(touch, rebook=rebook, contacted_outside=contacted_outside)
        elif enrolment.reason is Reason.ACTIVITY_DELETED:
            holds = lead.status == "present" and not self.facts.held_by_twin
            booking.save_enrolment(unit, lead, enrolment, holds_address=holds)
        elif obstacle:
            if obstacle is not enrolment.reason or enrolment != self._stored:
                booking.stop(unit, lead, enrolment, obstacle)
        elif enrolment.reason is Reason.DUPLICATE_ADDRESS and self.facts.stopped_by_twin:
            enrolment.address_hash = lead.address_hash(enrolment.channel)
            booking.stop(unit, lead, enrolment, Reason.ACTIVITY_DELETED)
        else:
            self._resume()

    def _take_outside_turn(self) -> bool:
        """Count as a contact a done activity of our type that no touch owns: n8n's, or a salesperson's."""
        done_on, enrolment = self.facts.last_outside_on, self.enrolment
        if done_on is None or done_on <= (enrolment.last_turn_on or date.min):
            return False
        enrolment.last_turn_on, enrolment.last_kind = done_on, enrolment.last_kind or Kind.NURTURE
        if enrolment.chosen_on and enrolment.chosen_on <= done_on:
            enrolment.chosen_on = None  # that was the contact for which the day had been chosen
        if self.facts.held_by_twin:
            address_hash = self.lead.address_hash(enrolment.channel)
            refreshes.add_for_twins(self.unit.tx, [address_hash], [self.lead.person_id], self.unit.now)
        return True

    def _keep(self, touch: Touch, *, rebook: bool, contacted_outside: bool) -> None:
        unit, lead, enrolment = self.unit, self.lead, self.enrolment
        has_new_address = enrolment.address_hash != lead.address_hash(enrolment.channel)
        if enrolment != self._stored or has_new_address:
            booking.save_enrolment(unit, lead, enrolment, holds_address=True)
        if touch.state is State.SCHEDULED:
            self._refresh_kind(touch)
        earliest, planned = self._earliest(), self._planned
        if planned and planned.placement and planned.from_day == touch.due_date:
            self._move(touch, planned.placement)
            contacted_outside |= touch.due_date < (earliest or date.min)  # since the plan was made
        self._follow_hold(touch)

        if earliest is None:
            return
        booked = Booking(
            lead.person_id, earliest, touch.due_date, touch.state, touch.reason, chosen_on=enrolment.chosen_on
        )
        if rebook and not booked.is_fixed:
            planner = booking.planner_for(unit, enrolment.channel)
            planner.lift(touch.due_date)
            self._move(touch, new_place(booked, planner))
        elif contacted_outside or has_new_address:
            booking.postpone(unit, lead, enrolment, touch)

    def _move(self, touch: Touch, placement: Placement) -> None:
        if placement.day != touch.due_date:
            is_held = touch.reason is Reason.HELD and (self.facts.held_until or date.min) > self.unit.today
            booking.move(self.unit, touch, placement, Reason.HELD if is_held else Reason.REBOOKED)

    def _follow_hold(self, touch: Touch) -> None:
        """Move the touch with a hold's beginning and end, so that its activity shows the truth."""
        unit, held_until = self.unit, self.facts.held_until
        is_held = held_until is not None and held_until > unit.today
        if touch.reason is Reason.HELD or (held_until and is_held and touch.due_date < held_until):
            day = max(unit.calendar.first_bookable_day(unit.now), self._earliest() or date.min)
            if day < touch.due_date or (is_held and day > touch.due_date):
                booking.move(
                    unit, touch, Placement(day, takes_slot=False), Reason.HELD if is_held else Reason.REBOOKED
                )

    def _refresh_kind(self, touch: Touch) -> None:
        unit, lead = self.unit, self.lead
        kind = next_kind(lead, lead.cluster, self.enrolment.last_kind, unit.policy.cadence)
        if (touch.kind, touch.cluster) != (kind, lead.cluster):
            touch.kind, touch.cluster = kind, lead.cluster
            touches.save(unit.tx, touch)

    def _resume(self) -> None:
        unit, lead, enrolment = self.unit, self.lead, self.enrolment
        earliest = self._earliest()
        was_waiting = enrolment.reason is Reason.WAITING_FOR_SLOT
        if not was_waiting:
            if placement := self._place(earliest):
                reason = Reason.REBOOKED if earliest else Reason.FIRST_TOUCH
                booking.book(unit, lead, enrolment, placement, reason)
                return
            unit.note(lead.person_id, "waiting", Reason.WAITING_FOR_SLOT, enrolment.channel)
        enrolment.reason, enrolment.not_before = Reason.WAITING_FOR_SLOT, earliest
        booking.save_enrolment(unit, lead, enrolment, holds_address=True)

    def _place(self, earliest: date | None) -> Placement | None:
        planned = self._planned
        is_too_soon = planned and planned.placement and planned.placement.day < (earliest or date.min)
        if planned and planned.from_day is None and not is_too_soon:
            return planned.placement
        return booking.planner_for(self.unit, self.enrolment.channel).place(earliest)

    def _earliest(self) -> date | None:
        return booking.earliest_for(self.unit, self.lead, self.enrolment, self.facts)
