"""What the cadence asks for once everyone is in it, and what that costs."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction
from statistics import mean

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


def senders_for(per_day: Fraction, senders: Sequence[Sender]) -> int:
    """How many senders like today's carry this many messages, with headroom."""
    caps = [Fraction(sender.daily_cap) for sender in senders if sender.daily_cap and not sender.retired]
    return math.ceil(per_day * (1 + HEADROOM) / (mean(caps) if caps else DEFAULT_DAILY_CAP))


def pipedrive_tokens(touches: float, admitted: int, pipedrive: PipedrivePolicy) -> int:
    polling = polls_per_business_day(pipedrive) * TOKENS_PER_POLL
    ticks_without_a_poll = 10 * 60 // 5 - 10 * 60 // pipedrive.poll_minutes  # in business hours
    guards = min(touches + admitted, ticks_without_a_poll) * TOKENS_PER_GUARD
    each_touch = TOKENS_TO_READ + TOKENS_TO_COMPLETE + TOKENS_TO_BOOK
    return round(polling + guards + touches * each_touch + admitted * TOKENS_TO_BOOK)


def model_usd(messages: float, reactivations: float, measured: Mapping[Kind, float]) -> float:
    usd = {**ESTIMATED_USD, **measured}
    return (messages - reactivations) * usd[Kind.NURTURE] + reactivations * usd[Kind.REACTIVATION]
