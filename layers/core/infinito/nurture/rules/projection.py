"""The day on which everyone will have had a first touch, or what keeps that day from coming."""

import datetime
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from infinito.nurture.rules.cadence import Interval
from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.simulation import Cohort, Simulation, Start, Track
from infinito.sending.channels import CHANNELS, Channel

YEAR = timedelta(days=365)
NEVER_AFTER_YEARS = 50


class Finish(NamedTuple):
    """No date with a binding means never. With neither, nobody waits."""

    date: datetime.date | None
    binding: str | None  # a policy setting, or "senders"


class Reach(NamedTuple):
    finish: Finish
    unreached: int  # leads who never get a first touch
    capped_on: date | None  # the first day, on the way there, on which the cap held a touch back


def pace_setting(channel: Channel) -> str:
    return f"ignition.per_day.{channel}"


def cap_setting(channel: Channel, senders: Sequence[Sender], policy: Policy) -> str:
    """What to raise for the channel to carry more in a day."""
    if not CHANNELS[channel].has_numbers:
        return f"{channel}.daily_cap"
    official = sum(s.daily_cap for s in senders if s.transport == "official" and not s.retired)
    return "whatsapp.official_limit" if official > policy.whatsapp.official_limit else "senders"


def finishing(
    channel: Channel,
    *,
    first_day: date,
    waiting: Sequence[tuple[Interval, int]],
    booked: Mapping[tuple[date, Interval], int],
    slots_taken: Mapping[date, int],
    senders: Sequence[Sender],
    policy: Policy,
) -> Finish:
    """When the last waiting lead gets its first touch. `waiting` is in the order of admission."""
    start = Start(
        waiting=[Cohort(Track(interval, first=True), [0] * count) for interval, count in waiting],
        booked=[Cohort(Track(interval), [0] * count, due) for (due, interval), count in booked.items()],
        slots_taken=slots_taken,
    )
    return reach(channel, first_day, start, senders, policy).finish


def reach(
    channel: Channel, first_day: date, start: Start, senders: Sequence[Sender], policy: Policy
) -> Reach:
    """Play the channel until every first touch has gone, or until they have stopped going."""
    cohorts = (*start.waiting, *start.booked)
    unreached = sum(len(cohort.leads) for cohort in cohorts if cohort.track.first)
    if not unreached:
        return Reach(Finish(None, None), 0, None)
    simulation = Simulation(channel, first_day, start, senders, policy)
    patience = _patience(cohorts, first_day, policy)
    last_progress = max(first_day, *(cohort.day for cohort in cohorts))
    end = first_day + NEVER_AFTER_YEARS * YEAR
    pace, cap = pace_setting(channel), cap_setting(channel, senders, policy)
    days, capped_days, capped_on = 0, 0, None
    while True:
        day = simulation.next_day()
        unreached -= day.first_touches
        days += 1
        capped_on = capped_on or (day.date if day.capped else None)
        capped_days += day.crowded or (day.left_over > 0 and not simulation.waiting)
        binding = cap if capped_days * 2 > days else pace
        if not unreached:
            return Reach(Finish(day.date, binding), 0, capped_on)
        if day.first_touches:
            last_progress = max(last_progress, day.date)
        if day.date - last_progress > patience:
            stopped = simulation.waiting and not policy.ignition.per_day.of(channel)
            return Reach(Finish(None, pace if stopped else cap), unreached, capped_on)
        if day.date > end:
            return Reach(Finish(None, binding), unreached, capped_on)


def _patience(cohorts: Sequence[Cohort], first_day: date, policy: Policy) -> timedelta:
    """How long without a first touch shows that repeat touches have filled the cap for good.

    A year has every holiday in it, and every lead comes round within the longest interval.
    """
    calendar = calendar_of(policy.calendar)
    intervals = {cohort.track.interval for cohort in cohorts}
    return YEAR + max(interval.after(first_day, calendar) - first_day for interval in intervals)
