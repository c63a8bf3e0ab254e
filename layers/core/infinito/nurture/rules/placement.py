"""Finding a day for a touch that is booked out of its ordinary turn, without making a burst."""

from collections.abc import Sequence
from datetime import date
from itertools import islice
from typing import NamedTuple

from infinito.nurture.rules.cadence import Interval
from infinito.nurture.rules.calendar import Calendar, calendar_of
from infinito.nurture.rules.capacity import DayLoad, daily_cap, free_slots
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.senders import Sender
from infinito.sending.channels import Channel

LONGEST_SEARCH_DAYS = 260


class Placement(NamedTuple):
    day: date
    takes_slot: bool


def earliest_day(
    last_turns: Sequence[date | None], held_until: date | None, interval: Interval, calendar: Calendar
) -> date | None:
    """Return one interval after the last contact, and past any hold. None when nothing limits it."""
    last_turn = max(filter(None, last_turns), default=None)
    limits = (last_turn and interval.after(last_turn, calendar), held_until and calendar.roll(held_until))
    return max(filter(None, limits), default=None)


class Planner:
    """Places one channel's touches one after another, and adds each to `loads`."""

    def __init__(
        self,
        channel: Channel,
        first_day: date,
        loads: dict[date, DayLoad],
        senders: Sequence[Sender],
        policy: Policy,
    ) -> None:
        self.channel, self.first_day, self.loads, self.policy = channel, first_day, loads, policy
        self._senders, self._calendar = senders, calendar_of(policy.calendar)
        self._caps: dict[date, int] = {}
        self._search_from: dict[date, date] = {}
        self.count_slots()

    def count_slots(self) -> None:
        """Work out the free slots from `loads` as they now stand."""
        self._slots = free_slots(self.channel, self.first_day, self.loads, self._senders, self.policy)
        self._horizon = list(self._slots)

    def place(self, earliest: date | None) -> Placement | None:
        """Choose a day. One still to come needs room under the cap, and an overdue lead needs a slot."""
        if earliest and earliest >= self.first_day:
            return self._take(self._day_with_room(earliest), slot=False)
        day = self._free_slot()
        return self._take(day, slot=True) if day else None

    def move(self, earliest: date, current: date) -> Placement:
        """Place a touch that `loads` leaves out. It keeps its day when no slot is sooner."""
        if earliest >= self.first_day:
            return self._take(self._day_with_room(earliest), slot=False)
        day = self._free_slot()
        return self._take(day, slot=True) if day and day < current else self._take(current, slot=False)

    def pin(self, day: date) -> Placement:
        """Put a touch on this day, whether or not it has room."""
        return self._take(day, slot=False)

    def spread(self) -> Placement:
        """Place an overdue activity, which cannot wait on a list: in a slot, or on the lightest day."""
        if day := self._free_slot():
            return self._take(day, slot=True)
        lightest = min(self._horizon, key=lambda day: self.load(day).booked)
        return self._take(self._day_with_room(lightest), slot=False)

    def lift(self, day: date, slot_on: date | None = None) -> None:
        """Leave out a touch that stops or is about to move, and its slot if that is given."""
        self.load(day).booked -= 1
        self.release_slot(slot_on)

    def release_slot(self, slot_on: date | None) -> None:
        if slot_on and slot_on >= self.first_day:
            self.load(slot_on).slots_taken -= 1

    def load(self, day: date) -> DayLoad:
        """Return what a day carries. An overdue touch weighs on the first day."""
        return self.loads.setdefault(max(day, self.first_day), DayLoad())

    def cap(self, day: date) -> int:
        if day not in self._caps:
            self._caps[day] = daily_cap(self.channel, day, self._senders, self.policy)
        return self._caps[day]

    def _free_slot(self) -> date | None:
        while self._slots:
            day = next(iter(self._slots))
            if self._slots[day] > 0 and self._has_room(day):
                return day
            del self._slots[day]
        return None

    def _day_with_room(self, earliest: date) -> date:
        """Return the first day with room, or else the earliest: the gate still holds the caps."""
        days = self._calendar.business_days(self._search_from.get(earliest, earliest))
        found = next(filter(self._has_room, islice(days, LONGEST_SEARCH_DAYS)), earliest)
        self._search_from[earliest] = found
        return found

    def _has_room(self, day: date) -> bool:
        return self.load(day).booked < self.cap(day)

    def _take(self, day: date, *, slot: bool) -> Placement:
        load = self.load(day)
        load.booked += 1
        if slot:
            load.slots_taken += 1
            self._slots[day] -= 1
        return Placement(day, slot)
