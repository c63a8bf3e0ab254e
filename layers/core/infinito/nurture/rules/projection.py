"""The day on which everyone will have had a first touch, or what keeps that day from coming."""

import datetime
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.simulation import Cohort, Day, Start, play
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


def reach(
    first_day: date, starts: Mapping[Channel, Start], senders: Sequence[Sender], policy: Policy
) -> dict[Channel, Reach]:
    """Play the channels until every first touch has gone, or until they have stopped going."""
    watches = {c: _Watch(c, first_day, start, senders, policy) for c, start in starts.items()}
    days = play(first_day, starts, senders, policy)
    while unfinished := [channel for channel, watch in watches.items() if watch.reach is None]:
        today = next(days)
        for channel in unfinished:
            watches[channel].see(today[channel])
    return {channel: watch.reach for channel, watch in watches.items() if watch.reach}


class _Watch:
    """Follows one channel's first touches, day by day, until `reach` is known."""

    def __init__(
        self, channel: Channel, first_day: date, start: Start, senders: Sequence[Sender], policy: Policy
    ) -> None:
        cohorts = (*start.waiting, *start.booked)
        self._unreached = sum(len(cohort.leads) for cohort in cohorts if cohort.track.first)
        self.reach = None if self._unreached else Reach(Finish(None, None), 0, None)
        if self.reach:
            return
        self._patience = _patience(cohorts, first_day, policy)
        self._last_progress = max(first_day, *(cohort.day for cohort in cohorts))
        self._end, self._has_pace = first_day + NEVER_AFTER_YEARS * YEAR, policy.ignition.per_day.of(channel)
        self._pace, self._cap = pace_setting(channel), cap_setting(channel, senders, policy)
        self._days = self._capped_days = 0
        self._capped_on: date | None = None

    def see(self, day: Day) -> None:
        self._unreached -= day.first_touches
        self._days += 1
        self._capped_on = self._capped_on or (day.date if day.capped else None)
        self._capped_days += day.crowded or (day.left_over > 0 and not day.waiting)
        if day.first_touches:
            self._last_progress = max(self._last_progress, day.date)
        if finish := self._finish(day):
            self.reach = Reach(finish, self._unreached, self._capped_on)

    def _finish(self, day: Day) -> Finish | None:
        binding = self._cap if self._capped_days * 2 > self._days else self._pace
        if not self._unreached:
            return Finish(day.date, binding)
        if day.date - self._last_progress > self._patience:
            return Finish(None, self._pace if day.waiting and not self._has_pace else self._cap)
        return Finish(None, binding) if day.date > self._end else None


def _patience(cohorts: Sequence[Cohort], first_day: date, policy: Policy) -> timedelta:
    """How long without a first touch shows that repeat touches have filled the cap for good.

    A year has every holiday in it, and every lead comes round within the longest interval.
    """
    calendar = calendar_of(policy.calendar)
    intervals = {cohort.track.interval for cohort in cohorts}
    return YEAR + max(interval.after(first_day, calendar) - first_day for interval in intervals)
