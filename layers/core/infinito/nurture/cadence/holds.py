"""Holding both of a lead's channels until a day, through whichever twin has their cadences."""

from datetime import date

from infinito.nurture.cadence.aligning import align
from infinito.nurture.context import Unit
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import leads, refreshes


def hold(unit: Unit, lead: Lead, until: date, *, by: str) -> None:
    """Hold a locked lead's touches until a day."""
    unit.note(lead.person_id, "held", Reason.HELD, until=until, by=by)
    _set(unit, lead, until)


def resume(unit: Unit, lead: Lead, *, by: str) -> None:
    unit.note(lead.person_id, "resumed", by=by)
    _set(unit, lead, None)


def _set(unit: Unit, lead: Lead, until: date | None) -> None:
    lead.held_until = until
    leads.save(unit.tx, lead)
    align(unit, lead)
    refreshes.add_for_twins(unit.tx, [lead.email_hash, lead.phone_hash], [lead.person_id], unit.now)
