"""What an ignition found, and when everyone will have had a first touch."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Any

from pydantic import Field

from infinito.nurture.context import Unit
from infinito.nurture.forecast.base import Base, track_of
from infinito.nurture.forecast.shapes import Pace
from infinito.nurture.rules.lead import Profile
from infinito.nurture.rules.projection import reach
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.simulation import Cohort, play
from infinito.nurture.shapes import LARGEST_ID, Output
from infinito.nurture.store import enrolments, workload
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
    pace: Pace | None = None
    """With `reach_by`: what a dry run proposes, or what the ignition saved."""

    def of(self, channel: Channel) -> ChannelReport:
        report: ChannelReport = getattr(self, channel)
        return report


def base_after(unit: Unit, imagined: Iterable[list[Any]]) -> Base:
    """Return the live base, with the [cluster, frequencies, leads] that a dry run would have enrolled."""
    # Only an ignition's last step needs these.
    from infinito.nurture.forecast.from_live import base_under
    from infinito.nurture.forecast.snapshot import read_snapshot

    base = base_under(unit.policy, read_snapshot(unit, unit.policy))
    made_up_id = LARGEST_ID  # they come after every real lead, and keep one id on both channels
    for cluster, frequencies, leads in imagined:
        ids, made_up_id = range(made_up_id, made_up_id + leads), made_up_id + leads
        for name, frequency in frequencies:
            profile = Profile(person_id=0, email_frequency=frequency, whatsapp_frequency=frequency)
            track = track_of(profile, cluster, Channel(name), None, unit.policy.cadence)
            base.rosters[Channel(name)].wait(cluster, Cohort(track, ids))
    return base


def conclude(unit: Unit, report: Report, imagined: Sequence[list[Any]], *, is_dry_run: bool) -> None:
    """Fill in each channel's waiting list and finishing date."""
    first_day = unit.calendar.first_bookable_day(unit.now)
    for channel in Channel:
        outcome, loads = report.of(channel), workload.day_loads(unit.tx, channel, first_day)
        outcome.waiting = enrolments.count_waiting(unit.tx, channel)
        outcome.finishing_date = max((day for day, load in loads.items() if load.slots_taken), default=None)
    if not (imagined or report.email.waiting or report.whatsapp.waiting):
        return
    base = base_after(unit, imagined)
    starts = {channel: roster.start() for channel, roster in base.rosters.items()}
    reaches = reach(first_day, starts, base.senders, unit.policy)
    for channel, day in next(play(first_day, starts, base.senders, unit.policy)).items():
        outcome, finish = report.of(channel), reaches[channel].finish
        if is_dry_run:
            outcome.booked, outcome.waiting = day.admitted, day.waiting
        if starts[channel].waiting and finish.binding:
            outcome.finishing_date, outcome.binding = finish.date or "never", finish.binding
