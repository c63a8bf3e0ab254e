"""After a change of the cadence or the calendar: one plan, which a preview counts and a job carries out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any

from infinito.nurture.cadence.admission import REBOOKING_OWED, admit_unless_a_job_will
from infinito.nurture.cadence.aligning import align
from infinito.nurture.cadence.booking import planner_for
from infinito.nurture.context import Context, Unit
from infinito.nurture.rules.cadence import every, interval_of
from infinito.nurture.rules.capacity import DayLoad
from infinito.nurture.rules.channel_gap import PRECEDENCE
from infinito.nurture.rules.clusters import active_since, cluster_of, priority_of
from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.lead import Profile
from infinito.nurture.rules.placement import Planner, earliest_day
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.rebooking import Booking, Move, Rebooker
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.touch import State
from infinito.nurture.shapes import Output
from infinito.nurture.store import checkpoints, job_list, leads, rebooking
from infinito.runtime import jobs
from infinito.runtime.database import Row
from infinito.runtime.translatable import _
from infinito.sending.channels import Channel

LEADS_PER_SLICE = 200
_DECIDES_THE_INTERVAL = ("junk", "consent", "won_deals", "has_other_deals", "is_active", "frequency")


class Rebooking(Output):
    """What a change of the policy does to one channel's touches."""

    moved: int = 0
    kept: int = 0
    stopped: int = 0
    """Dormant leads with no won deal, on a switch to mode `clusters`."""
    resumed: int = 0
    """The same leads on a switch back, and twins who take over the address of a lead who stops."""
    busiest_day: date | None = None
    busiest_day_touches: int = 0


@dataclass(frozen=True, slots=True)
class Plan:
    """One channel's rebooking."""

    moves: dict[int, Move]
    days: dict[int, date]  # of every touch that is open afterwards, by lead
    stopped: int
    loads: dict[date, DayLoad]

    def counts(self) -> Rebooking:
        resumed = [move.placement for move in self.moves.values() if move.from_day is None]
        moved = len(self.moves) - len(resumed)
        touches, day = max(((load.booked, day) for day, load in self.loads.items()), default=(0, None))
        return Rebooking(
            moved=moved,
            kept=len(self.days) - moved - sum(map(bool, resumed)),
            stopped=self.stopped,
            resumed=len(resumed),
            busiest_day=day if touches else None,
            busiest_day_touches=touches,
        )


def is_called_for(old: Policy, new: Policy) -> bool:
    return new.calendar != old.calendar or not new.cadence.books_like(old.cadence)


def plan(unit: Unit, pool: Sequence[Sender] | None = None) -> dict[Channel, Plan]:
    """Work out every move under the unit's policy, and change nothing."""
    plans, taken = {}, dict[int, date]()
    for channel in PRECEDENCE:
        plans[channel] = _plan(unit, planner_for(unit, channel, pool), taken)
        taken = plans[channel].days
    return {channel: plans[channel] for channel in Channel}


def start(unit: Unit) -> jobs.Job:
    """Start a rebooking. It replaces one that is under way, which follows an older policy."""
    job_list.abandon(unit.tx, "rebooking", _("Replaced by a later change of the policy."), unit.now)
    checkpoints.put(unit.tx, REBOOKING_OWED, True)
    return jobs.start(unit.tx, "rebooking", {}, unit.now, unique_key="rebooking")


