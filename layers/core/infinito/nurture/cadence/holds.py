"""Holding both of a lead's channels until a day, through whichever twin has their cadences."""

from datetime import date

from infinito.nurture.cadence.aligning import align
from infinito.nurture.context import Unit
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import leads, refreshes, timeline
from infinito.runtime.database import Row


def hold(unit: Unit, lead: Lead, until: date, *, by: str) -> None:
    """The caller holds the lead's lock."""
    _set(unit, lead, until, timeline.entry(lead.person_id, unit.now, "held", Reason.HELD, until=until, by=by))


def resume(unit: Unit, lead: Lead, *, by: str) -> None:
    _set(unit, lead, None, timeline.entry(lead.person_id, unit.now, "resumed", by=by))


def _set(unit: Unit, lead: Lead, until: date | None, entry: Row) -> None:
    lead.held_until = until
    leads.save(unit.tx, lead)
    timeline.add(unit.tx, [entry])
    align(unit, lead)
    refreshes.add_for_twins(unit.tx, [lead.email_hash, lead.phone_hash], [lead.person_id], unit.now)
