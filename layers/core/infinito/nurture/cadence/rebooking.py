"""After a change of mode or interval: a job that moves every touch, and the dry run that foretells it."""

from collections import Counter
from datetime import date

from infinito.nurture.cadence.admission import admit_waiting
from infinito.nurture.cadence.aligning import align
from infinito.nurture.context import Context, Unit
from infinito.nurture.rules.cadence import interval_of
from infinito.nurture.rules.capacity import DayLoad
from infinito.nurture.rules.clusters import CUSTOMERS_FIRST
from infinito.nurture.rules.lead import Profile
from infinito.nurture.rules.placement import Planner, earliest_day
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.shapes import Output
from infinito.nurture.store import enrolments, job_list, leads, senders, workload
from infinito.runtime import jobs
from infinito.runtime.database import Row
from infinito.sending.channels import Channel

LEADS_PER_SLICE = 200


class Rebooking(Output):
    """What a change of the policy does to one channel's touches."""

    moved: int = 0
    kept: int = 0
    stopped: int = 0
    """Dormant leads with no won deal, on a switch to mode `clusters`."""
    resumed: int = 0
    """The same leads, on a switch back."""
    busiest_day: date | None = None
    busiest_day_touches: int = 0


def start(unit: Unit) -> jobs.Job:
    """Start a rebooking. It replaces one that is under way, which follows an older policy."""
    job_list.abandon(unit.tx, "rebooking", "Replaced by a later change of the policy.", unit.now)
    return jobs.start(unit.tx, "rebooking", {}, unit.now, unique_key="rebooking")


def step(context: Context, job: jobs.Job) -> None:
    """Rebook the next leads, customers first, so that they get the slots."""
    with context.unit() as unit:
        rank, after = job.cursor.get("rank", 0), job.cursor.get("after", 0)
        if rank == len(CUSTOMERS_FIRST):
            admit_waiting(unit)
            job.cursor = {}
            jobs.save(unit.tx, job, unit.now, done=True)
            return
        planners = {channel: _planner(unit, channel, job.cursor.get(channel)) for channel in Channel}
        person_ids = leads.ids_in_cluster(unit.tx, CUSTOMERS_FIRST[rank], after=after, limit=LEADS_PER_SLICE)
        for lead in leads.lock_many(unit.tx, person_ids):
            align(unit, lead, rebook=tuple(Channel), planners=planners)

        job.cursor = {"rank": rank, "after": person_ids[-1]} if person_ids else {"rank": rank + 1}
        for channel, planner in planners.items():
            job.cursor[channel] = {str(day): [n.booked, n.slots_taken] for day, n in planner.loads.items()}
        done = job.progress.get("done", 0) + len(person_ids)
        job.progress = {"done": done, "total": job.progress.get("total") or leads.count_present(unit.tx)}
        jobs.save(unit.tx, job, unit.now)


def foresee(unit: Unit, channel: Channel) -> Rebooking:
    """`unit` carries the proposed policy. Leads are taken in their stored clusters."""
    cadence, planner, tally = unit.policy.cadence, _planner(unit, channel, None), Counter[str]()
    for cohort in enrolments.cohorts(unit.tx, channel):
        size, earliest = cohort["leads"], _earliest(unit, channel, cohort)
        stops = cadence.mode == "clusters" and cohort["cluster"] is None
        if cohort["reason"] == Reason.NO_CLUSTER:
            for _ in range(0 if stops else size):
                planner.place(earliest)
                tally["resumed"] += 1
        elif stops:
            tally["stopped"] += size
        elif cohort["movable"] and earliest:
            days = (planner.move(earliest, cohort["due_date"]).day for _ in range(size))
            tally.update("kept" if day == cohort["due_date"] else "moved" for day in days)
        elif cohort["due_date"]:
            tally["kept"] += size
    touches, day = max(((load.booked, day) for day, load in planner.loads.items()), default=(0, None))
    return Rebooking.model_validate(
        {**tally, "busiest_day": day if touches else None, "busiest_day_touches": touches}
    )


def _planner(unit: Unit, channel: Channel, saved: dict[str, list[int]] | None) -> Planner:
    """Its loads leave out the touches that have yet to move, so that they keep no one from a day."""
    first_day = unit.calendar.first_bookable_day(unit.now)
    if saved is not None:
        loads = {date.fromisoformat(day): DayLoad(*counts) for day, counts in saved.items()}
    else:
        loads = workload.day_loads(unit.tx, channel, first_day)
        for cohort in enrolments.cohorts(unit.tx, channel):
            if cohort["movable"] and _earliest(unit, channel, cohort):
                loads.setdefault(max(cohort["due_date"], first_day), DayLoad()).booked -= cohort["leads"]
    return Planner(channel, first_day, loads, senders.pool(unit.tx), unit.policy)


def _earliest(unit: Unit, channel: Channel, cohort: Row) -> date | None:
    profile = Profile(
        person_id=0, email_frequency=cohort["frequency"], whatsapp_frequency=cohort["frequency"]
    )
    interval = interval_of(profile, cohort["cluster"], channel, unit.policy.cadence)
    return earliest_day([cohort["last_turn_on"]], cohort["held_until"], interval, unit.calendar)
