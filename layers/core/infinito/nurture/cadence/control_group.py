"""Puts leads in an experiment's arms.

A unit is drawn when one of its leads is first given an activity or passes the gate. It enters, in either arm,
only when a message would have gone. Whoever is tied to both arms is held out, and counts where they began.
"""

from infinito.nurture.context import Unit
from infinito.nurture.rules.experiment import Experiment, draw_arm, keys_of, person_key, personal_keys
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import Touch
from infinito.nurture.store import experiments, leads
from infinito.runtime.database import Row


def needs_no_activity(unit: Unit, touch: Touch) -> bool:
    """Tell whether the touch will be held out, or was, drawing its unit if need be. No clock starts."""
    if touch.activity_id or touch.claimed_at:
        return False
    lead = leads.find(unit.tx, touch.person_id) if unit.policy.control.share else None
    if lead is None or lead.status != "present":
        return touch.reason is Reason.HELD_OUT
    return _control_unit(_settled_memberships(unit, lead)) is not None


def enter(unit: Unit, lead: Lead) -> bool:
    """Note that a message to this lead would go now, and return whether the lead is held out instead."""
    if not unit.policy.control.share:
        return False
    memberships = _settled_memberships(unit, lead)
    own = (row for row in memberships if row["key"] == person_key(lead.person_id))
    if waiting := [row["unit_id"] for row in own if row["entered_at"] is None]:
        experiments.lock_running(unit.tx)
        experiments.enter(unit.tx, waiting, unit.now)
    return _control_unit(memberships) is not None


def unite(unit: Unit, removed: Lead, survivor: Lead) -> None:
    """Carry the removed lead's unit over to the survivor of a merge. Nothing is drawn again."""
    if not (unit.policy.control.share and experiments.lock_running(unit.tx)):
        return
    theirs, ours = (experiments.memberships(unit.tx, keys_of(lead)) for lead in (removed, survivor))
    if theirs:
        _join(unit, survivor, [*ours, *theirs])


def _settled_memberships(unit: Unit, lead: Lead) -> list[Row]:
    """Return the lead's memberships, first placing any of its keys that is new. Usually one statement."""
    tx, keys = unit.tx, keys_of(lead)
    memberships = experiments.memberships(tx, keys)
    if not _is_settled(lead, memberships) and (experiment := experiments.lock_running(tx)):
        if not (memberships := experiments.memberships(tx, keys)):
            _draw(unit, experiment, lead)
            memberships = experiments.memberships(tx, keys)
        if not _is_settled(lead, memberships):
            _join(unit, lead, memberships)
            memberships = experiments.memberships(tx, keys)
    return memberships


def _draw(unit: Unit, experiment: Experiment, lead: Lead) -> None:
    """Put everyone tied to the lead in one unit: a new one, unless some of them already have theirs."""
    people = leads.find_many(unit.tx, experiments.connected_to(unit.tx, lead.person_id))
    people[lead.person_id] = lead
    keys = sorted({key for person in people.values() for key in keys_of(person)})
    known = experiments.memberships(unit.tx, keys)
    if known:
        unit_id = known[0]["unit_id"]
    else:
        unit_id = experiments.add_unit(unit.tx, experiment.id, draw_arm(experiment, min(people)))
    experiments.add_members(unit.tx, unit_id, sorted(set(keys) - {row["key"] for row in known}), unit.now)


def _join(unit: Unit, lead: Lead, memberships: list[Row]) -> None:
    """Put the lead's new keys in its closest unit, whatever the arm, and hold it out if any tie says so."""
    closest, control = memberships[0], _control_unit(memberships)
    new = _new_keys(lead, memberships)
    experiments.add_members(unit.tx, closest["unit_id"], new, unit.now)
    if control:
        placed = [*memberships, *({"key": key, "arm": closest["arm"]} for key in new)]
        experiments.add_members(unit.tx, control, _keys_to_cross(lead, placed), unit.now, crossed=True)


def _is_settled(lead: Lead, memberships: list[Row]) -> bool:
    return not (_new_keys(lead, memberships) or _keys_to_cross(lead, memberships))


def _new_keys(lead: Lead, memberships: list[Row]) -> list[str]:
    """Return the lead's keys that are in no unit yet.

    A member who changes jobs does not bring the new organisation: only the nurtured are seen doing so.
    """
    placed = {row["key"] for row in memberships}
    keys = personal_keys(lead) if person_key(lead.person_id) in placed else keys_of(lead)
    return [key for key in keys if key not in placed]


def _keys_to_cross(lead: Lead, memberships: list[Row]) -> list[str]:
    held_out = {row["key"] for row in memberships if row["arm"] == "control"}
    return [key for key in personal_keys(lead) if held_out and key not in held_out]


def _control_unit(memberships: list[Row]) -> int | None:
    return next((row["unit_id"] for row in memberships if row["arm"] == "control"), None)
