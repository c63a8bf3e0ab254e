"""The day on which everyone will have had a first touch, or what keeps that day from coming."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from itertools import tee
from typing import NamedTuple

from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.simulation import Cohort, Day, Start, play
from infinito.sending.channels import CHANNELS, Channel

YEAR = timedelta(days=365)
NEVER_AFTER_YEARS = 50


class Reach(NamedTuple):
    """No date with a binding means never. With neither, nobody waits."""

    date: datetime.date | None
    binding: str | None  # a policy setting, or "senders"
    unreached: int  # leads who never get a first touch
    capped_on: datetime.date | None  # the first day, on the way there, on which the cap held a touch back


def pace_setting(channel: Channel) -> str:
    return f"ignition.per_day.{channel}"


def cap_setting(channel: Channel, senders: Sequence[Sender], policy: Policy) -> str:
    """Return what to raise for the channel to carry more in a day."""
    if not CHANNELS[channel].has_numbers:
        return f"{channel}.daily_cap"
    official = sum(s.daily_cap for s in senders if s.transport == "official" and not s.retired)
    return "whatsapp.official_limit" if official > policy.whatsapp.official_limit else "senders"


def reach(
    first_day: date, starts: Mapping[Channel, Start], senders: Sequence[Sender], policy: Policy
) -> dict[Channel, Reach]:
    """Play the channels until every first touch has gone, or until they have stopped going."""
    copies = tee(play(first_day, starts, senders, policy), len(starts))
    return {
        channel: _follow(channel, (both[channel] for both in days), first_day, start, senders, policy)
        for (channel, start), days in zip(starts.items(), copies, strict=True)
    }


def _follow(
    channel: Channel,
    days: Iterator[Day],
    first_day: date,
    start: Start,
    senders: Sequence[Sender],
    policy: Policy,
) -> Reach:
    """Follow one channel's first touches, day by day."""
    if not (unreached := start.unreached):
        return Reach(None, None, 0, None)
    cohorts = (*start.waiting, *start.booked)
    patience, end = _patience(cohorts, first_day, policy), first_day + NEVER_AFTER_YEARS * YEAR
    last_progress = max(first_day, *(cohort.day for cohort in cohorts))
    pace, cap = pace_setting(channel), cap_setting(channel, senders, policy)
    capped_days, capped_on = 0, None
    for days_played, day in enumerate(days, 1):
        unreached -= day.first_touches
        capped_on = capped_on or (day.date if day.capped else None)
        capped_days += day.crowded or (day.left_over > 0 and not day.waiting)
        binding = cap if capped_days * 2 > days_played else pace
        if day.first_touches:
            last_progress = max(last_progress, day.date)
        if day.date - last_progress > patience:
            binding = pace if day.waiting and not policy.ignition.per_day.of(channel) else cap
            break
        if not unreached or day.date > end:
            break
    return Reach(None if unreached else day.date, binding, unreached, capped_on)


def _patience(cohorts: Sequence[Cohort], first_day: date, policy: Policy) -> timedelta:
    """Return how long without a first touch shows that repeat touches have filled the cap for good.

    A year has every holiday in it, and every lead comes round within the longest interval.
    """
    calendar = calendar_of(policy.calendar)
    intervals = {cohort.track.interval for cohort in cohorts}
    return YEAR + max(interval.after(first_day, calendar) - first_day for interval in intervals)
