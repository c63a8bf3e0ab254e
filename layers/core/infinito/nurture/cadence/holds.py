"""Holding both of a lead's channels until a day. The caller holds the lead's lock."""

from datetime import date

from infinito.nurture.cadence import booking
from infinito.nurture.cadence.aligning import align
from infinito.nurture.context import Unit
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.placement import Placement
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import enrolments, leads, timeline, touches
from infinito.sending.channels import Channel


def hold(unit: Unit, lead: Lead, until: date, *, by: str) -> None:
    """Touches that were due sooner move, so that their activities show the salesperson the truth."""
    lead.held_until = until
    leads.save(unit.tx, lead)
    timeline.add(unit.tx, [timeline.entry(lead.person_id, unit.now, "held", Reason.HELD, until=until, by=by)])
    day = unit.calendar.roll(until)
    for channel in Channel:
        touch = touches.lock_open(unit.tx, lead.person_id, channel)
        if touch and touch.is_changeable and touch.due_date < day:
            booking.move(unit, touch, Placement(day, takes_slot=False), Reason.HELD)


def resume(unit: Unit, lead: Lead, *, by: str) -> None:
    lead.held_until = None
    leads.save(unit.tx, lead)
    timeline.add(unit.tx, [timeline.entry(lead.person_id, unit.now, "resumed", by=by)])
    first_day = unit.calendar.first_bookable_day(unit.now)
    for channel, enrolment in enrolments.of_lead(unit.tx, lead.person_id).items():
        touch = touches.lock_open(unit.tx, lead.person_id, channel)
        if touch and touch.is_changeable and touch.reason is Reason.HELD:
            facts = enrolments.address_facts(unit.tx, lead, channel)
            day = max(first_day, booking.earliest_for(unit, lead, enrolment, facts) or first_day)
            booking.move(unit, touch, Placement(day, takes_slot=False), Reason.REBOOKED)
    align(unit, lead)
