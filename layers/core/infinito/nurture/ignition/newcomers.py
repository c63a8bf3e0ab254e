"""Finding who has joined an ignited filter, and enrolling them or counting them as missing.

Pipedrive cannot say whether one person is in a filter, so the filter's changed people are read.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from infinito.nurture.cadence import aligning, booking
from infinito.nurture.cadence.admission import (
    ADMITTING_JOBS,
    ADOPTION_OWED,
    admit_unless_a_job_will,
    owe_adoption,
)
from infinito.nurture.context import Context, Unit
from infinito.nurture.crm import activities, people
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.crm.following import every_activity
from infinito.nurture.crm.polling import OVERLAP, SECONDS_PER_PAGE
from infinito.nurture.ignition.enrolling import adopt_found, enrol_new
from infinito.nurture.rules.clusters import COLD
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.eligibility import AddressFacts, stop_reason
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.pauses import blocking
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import checkpoints, job_list, leads, newcomers, pauses
from infinito.nurture.store.newcomers import WHOLE_BASE, IgnitedFilter
from infinito.providers.errors import Gone, ProviderError, Refused
from infinito.providers.pipedrive import Activity, Pipedrive
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log
from infinito.sending.channels import Channel

REST_AFTER_NOBODY = timedelta(minutes=30)
AT_LEAST_EVERY = timedelta(days=1)
# People also enter and leave a filter with no change to their record, as time passes or a deal is won.
WHOLE_READ_EVERY = timedelta(days=7)
# In one search. Each costs as much as a page of the account's open activities, which an adoption reads.
MOST_READ_SINGLY = 20


def look_for_newcomers(context: Context, time_left: TimeLeft) -> None:
    """Read the filters that are due, with spare tokens. The next tick goes on from the page."""
    with context.unit() as unit:
        tx, now, policy = unit.tx, unit.now, unit.policy
        due = [ignited.filter_id for ignited in newcomers.filters(tx) if _is_due(ignited, now)]
        if not due or blocking(pauses.in_force(tx, now), ["pipedrive"], now):
            return
        if job_list.any_running(tx, (*ADMITTING_JOBS, "reconciliation")):
            return
    try:
        with pipedrive(context, policy, Urgency.SPARE) as crm:
            for filter_id in due:
                while time_left() > SECONDS_PER_PAGE and _read_page(context, crm, policy, filter_id):
                    pass
    except ProviderError as error:
        log.warning("CRM step put off", extra={"step": "newcomers", "cause": str(error)})


def _is_due(ignited: IgnitedFilter, now: datetime) -> bool:
    is_wanted = ignited.is_stirred or ignited.reading or now >= ignited.read_up_to + AT_LEAST_EVERY
    return bool(is_wanted) and now >= ignited.next_look_at


def _read_page(context: Context, crm: Pipedrive, policy: Policy, filter_id: int) -> bool:
    """Deal with one page of the filter, and return whether another follows."""
    with context.unit(policy) as unit:
        if (ignited := newcomers.lock_filter(unit.tx, filter_id)) is None:
            return False
        reading, read_at = ignited.reading or _begin(unit, ignited), unit.now
    since = None if reading["is_whole"] else ignited.read_up_to - OVERLAP
    try:
        page = crm.persons(filter_id=filter_id or None, updated_since=since, cursor=reading["cursor"])
    except (Refused, Gone) as error:
        _give_up(context, filter_id, error)
        return False
    read_ids = [person.id for person in page.items]
    with context.unit(policy) as unit:
        wanted, is_owed = newcomers.not_enrolled(unit.tx, read_ids), checkpoints.get(unit.tx, ADOPTION_OWED)
    pairs = people.read(context, crm, policy, [one for one in page.items if one.id in wanted], read_at)
    older = _older(unit, ignited, [fresh for _, fresh in pairs]) if ignited.keep else []
    older_so_far = reading.get("older", 0) + len(older)
    are_few = not is_owed and older_so_far <= MOST_READ_SINGLY
    # Read first and adopted with the enrolment, so that neither a crash nor an admission can come between.
    their_open = {id_: every_activity(crm, id_, done=False) for id_ in older if are_few}

    with context.unit() as unit:
        ignited = newcomers.lock_filter(unit.tx, filter_id)
        if ignited is None or ignited.reading != reading:
            return False  # an operator, an ignition or another worker came first
        with unit.tx.savepoint(undo=not ignited.keep):
            found = _enrol(unit, ignited, pairs)
        _adopt(unit, [id_ for id_ in found if id_ in older], their_open)
        missing = [] if ignited.keep else found
        newcomers.note_missing(unit.tx, filter_id, read=read_ids, missing=missing, now=unit.now)
        ignited.reading = reading | {"cursor": page.next_cursor, "found": reading["found"] + len(found)}
        ignited.reading["older"] = older_so_far
        if page.next_cursor is None:
            _finish(unit, ignited)
        newcomers.save_filter(unit.tx, ignited)
    return page.next_cursor is not None


def _begin(unit: Unit, ignited: IgnitedFilter) -> dict[str, Any]:
    is_whole = ignited.read_whole_at is None or unit.now >= ignited.read_whole_at + WHOLE_READ_EVERY
    if is_whole and ignited.filter_id == WHOLE_BASE:
        # Only a deletion goes unseen, which matters only to the count.
        is_whole = WHOLE_BASE in newcomers.missing_by_filter(unit.tx, examples=0)
    ignited.reading = {"began": unit.now.isoformat(), "is_whole": is_whole, "cursor": None, "found": 0}
    ignited.is_stirred = False
    newcomers.save_filter(unit.tx, ignited)
    return ignited.reading


def _enrol(unit: Unit, ignited: IgnitedFilter, pairs: Sequence[tuple[Lead | None, Lead]]) -> list[int]:
    """Enrol these people, and return those who got a cadence."""
    known = {fresh.person_id: fresh for stored, fresh in pairs if stored}
    made = []
    for lead in leads.lock_many(unit.tx, list(known)):
        if lead.status not in ("erased", "merged"):
            people.absorb(unit, lead, known[lead.person_id])
            made += aligning.enrol(unit, lead, restart=False)
    made += enrol_new(unit, [fresh for stored, fresh in pairs if stored is None], restart=False)
    if ignited.filter_id == unit.policy.rollout.pilot_filter_id:
        leads.join_pilot(unit.tx, [fresh.person_id for _, fresh in pairs], ignited.filter_id)
    return sorted({enrolment.person_id for enrolment in made if enrolment.reason is Reason.WAITING_FOR_SLOT})


def _older(unit: Unit, ignited: IgnitedFilter, read: Sequence[Lead]) -> list[int]:
    """Return those who were added before the ignition, and whose own record allows a cadence.

    They may have n8n's activities. The poll has seen every activity of someone who was added later.
    """
    ignited_on, cadence = unit.calendar.today(ignited.ignited_at), unit.policy.cadence
    return [
        lead.person_id
        for lead in read
        if (lead.added_on or ignited_on) < ignited_on
        and not all(stop_reason(lead, COLD, channel, AddressFacts(), cadence) for channel in Channel)
    ]


def _adopt(unit: Unit, person_ids: Sequence[int], their_open: Mapping[int, Sequence[Activity]]) -> None:
    """Adopt these people's open activities, or leave that to a job if they were not read."""
    if not all(id_ in their_open for id_ in person_ids):
        owe_adoption(unit)
    elif seen := [activity for id_ in person_ids for activity in their_open[id_]]:
        for channel in Channel:
            planner = booking.planner_for(unit, channel)
            for activity in activities.unowned(unit, seen, channel):
                adopt_found(unit, channel, activity, planner)


def _finish(unit: Unit, ignited: IgnitedFilter) -> None:
    reading, ignited.reading, ignited.error = ignited.reading or {}, None, None
    ignited.read_up_to = datetime.fromisoformat(reading["began"])
    if reading["is_whole"]:
        ignited.read_whole_at = ignited.read_up_to
        newcomers.forget_unseen(unit.tx, ignited.filter_id, ignited.read_up_to)
    if not reading["found"]:
        ignited.next_look_at = unit.now + REST_AFTER_NOBODY
    elif ignited.keep:
        admit_unless_a_job_will(unit)


def _give_up(context: Context, filter_id: int, error: ProviderError) -> None:
    """Note that Pipedrive refuses the filter, as when it was deleted, and ask again in a day."""
    with context.unit() as unit:
        if ignited := newcomers.lock_filter(unit.tx, filter_id):
            ignited.reading, ignited.error, ignited.next_look_at = None, str(error), unit.now + AT_LEAST_EVERY
            newcomers.save_filter(unit.tx, ignited)
