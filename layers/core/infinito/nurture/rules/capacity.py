"""How much a day can take: the channel's cap, the free slots, and the pace of release."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import islice

from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.senders import Sender, pool_cap
from infinito.sending.channels import CHANNELS, Channel

TICK = timedelta(minutes=5)


@dataclass(slots=True)
class DayLoad:
    booked: int = 0
    slots_taken: int = 0  # the part of `booked` that came through ignition's daily slots


def daily_cap(channel: Channel, day: date, senders: Sequence[Sender], policy: Policy) -> int:
    if not CHANNELS[channel].has_numbers:
        return email_cap(day, policy)
    return pool_cap(senders, day, policy.whatsapp, calendar_of(policy.calendar))


def email_cap(day: date, policy: Policy) -> int:
    """Return the day's cap, which is lower while e-mail ramps up."""
    email = policy.email
    if email.ramp_up_from is None:
        return email.daily_cap
    cap = float(email.ramp_up_start)
    for ramp_day in calendar_of(policy.calendar).business_days(min(day, email.ramp_up_from)):
        if ramp_day >= day or cap >= email.daily_cap:
            break
        cap *= 1 + email.ramp_up_growth
    return min(int(cap), email.daily_cap)


def free_slots(
    channel: Channel,
    first_day: date,
    loads: Mapping[date, DayLoad],
    senders: Sequence[Sender],
    policy: Policy,
) -> dict[date, int]:
    """Return how many more first touches each business day of the horizon takes."""
    days = islice(calendar_of(policy.calendar).business_days(first_day), policy.ignition.horizon_days)
    caps = ((day, daily_cap(channel, day, senders, policy)) for day in days)
    return slots_under(caps, loads, policy.ignition.per_day.of(channel))


def slots_under(
    caps: Iterable[tuple[date, int]], loads: Mapping[date, DayLoad], pace: int
) -> dict[date, int]:
    """Return each day's free slots under its cap.

    What a day's cap cannot carry spills into the next day, and uses up its room too.
    """
    slots, spill, idle = {}, 0, DayLoad()
    for day, cap in caps:
        load = loads.get(day, idle)
        room, unused = cap - load.booked - spill, pace - load.slots_taken
        slots[day] = min(unused, room) if unused > 0 and room > 0 else 0
        spill = -room if room < 0 else 0
    return slots


def release_count(*, cap: int, used: int, due: int, now: datetime, policy: Policy) -> int:
    """Return how many of the `due` touches to release now, so that the day's total goes out evenly.

    `used` counts those sent or released today. The target is cumulative, so missed ticks catch up.
    """
    calendar = calendar_of(policy.calendar)
    today = calendar.today(now)
    start, end = calendar.at(today, policy.calendar.opens), calendar.at(today, policy.calendar.release_until)
    elapsed = min(1.0, (now - start + TICK) / (end - start))
    return max(0, math.ceil(min(cap, used + due) * elapsed) - used)
