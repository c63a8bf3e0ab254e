"""Where each touch belongs after a change of the cadence or the calendar."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import date
from functools import cache
from itertools import islice
from typing import NamedTuple

from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.capacity import DayLoad
from infinito.nurture.rules.channel_gap import clear_day
from infinito.nurture.rules.placement import LONGEST_SEARCH_DAYS, Placement, Planner
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import State

# A person chose these dates, so a change of interval leaves them alone.
CHOSEN_DATES = (Reason.MOVED_BY_HAND, Reason.ACTIVITY_ADOPTED)


class Booking(NamedTuple):
    """A cadence that runs under the new policy. One that starts again has no touch, and so no date."""

    person_id: int
    earliest: date | None  # one interval after the last contact, and past any hold
    due_date: date | None = None
    state: str | None = None
    reason: str | None = None
    slot_on: date | None = None
    chosen_on: date | None = None

    @property
    def is_fixed(self) -> bool:
        is_chosen = self.reason in CHOSEN_DATES or (self.chosen_on and self.due_date == self.chosen_on)
        return self.state == State.SENDING or (bool(is_chosen) and self.reason != Reason.HELD)

    @property
    def is_owed_its_day(self) -> bool:
        """Whether it needs neither room nor a slot: a draft has had its turn, and a hold names a day."""
        return self.state != State.SCHEDULED or self.reason == Reason.HELD


class Move(NamedTuple):
    """With no `from_day`, a cadence starts again. With no `placement`, it does so on the waiting list."""

    from_day: date | None
    placement: Placement | None


def new_place(booking: Booking, planner: Planner) -> Placement:
    """Place a touch that is not fixed, and that the planner's loads leave out."""
    earliest, due, first_day = booking.earliest, booking.due_date, planner.first_day
    assert due is not None
    is_overdue = earliest is None or earliest < first_day
    if earliest is None or (is_overdue and booking.reason == Reason.CHANNEL_GAP):
        return planner.pin(due)
    if booking.is_owed_its_day:
        return planner.pin(min(due, first_day) if is_overdue else earliest)
    return planner.move(earliest, due)


class Rebooker:
    """Rebooks one channel. The planner's loads end as the days would stand afterwards."""

    def __init__(self, planner: Planner, today: date) -> None:
        self._planner, self._today, self._first_day = planner, today, planner.first_day
        self._calendar = calendar_of(planner.policy.calendar)
        gap_days = planner.policy.cadence.channel_gap_days
        self._clear_day: Callable[[date, date | None], date] = cache(
            lambda day, other: clear_day(day, [other], gap_days, self._calendar)
        )

    def moves(self, bookings: Iterable[Booking], other_channel: Mapping[int, date]) -> dict[int, Move]:
        """Return what changes, by lead. `bookings` come customers first, which is who gets the room."""
        in_slots, others = list[Booking](), list[Booking]()
        for booking in bookings:
            if not booking.is_fixed:
                (in_slots if self._keeps_a_slot(booking) else others).append(booking)
        moves = self._slide(in_slots, other_channel)

        for booking in others:
            if booking.due_date:
                self._planner.lift(booking.due_date)
        self._planner.count_slots()
        for booking in others:
            placement = self._place(booking, other_channel.get(booking.person_id))
            if placement is None or placement.day != booking.due_date:
                moves[booking.person_id] = Move(booking.due_date, placement)
                self._planner.release_slot(booking.slot_on)
        return moves

    def _keeps_a_slot(self, booking: Booking) -> bool:
        is_to_come = booking.slot_on is not None and booking.slot_on >= self._first_day
        lost_today = booking.slot_on == self._today and not self._calendar.is_business_day(self._today)
        return (is_to_come or lost_today) and (booking.earliest or date.min) < self._first_day

    def _place(self, booking: Booking, other_day: date | None) -> Placement | None:
        earliest, due = booking.earliest, booking.due_date
        if earliest and earliest >= self._first_day and (due is None or not booking.is_owed_its_day):
            earliest = self._clear_day(earliest, other_day)
        if due is None:
            return self._planner.place(earliest)
        due = self._calendar.roll(due) if due >= self._today else due
        if (earliest, due) != (booking.earliest, booking.due_date):
            booking = booking._replace(earliest=earliest, due_date=due)
        return new_place(booking, self._planner)

    def _slide(self, bookings: list[Booking], other_channel: Mapping[int, date]) -> dict[int, Move]:
        """Move first touches off the days that are lost, and the later ones along, so that no day doubles."""
        planner = self._planner
        before = {day: replace(load) for day, load in planner.loads.items()}
        fullest = max((load.slots_taken for load in before.values()), default=0)
        pace = planner.policy.ignition.per_day.of(planner.channel) or max(fullest, 1)

        def fits(day: date, other_day: date | None) -> bool:
            load, was = planner.load(day), before.get(day) or DayLoad()
            has_slot = load.slots_taken < max(pace, was.slots_taken)
            has_room = load.booked < max(planner.cap(day), was.booked)
            return has_slot and has_room and self._clear_day(day, other_day) == day

        queue = sorted(((b.due_date, b) for b in bookings if b.due_date), key=lambda entry: entry[0])
        for due, booking in queue:
            planner.lift(due, booking.slot_on)
        moves = {}
        for due, booking in queue:
            days = islice(self._calendar.business_days(due), LONGEST_SEARCH_DAYS)
            other_day = other_channel.get(booking.person_id)
            day = next((day for day in days if fits(day, other_day)), None) or self._calendar.roll(due)
            planner.load(day).booked += 1
            planner.load(day).slots_taken += 1
            if day != due:
                moves[booking.person_id] = Move(due, Placement(day, takes_slot=True))
        return moves
