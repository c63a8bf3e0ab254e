"""The engine, played forward a business day at a time, on batches of leads."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from heapq import heapify, heappop, heappush
from itertools import count, islice, takewhile
from sys import maxsize
from typing import NamedTuple

from infinito.nurture.rules.cadence import Interval
from infinito.nurture.rules.calendar import ONE_DAY, Calendar, calendar_of
from infinito.nurture.rules.capacity import DayLoad, daily_cap, slots_under
from infinito.nurture.rules.channel_gap import GIVES_WAY, PRECEDENCE, too_close
from infinito.nurture.rules.limited_items import Handout, LimitedItems
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.touch import Kind
from infinito.sending.channels import Channel


class Track(NamedTuple):
    """All that the engine's timing knows of a lead. Leads on one track move together."""

    interval: Interval
    customer: bool = False
    kinds: tuple[Kind, Kind] = (Kind.NURTURE, Kind.NURTURE)  # of the coming touch, and of the one after it
    first: bool = False  # whether the coming touch is the lead's first on this channel

    def turned(self) -> "Track":
        return Track(self.interval, self.customer, (self.kinds[1], self.kinds[0]))


class Cohort(NamedTuple):
    track: Track
    leads: Sequence[int]
    day: date = date.min  # if booked, the due date; if waiting, the earliest day that they may be given


@dataclass(frozen=True, slots=True)
class Start:
    """Where a channel stands as the simulation begins."""

    waiting: Sequence[Cohort]  # in the order of admission
    booked: Sequence[Cohort]
    slots_taken: Mapping[date, int]
    already_sent: int = 0  # on the first day

    @property
    def unreached(self) -> int:
        """How many leads have yet to get a first touch."""
        return sum(len(cohort.leads) for cohort in (*self.waiting, *self.booked) if cohort.track.first)


@dataclass(slots=True)
class Day:
    date: date
    cap: int
    admitted: int = 0
    sent: int = 0
    reactivations: int = 0  # the part of `sent` that is of this kind
    skipped: int = 0
    first_touches: int = 0
    left_over: int = 0  # due, but past the cap
    waiting: int = 0  # as the day ends
    crowded: bool = False  # the cap, and not ignition's pace, turned waiting leads away

    @property
    def capped(self) -> bool:
        return self.crowded or self.left_over > 0


class Pool:
    """How many items each lead has asked for. The two channels share one; with no size, it never runs out."""

    def __init__(self, size: int | None, used: Mapping[int, int], limited: LimitedItems) -> None:
        """`size` and `used` count the items that anyone may get on any day."""
        self._size = size
        self._asked = Counter(used)
        self._handout = Handout(limited)

    def draw(self, leads: Sequence[int], day: date) -> int:
        """Ask for an item for each lead, and return how many got one."""
        rest = self._handout.serve(leads, day)
        self._asked.update(rest)
        if self._size is None:
            return len(leads)
        return len(leads) - len(rest) + sum(map(self._size.__ge__, map(self._asked.__getitem__, rest)))

    def most_asked(self) -> int:
        return max((self._asked + self._handout.given()).values(), default=0)


class _TakenDays:
    """For each day, the leads whose WhatsApp is too close to it for an e-mail."""

    def __init__(self, gap_days: int, calendar: Calendar) -> None:
        self._gap_days, self._calendar = gap_days, calendar
        self._leads: dict[date, set[int]] = defaultdict(set)

    def take(self, day: date, leads: Sequence[int]) -> None:
        after, before = too_close(day, self._gap_days, self._calendar)
        for near in takewhile(before.__gt__, self._calendar.business_days(after + ONE_DAY)):
            self._leads[near].update(leads)

    def split(self, day: date, leads: Sequence[int]) -> tuple[Sequence[int], Sequence[int]]:
        """Return the leads who are clear on that day, and those who clash."""
        taken = self._leads.get(day)
        if not taken or taken.isdisjoint(leads):
            return leads, ()
        return [lead for lead in leads if lead not in taken], [lead for lead in leads if lead in taken]

    def forget_up_to(self, day: date) -> None:
        for past in [near for near in self._leads if near <= day]:
            del self._leads[past]


class _Line:
    """A cohort that is served from its front."""

    __slots__ = ("cohort", "left")

    def __init__(self, cohort: Cohort) -> None:
        self.cohort, self.left = cohort, len(cohort.leads)

    def take(self, most: int) -> Sequence[int]:
        start = len(self.cohort.leads) - self.left
        self.left -= min(most, self.left)
        return self.cohort.leads[start : start + most]


def play(
    first_day: date,
    starts: Mapping[Channel, Start],
    senders: Sequence[Sender],
    policy: Policy,
    pool: Pool | None = None,
    until: date = date.max,
) -> Iterator[dict[Channel, Day]]:
    """Yield each business day up to `until`. The channels go in step: they share people and the pool."""
    calendar = calendar_of(policy.calendar)
    taken = _TakenDays(policy.cadence.channel_gap_days, calendar)
    simulations = {
        channel: _Simulation(channel, first_day, starts[channel], senders, policy, pool, taken)
        for channel in PRECEDENCE
        if channel in starts
    }
    for today in takewhile(until.__ge__, calendar.business_days(first_day)):
        yield {channel: simulation.next_day() for channel, simulation in simulations.items()}
        taken.forget_up_to(today)


