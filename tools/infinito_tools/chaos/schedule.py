"""What a seed decides: every tick, and each fault and incident within it."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from itertools import count, islice
from random import Random
from typing import Literal
from zoneinfo import ZoneInfo

ZONE = ZoneInfo("America/Sao_Paulo")
FIRST_DAY = date(2027, 2, 18)  # a Thursday, five weeks before the next holiday
OPENS, LAST_TICK, CLOSES = time(8), time(17, 55), time(18)
OUTAGE_DAYS = 3
DATABASE_STOPS = time(11)  # for an hour, on the last day before the outage
# Long enough for the product's slowest backstops: its sweep of the CRM, and its last look at a conversation.
AFTERMATH = [timedelta(hours=12 * half_days) for half_days in range(1, 19)]

# The storm has the faults. The calm is one business day without them; then sending is paused.
Phase = Literal["storm", "no database", "outage", "calm", "aftermath"]


@dataclass(frozen=True)
class Size:
    people: int
    wallet_leads: int
    stormy_days: int
    tick_minutes: tuple[int, ...]  # the gaps between ticks are drawn from these
    has_model: bool  # or else the template writer writes
    review_share: float
    control_share: float
    channel_gap_days: int  # from the switch to clusters on. With one, the full size's caps would not bind
    events: Mapping[str, int]  # how many of each, by the name of what stages it
    least_touches: int
    least_kills: int


@dataclass(frozen=True, order=True)
class Event:
    after: int  # this many invocations into its tick, or when the tick runs out of work
    name: str
    seed: int  # for its own choices: which worker, provider or person


@dataclass(frozen=True)
class Tick:
    at: datetime
    phase: Phase
    events: list[Event] = field(default_factory=list)


# Events and their numbers in a short run and in a full one.
_EVENTS = {
    "kill": (70, 900),
    "kill_around_send": (24, 200),
    "freeze": (20, 160),
    "freeze_sender": (24, 80),
    "cut_at_commit": (12, 120),
    "cut_connections": (3, 20),
    "restart_postgres": (1, 6),
    "opt_out_at_claim": (10, 70),
    "spoil_queue": (24, 300),
    "stall_queue": (3, 30),
    "spoil_webhooks": (24, 400),
    "spoil_provider": (30, 400),
    "disconnect_bridge": (2, 8),
    "refuse_facts": (2, 20),
    "repeat_tick": (12, 200),
    "unsubscribe": (4, 50),
    "unsubscribe_by_old_link": (2, 15),
    "say_stop": (5, 60),
    "leave_both_channels": (1, 15),
    "complain": (1, 6),
    "bounce": (1, 10),
    "reply": (1, 20),
    "reply_by_whatsapp": (4, 30),
    "reply_by_email": (4, 30),
    "leave_whatsapp": (1, 8),
    "restrict_in_crm": (3, 40),
    "merge": (5, 60),
    "delete_person": (1, 15),
    "change_address": (3, 40),
    "toggle_junk": (2, 30),
    "change_frequency": (2, 40),
    "move_activity": (5, 120),
    "complete_activity": (4, 100),
    "delete_activity": (2, 25),
    "add_activity": (4, 80),
    "change_intervals": (1, 2),
    "erase": (2, 15),
    "publish": (3, 12),
    "deliver": (50, 300),
    "consume": (40, 500),
    "reprice": (4, 40),
    "move_threshold": (1, 6),
    "toggle_state": (3, 40),
}
_DURING_OUTAGE = ("say_stop", "restrict_in_crm", "merge", "move_activity", "delete_activity", "add_activity")
_WITHOUT_DATABASE = ("unsubscribe", "unsubscribe", "unsubscribe_by_old_link", "complain", "say_stop")

SIZES = {
    "short": Size(
        people=70,
        wallet_leads=30,
        stormy_days=3,
        tick_minutes=(5, 40, 90, 120),
        has_model=True,
        review_share=0.12,
        control_share=0.1,
        channel_gap_days=1,
        events={name: short for name, (short, _) in _EVENTS.items()},
        least_touches=80,
        least_kills=30,
    ),
    "full": Size(
        people=1400,
        wallet_leads=300,
        stormy_days=10,
        tick_minutes=(5, 5, 15, 30, 45),
        has_model=False,
        review_share=0.02,
        control_share=0.03,
        channel_gap_days=0,
        events={name: full for name, (_, full) in _EVENTS.items()},
        least_touches=10_000,
        least_kills=500,
    ),
}


def schedule(seed: int, size: Size) -> list[Tick]:
    random = Random(seed)
    weekdays = (day for n in count() if (day := FIRST_DAY + timedelta(days=n)).weekday() < 5)
    before = list(islice(weekdays, (size.stormy_days + 1) // 2))
    down = [before[-1] + timedelta(days=n + 1) for n in range(OUTAGE_DAYS)]
    *after, calm_day = islice((day for day in weekdays if day > down[-1]), size.stormy_days - len(before) + 1)

    storm = [Tick(at, "storm") for day in (*before, *after) for at in _day(day, size.tick_minutes, random)]
    stopped = [_at(before[-1], DATABASE_STOPS) + timedelta(minutes=5 * n) for n in range(13)]
    storm = [tick for tick in storm if not stopped[0] <= tick.at <= stopped[-1]]
    no_database = [Tick(at, "no database") for at in stopped[:-1]]
    storm = sorted([*storm, Tick(stopped[-1], "storm")], key=lambda tick: tick.at)
    outage = [Tick(_at(day, time(12)), "outage") for day in down]
    calm = [Tick(at, "calm") for at in _day(calm_day, (60,), random)]
    aftermath = [Tick(calm[-1].at + delay, "aftermath") for delay in AFTERMATH]

    working = [tick for tick in storm if OPENS <= tick.at.time() < CLOSES]
    # About as many invocations as a tick has, so that events fall anywhere among them.
    spread = 6 * size.people * size.stormy_days // len(working)
    for name, number in size.events.items():
        # Ignition has the first ticks, so that there are leads to do things to.
        for tick in random.choices(working[2:], k=number):
            tick.events.append(Event(random.randrange(spread), name, random.getrandbits(32)))
    for tick in outage:
        names = _DURING_OUTAGE * (1 + size.people // 300)
        tick.events.extend(Event(0, name, random.getrandbits(32)) for name in names)
    no_database[0].events.extend(Event(0, name, random.getrandbits(32)) for name in _WITHOUT_DATABASE)
    no_database[-1].events.append(Event(0, "unsubscribe", random.getrandbits(32)))
    # After the outage, with a backlog to send, every lead is booked again.
    next(tick for tick in working if tick.at.date() == after[0]).events.append(
        Event(0, "switch_to_clusters", 0)
    )
    for tick in storm:
        if tick.at.time() == LAST_TICK:
            tick.events.append(Event(0, "stall_past_closing", 0))
        tick.events.sort()
    return sorted((*storm, *no_database, *outage, *calm, *aftermath), key=lambda tick: tick.at)


def fingerprint(ticks: list[Tick]) -> str:
    return hashlib.sha256(repr(ticks).encode()).hexdigest()[:8]


def _day(day: date, gaps: tuple[int, ...], random: Random) -> Iterator[datetime]:
    yield _at(day, time(7, 30))
    moment = _at(day, OPENS)
    while moment < _at(day, LAST_TICK):
        yield moment
        moment += timedelta(minutes=random.choice(gaps))
    yield _at(day, LAST_TICK)
    yield _at(day, time(18, 5))


def _at(day: date, hour: time) -> datetime:
    return datetime.combine(day, hour, ZONE)
