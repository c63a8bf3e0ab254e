"""What the cadence asks for once everyone is in it, and what that costs."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction
from statistics import median_low

from infinito.nurture.forecast.base import Roster
from infinito.nurture.rules.calendar import Calendar
from infinito.nurture.rules.crm_budget import (
    TOKENS_PER_GUARD,
    TOKENS_PER_POLL,
    TOKENS_TO_BOOK,
    TOKENS_TO_COMPLETE,
    TOKENS_TO_READ,
    polls_per_business_day,
)
from infinito.nurture.rules.crm_policy import PipedrivePolicy
from infinito.nurture.rules.senders import DEFAULT_DAILY_CAP, Sender
from infinito.nurture.rules.touch import Kind

YEAR_DAYS = 365
HEADROOM = Fraction(15, 100)
# At US$ 0.25 in and 1.50 out per million tokens. Choosing takes about 3,000 and 100; writing, 1,000 and 150.
ESTIMATED_USD = {Kind.NURTURE: 0.0014, Kind.REACTIVATION: 0.0005}


@dataclass(frozen=True, slots=True)
class Demand:
    """Messages a year. Fractions, so that a demand that just fits does not round up to one more sender."""

    by_cluster: Mapping[int | None, Fraction]
    reactivations: Fraction

    @property
    def total(self) -> Fraction:
        return sum(self.by_cluster.values(), Fraction())


def business_days_a_year(first_day: date, calendar: Calendar) -> int:
    return sum(calendar.is_business_day(first_day + timedelta(days=n)) for n in range(YEAR_DAYS))


def demand_of(roster: Roster, business_days: int) -> Demand:
    by_cluster: dict[int | None, Fraction] = {}
    reactivations = Fraction()
    for (cluster, interval, alternates), leads in roster.members.items():
        yearly = Fraction(leads * (business_days if interval.business else YEAR_DAYS), interval.days)
        by_cluster[cluster] = by_cluster.get(cluster, 0) + yearly
        reactivations += yearly / 2 * alternates
    return Demand(by_cluster, reactivations)


def senders_for(per_day: Fraction, senders: Sequence[Sender], official_limit: int) -> int:
    """Count the senders that carry this many messages, with headroom: today's largest, and then more.

    Official numbers carry only Meta's limit between them, so those that are added are of the other kind.
    """
    working = [sender for sender in senders if not sender.retired]
    carried = []
    for sender in sorted(working, key=lambda sender: -sender.daily_cap):
        is_official = sender.transport == "official"
        carried.append(min(sender.daily_cap, official_limit) if is_official else sender.daily_cap)
        official_limit -= carried[-1] * is_official
    short = per_day * (1 + HEADROOM)
    for used, messages in enumerate(sorted(carried, reverse=True)):
        if short <= 0:
            return used
        short -= messages
    return len(working) + max(0, math.ceil(short / usual_cap(working)))


def usual_cap(senders: Sequence[Sender]) -> int:
    """Return the daily cap that a number would have if it were added to these."""
    caps = [s.daily_cap for s in senders if s.daily_cap and s.transport != "official" and not s.retired]
    return median_low(caps) if caps else DEFAULT_DAILY_CAP


def with_added(senders: Sequence[Sender], count: int, first_day: date) -> list[Sender]:
    """Return the senders and `count` more, which have to warm up first."""
    new = Sender(id=0, name="New", daily_cap=usual_cap(senders), warm_up_from=first_day)
    return [*senders, *[new] * count]


def pipedrive_tokens(touches: float, admitted: int, pipedrive: PipedrivePolicy) -> int:
    polling = polls_per_business_day(pipedrive) * TOKENS_PER_POLL
    ticks_without_a_poll = 10 * 60 // 5 - 10 * 60 // pipedrive.poll_minutes  # in business hours
    guards = min(touches + admitted, ticks_without_a_poll) * TOKENS_PER_GUARD
    each_touch = TOKENS_TO_READ + TOKENS_TO_COMPLETE + TOKENS_TO_BOOK
    return round(polling + guards + touches * each_touch + admitted * TOKENS_TO_BOOK)


def model_usd(messages: float, reactivations: float, measured: Mapping[Kind, float]) -> float:
    usd = {**ESTIMATED_USD, **measured}
    return (messages - reactivations) * usd[Kind.NURTURE] + reactivations * usd[Kind.REACTIVATION]