class _Simulation:
    """One channel. Nobody replies, bounces, opts out or changes cluster here."""

    def __init__(
        self,
        channel: Channel,
        first_day: date,
        start: Start,
        senders: Sequence[Sender],
        policy: Policy,
        pool: Pool | None,
        taken: _TakenDays,
    ) -> None:
        self._taken, self._gives_way, self._serial = taken, channel is GIVES_WAY, count()
        self._pool, self._pace = pool, policy.ignition.per_day.of(channel)
        self._calendar = calendar_of(policy.calendar)
        first_day = self._calendar.roll(first_day)
        self._caps = (
            (day, daily_cap(channel, day, senders, policy)) for day in self._calendar.business_days(first_day)
        )
        self._horizon = deque(islice(self._caps, policy.ignition.horizon_days))
        self._loads: dict[date, DayLoad] = defaultdict(DayLoad)
        self._due: dict[date, dict[Track, list[int]]] = defaultdict(dict)
        self._queues: tuple[deque[_Line], deque[_Line]] = (deque(), deque())  # customers, then the rest
        self._eligible: list[tuple[int, int, _Line]] = []  # by place, then by serial number
        self._crowded: set[date] = set()
        self._too_early = [(c.day, place, _Line(c)) for place, c in enumerate(start.waiting) if c.leads]
        heapify(self._too_early)
        self.waiting = sum(len(cohort.leads) for cohort in start.waiting)
        self._already_sent = start.already_sent
        self._loads[first_day].booked = start.already_sent
        for day, slots in start.slots_taken.items():
            self._loads[day].slots_taken = slots
        for cohort in sorted(start.booked, key=lambda cohort: cohort.day):
            if cohort.day < first_day:
                self._enqueue(cohort)
                self._loads[first_day].booked += len(cohort.leads)
            else:
                self._book(cohort.track, cohort.leads, self._calendar.roll(cohort.day))

    def next_day(self) -> Day:
        today, cap = self._horizon[0]
        already_sent, self._already_sent = self._already_sent, 0
        day = Day(today, max(0, cap - already_sent))
        if self.waiting:
            self._admit(day)
        day.crowded = today in self._crowded
        for track, leads in self._due.pop(today, {}).items():
            self._enqueue(Cohort(track, leads))
        self._send(day)
        day.left_over = self._loads.pop(today, DayLoad()).booked - already_sent - day.sent - day.skipped
        day.waiting = self.waiting
        self._horizon.popleft()
        self._horizon.append(next(self._caps))
        self._loads[self._horizon[0][0]].booked += day.left_over
        return day

    def _admit(self, day: Day) -> None:
        for slot_day, free in slots_under(self._horizon, self._loads, self._pace).items():
            if self._loads[slot_day].slots_taken < self._pace:
                day.admitted += self._fill(slot_day, free)
        self.waiting -= day.admitted

    def _fill(self, slot_day: date, free: int) -> int:
        self._release(slot_day)
        filled, passed_over = 0, []
        while filled < free and self._eligible:
            place, _, line = self._eligible[0]
            if line.cohort.day > slot_day:
                passed_over.append(heappop(self._eligible))
                continue
            leads, clashing = self._split(slot_day, line.take(free - filled))
            if clashing:  # they stay ahead of the rest of their line
                held_back = _Line(line.cohort._replace(leads=clashing))
                passed_over.append((place, next(self._serial), held_back))
            self._book(line.cohort.track, leads, slot_day)
            filled += len(leads)
            if not line.left:
                heappop(self._eligible)
        self._loads[slot_day].slots_taken += filled
        is_turning_away = self._eligible and self._eligible[0][2].cohort.day <= slot_day
        if is_turning_away and self._loads[slot_day].slots_taken < self._pace:
            self._crowded.add(slot_day)
        for entry in passed_over:
            heappush(self._eligible, entry)
        return filled

    def _release(self, until: date) -> None:
        while self._too_early and self._too_early[0][0] <= until:
            _, place, line = heappop(self._too_early)
            heappush(self._eligible, (place, maxsize, line))

    def _send(self, day: Day) -> None:
        next_due: dict[Interval, date] = {}
        for queue in self._queues:
            while queue and day.sent < day.cap:
                track, leads = queue[0].cohort.track, queue[0].take(day.cap - day.sent)
                if not queue[0].left:
                    queue.popleft()
                leads, clashing = self._split(day.date, leads)
                if clashing:
                    self._loads[day.date].booked -= len(clashing)
                    self._book_when_clear(track, clashing, day.date)
                if not self._gives_way:
                    self._taken.take(day.date, leads)
                sent = len(leads)
                if track.kinds[0] is Kind.REACTIVATION:
                    day.reactivations += sent
                elif self._pool:
                    sent = self._pool.draw(leads, day.date)
                day.sent += sent
                day.skipped += len(leads) - sent
                day.first_touches += len(leads) * track.first
                if track.interval not in next_due:
                    next_due[track.interval] = track.interval.after(day.date, self._calendar)
                self._book_when_clear(track.turned(), leads, next_due[track.interval])

    def _split(self, day: date, leads: Sequence[int]) -> tuple[Sequence[int], Sequence[int]]:
        return self._taken.split(day, leads) if self._gives_way else (leads, ())

    def _book_when_clear(self, track: Track, leads: Sequence[int], due: date) -> None:
        while leads:
            clear, leads = self._split(due, leads)
            self._book(track, clear, due)
            due = self._calendar.add_business_days(due, 1)

    def _book(self, track: Track, leads: Sequence[int], due: date) -> None:
        if not leads:
            return
        if not self._gives_way:
            self._taken.take(due, leads)
        self._due[due].setdefault(track, []).extend(leads)
        self._loads[due].booked += len(leads)

    def _enqueue(self, cohort: Cohort) -> None:
        self._queues[not cohort.track.customer].append(_Line(cohort))