def step(context: Context, job: jobs.Job) -> None:
    """Store the plan; or make the next leads' moves and realign them; or, after the last, admit."""
    with context.unit() as unit:
        tx, hours = unit.tx, unit.policy.calendar
        if "aligned_up_to" not in job.cursor:
            rebooking.replace_plan(tx, {channel: made.moves for channel, made in plan(unit).items()})
            job.cursor, job.progress = {"aligned_up_to": 0}, {"done": 0, "total": leads.count_present(tx)}
        elif ids := rebooking.lead_ids(tx, after=job.cursor["aligned_up_to"], limit=LEADS_PER_SLICE):
            locked, moves = leads.lock_many(tx, ids), rebooking.take_moves(tx, ids[-1])
            for lead in locked:
                align(unit, lead, planned=moves.get(lead.person_id))
            rebooking.look_at_opening(tx, ids, hours.opens, hours.time_zone, unit.now)
            job.cursor["aligned_up_to"] = ids[-1]
            job.progress["done"] += len(ids)
        else:
            rebooking.replace_plan(tx, {})
            job.cursor = {}
        jobs.save(tx, job, unit.now, done=not job.cursor)
        if not job.cursor:
            checkpoints.clear(tx, REBOOKING_OWED)
            admit_unless_a_job_will(unit)


def _plan(unit: Unit, planner: Planner, other_channel: Mapping[int, date]) -> Plan:
    cadence, channel = unit.policy.cadence, planner.channel
    by_cluster, since = cadence.mode == "clusters", active_since(unit.today, cadence)
    timing = _timing(unit, channel)

    running, idle, freed = list[tuple[int, Booking]](), list[tuple[int, Booking, Row]](), list[str]()
    for row in rebooking.cadences(unit.tx, channel, active_since=since, by_cluster=by_cluster):
        cluster, earliest = timing(row)
        touch = (row["due_date"], row["state"], row["touch_reason"], row["slot_on"], row["chosen_on"])
        booking = Booking(row["person_id"], earliest, *touch)
        is_out = by_cluster and cluster is None and row["state"] != State.SENDING
        if row["reason"] in (Reason.NO_CLUSTER, Reason.DUPLICATE_ADDRESS):
            idle += [] if is_out or row["held_out"] else [(priority_of(cluster), booking, row)]
        elif not is_out:
            running.append((priority_of(cluster), booking))
        else:
            freed.append(row["hash"])
            if booking.due_date:
                planner.lift(booking.due_date, booking.slot_on)
    days = {booking.person_id: booking.due_date for _priority, booking in running if booking.due_date}

    # An address that nobody holds goes to the first of its people, as the job meets them.
    free = {row["hash"] for *_rest, row in idle if not row["is_taken"]} | set(freed)
    for priority, booking, row in idle:
        if row["hash"] in free and not (row["stopped_by_twin"] and row["reason"] == Reason.DUPLICATE_ADDRESS):
            free.remove(row["hash"])
            running.append((priority, booking))
    running.sort(key=lambda entry: (entry[0], entry[1].person_id))
    moves = Rebooker(planner, unit.today).moves((booking for _priority, booking in running), other_channel)
    days |= {person_id: move.placement.day for person_id, move in moves.items() if move.placement}
    return Plan(moves, days, len(freed), planner.loads)


def _timing(unit: Unit, channel: Channel) -> Callable[[Row], tuple[int | None, date | None]]:
    """Return a function from a cadence's row to its cluster and earliest day, which many rows share."""
    cadence, today = unit.policy.cadence, unit.today

    @cache
    def of(
        alike: tuple[Any, ...], last_contact_on: date | None, not_before: date | None, chosen: str | None
    ) -> tuple[int | None, date | None]:
        junk, consent, won_deals, has_other_deals, is_active, frequency = alike
        profile = Profile(
            person_id=0,
            junk=junk,
            consent=Consent(consent),
            won_deals=won_deals,
            lost_deals=has_other_deals,
            last_activity_on=today if is_active else None,
            email_frequency=frequency,
            whatsapp_frequency=frequency,
        )
        cluster = cluster_of(profile, today, cadence)
        interval = interval_of(profile, cluster, channel, cadence)
        if chosen:
            not_before = earliest_day([last_contact_on], not_before, every(chosen, cadence), unit.calendar)
        return cluster, earliest_day([last_contact_on], not_before, interval, unit.calendar)

    return lambda row: of(
        tuple(map(row.get, _DECIDES_THE_INTERVAL)),
        row["last_contact_on"],
        row["not_before"],
        row["chosen_frequency"],
    )
