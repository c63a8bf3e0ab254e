"""When everyone whom an ignition enrolled will have had a first touch."""

from collections.abc import Iterable, Sequence
from typing import Any

from infinito.nurture.context import Unit
from infinito.nurture.forecast.base import Base, track_of
from infinito.nurture.forecast.from_live import base_under
from infinito.nurture.forecast.snapshot import read_snapshot
from infinito.nurture.ignition.report import Report
from infinito.nurture.rules.lead import Profile
from infinito.nurture.rules.projection import reach
from infinito.nurture.rules.simulation import Cohort, play
from infinito.nurture.shapes import LARGEST_ID
from infinito.nurture.store import enrolments, workload
from infinito.sending.channels import Channel


def base_after(unit: Unit, imagined: Iterable[list[Any]]) -> Base:
    """Return the live base, with the [cluster, frequencies, leads] that a dry run would have enrolled."""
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
    starts = base.starts()
    reaches = reach(first_day, starts, base.senders, unit.policy)
    for channel, day in next(play(first_day, starts, base.senders, unit.policy)).items():
        outcome, reached = report.of(channel), reaches[channel]
        if is_dry_run:
            outcome.booked, outcome.waiting = day.admitted, day.waiting
        if starts[channel].waiting and reached.binding:
            outcome.finishing_date, outcome.binding = reached.date or "never", reached.binding
