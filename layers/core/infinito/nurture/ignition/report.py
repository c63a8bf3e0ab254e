"""What an ignition found, and when everyone will have had a first touch."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import Any

from pydantic import Field

from infinito.nurture.context import Unit
from infinito.nurture.rules.cadence import Interval, interval_of
from infinito.nurture.rules.capacity import free_slots
from infinito.nurture.rules.clusters import priority_of
from infinito.nurture.rules.lead import Profile
from infinito.nurture.rules.projection import finishing
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.shapes import Output
from infinito.nurture.store import enrolments, senders, workload
from infinito.sending.channels import Channel

EXAMPLES_PER_REASON = 20


class LeftOut(Output):
    count: int = 0
    person_ids: list[int] = Field(default_factory=list)
    """The first few."""


class ChannelReport(Output):
    enrolled: int = 0
    """Given a cadence by this run."""
    restarted: int = 0
    """Of those, the ones that a deleted activity had stopped."""
    already_enrolled: int = 0
    left_out: dict[Reason, LeftOut] = Field(default_factory=dict)
    booked: int = 0
    """First touches given a day within the horizon."""
    waiting: int = 0
    """The whole waiting list, after this run."""
    finishing_date: date | str | None = None
    """The day on which the last waiting lead gets a first touch, or "never"."""
    binding: str | None = None
    """What to raise in order to finish sooner: a setting of the policy, or "senders"."""

    def count(self, person_id: int, reason: Reason | None) -> None:
        if reason in (None, Reason.WAITING_FOR_SLOT):
            self.enrolled += 1
            return
        left_out = self.left_out.setdefault(reason, LeftOut())
        left_out.count += 1
        if len(left_out.person_ids) < EXAMPLES_PER_REASON:
            left_out.person_ids.append(person_id)


class Report(Output):
    """An ignition job's `progress`."""

    stage: str = "starting"
    activities_read: int = 0
    people_read: int = 0
    email: ChannelReport = Field(default_factory=ChannelReport)
    whatsapp: ChannelReport = Field(default_factory=ChannelReport)

    def of(self, channel: Channel) -> ChannelReport:
        report: ChannelReport = getattr(self, channel)
        return report


def conclude(unit: Unit, channel: Channel, report: ChannelReport, imagined: Iterable[list[Any]]) -> None:
    """Fill in the report's waiting list and finishing date.

    `imagined` are the [cluster, frequency, leads] that a dry run would have put on the waiting list.
    """
    first_day, pool = unit.calendar.first_bookable_day(unit.now), senders.pool(unit.tx)
    waiting = Counter[tuple[int, Interval]]()
    booked = Counter[tuple[date, Interval]]()
    for cluster, frequency, leads in imagined:
        waiting[priority_of(cluster), _interval(unit, channel, cluster, frequency)] += leads
    is_dry_run = bool(waiting)
    for cohort in enrolments.cohorts(unit.tx, channel):
        interval = _interval(unit, channel, cohort["cluster"], cohort["frequency"])
        if cohort["due_date"]:
            booked[max(cohort["due_date"], first_day), interval] += cohort["leads"]
        elif cohort["reason"] == Reason.WAITING_FOR_SLOT:
            waiting[priority_of(cohort["cluster"]), interval] += cohort["leads"]

    loads = workload.day_loads(unit.tx, channel, first_day)
    slots_taken = {day: load.slots_taken for day, load in loads.items() if load.slots_taken}
    report.waiting = waiting.total()
    if is_dry_run:
        report.booked = min(
            report.waiting, sum(free_slots(channel, first_day, loads, pool, unit.policy).values())
        )
        report.waiting -= report.booked
    finish = finishing(
        channel,
        first_day=first_day,
        waiting=[(interval, leads) for (_, interval), leads in sorted(waiting.items())],
        booked=booked,
        slots_taken=slots_taken,
        senders=pool,
        policy=unit.policy,
    )
    report.binding = finish.binding
    report.finishing_date = finish.date or ("never" if finish.binding else max(slots_taken, default=None))


def _interval(unit: Unit, channel: Channel, cluster: int | None, frequency: Any) -> Interval:
    profile = Profile(person_id=0, email_frequency=frequency, whatsapp_frequency=frequency)
    return interval_of(profile, cluster, channel, unit.policy.cadence)
