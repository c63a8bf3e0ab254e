"""Adopting every open activity of our types, also those of people whom no ignition has enrolled."""

from collections import Counter
from collections.abc import Sequence
from time import monotonic

from pydantic import Field, StrictBool

from infinito.nurture.cadence import booking
from infinito.nurture.context import Context, Unit
from infinito.nurture.crm import activities, consent_field, people
from infinito.nurture.ignition import refusals
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.placement import Planner
from infinito.nurture.shapes import Input, Output
from infinito.nurture.store import checkpoints, leads, takeover, touches
from infinito.nurture.takeover.crm_reading import reading
from infinito.providers.pipedrive import Activity
from infinito.runtime.problems import Conflict
from infinito.sending.channels import Channel

PATIENCE_SECONDS = 20  # API Gateway waits for 30
_AMONG_PEOPLE = "people:"  # starts the cursor while the refusals are being read


class Step(Input):
    cursor: str | None = Field(None, max_length=2000)
    """From the last answer."""
    dry_run: StrictBool = False


class Adoption(Output):
    """Of one page. Activities that a touch already owns are not counted."""

    adopted: int = 0
    rescheduled: int = 0
    """Of those adopted: overdue, too soon after the last contact, or on a day that is full."""
    duplicates: int = 0
    stopped: int = 0
    """Closed with the cause: no address, no consent, Junk, or a twin has the cadence."""
    passed_over: int = 0
    """Of nobody, or of a person who is deleted, erased or unreadable."""
    cursor: str | None = None
    finished: bool = False


def take_in(context: Context, step: Step, operator: str) -> Adoption:
    deadline = monotonic() + PATIENCE_SECONDS
    with context.unit() as unit:
        policy, read_at = unit.policy, unit.now
        if checkpoints.get(unit.tx, "done_activities") is None:
            raise Conflict("Past contacts are not known yet. Run `infinito ignite` first; a dry run will do.")
    with reading(context, policy, Urgency.SPARE) as crm:
        consent_field.verify(context, crm, policy)
        is_among_people = (step.cursor or "").startswith(_AMONG_PEOPLE)
        people_cursor = (step.cursor or "").removeprefix(_AMONG_PEOPLE) if is_among_people else None
        while not step.dry_run and not refusals.are_read(context):
            people_cursor = refusals.read_page(context, crm, policy, people_cursor or None)
            if monotonic() > deadline:
                return Adoption(cursor=_AMONG_PEOPLE + (people_cursor or ""))
        page = crm.activities(done=False, cursor=None if is_among_people else step.cursor)
        with context.unit() as unit:
            found = _by_person(unit, page.items)
        persons = crm.persons_by_ids(filter(None, found)).items
        fresh = {lead.person_id: lead for _, lead in people.read(context, crm, policy, persons, read_at)}

    counts = Counter(passed_over=sum(len(own) for id_, own in found.items() if id_ not in fresh))
    with context.unit() as unit:
        planners = {channel: booking.planner_for(unit, channel) for channel in Channel}
    is_cut_short = False
    for person_id in filter(fresh.__contains__, found):
        # What is adopted is not found again, so the same page goes on from here. A dry run cannot.
        has_advanced = not step.dry_run and counts.total() > counts["passed_over"]
        if is_cut_short := has_advanced and monotonic() > deadline:
            break
        with context.unit() as unit, unit.tx.savepoint(undo=step.dry_run):
            counts += _adopt(unit, fresh[person_id], found[person_id], planners)

    if not step.dry_run and counts.total() > counts["passed_over"]:
        with context.unit() as unit:
            unit.record_change(operator, "import.activities", "leads", **counts)
    if is_cut_short:
        # The page comes again, and those passed over with it.
        return Adoption.model_validate({**counts, "passed_over": 0, "cursor": step.cursor})
    return Adoption.model_validate({**counts, "cursor": page.next_cursor, "finished": not page.next_cursor})


def _by_person(unit: Unit, open_activities: Sequence[Activity]) -> dict[int, list[tuple[Channel, Activity]]]:
    """Group the unowned activities by person, soonest first. Those of nobody are under 0."""
    closing = takeover.activities_being_closed(unit.tx, [activity.id for activity in open_activities])
    found: dict[int, list[tuple[Channel, Activity]]] = {}
    for channel in Channel:
        for activity in activities.unowned(unit, open_activities, channel):
            if activity.id not in closing:
                found.setdefault(activity.person_id or 0, []).append((channel, activity))
    return found


def _adopt(
    unit: Unit, fresh: Lead, own: Sequence[tuple[Channel, Activity]], planners: dict[Channel, Planner]
) -> Counter[str]:
    lead = leads.lock_or_add(unit.tx, fresh.person_id)
    people.absorb(unit, lead, fresh)
    if lead.status != "present":
        return Counter(passed_over=len(own))
    counts = Counter[str]()
    for channel, activity in own:
        activities.adopt(unit, lead, channel, activity, "found", planners[channel])
        touch = touches.owning_activity(unit.tx, activity.id)
        is_duplicate = touch is None and touches.lock_open(unit.tx, lead.person_id, channel)
        counts["duplicates" if is_duplicate else "adopted" if touch and touch.is_open else "stopped"] += 1
        counts["rescheduled"] += bool(touch and touch.is_open and touch.due_date != touch.activity_due_date)
    return counts
