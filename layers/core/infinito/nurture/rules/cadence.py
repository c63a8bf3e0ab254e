"""When the next touch is due, and of which kind it is."""

from datetime import date, timedelta
from typing import NamedTuple

from infinito.nurture.rules.calendar import Calendar
from infinito.nurture.rules.clusters import COLD
from infinito.nurture.rules.lead import Profile
from infinito.nurture.rules.policy import CadencePolicy
from infinito.nurture.rules.touch import Kind
from infinito.sending.channels import Channel


class Interval(NamedTuple):
    days: int
    business: bool  # whether `days` are business days or calendar days

    def after(self, day: date, calendar: Calendar) -> date:
        if self.business:
            return calendar.add_business_days(day, self.days)
        return calendar.roll(day + timedelta(days=self.days))


def interval_of(profile: Profile, cluster: int | None, channel: Channel, cadence: CadencePolicy) -> Interval:
    if cadence.mode == "clusters":
        days = cadence.clusters[cluster or COLD]
        return Interval(getattr(days, channel), business=False)
    return every(profile.frequency(channel) or cadence.default_frequency, cadence)


def every(frequency: str, cadence: CadencePolicy) -> Interval:
    return Interval(getattr(cadence.frequency, frequency), business=True)


def alternates(profile: Profile, cluster: int | None, cadence: CadencePolicy) -> bool:
    """Return whether this lead gets reactivations between its nurture touches."""
    spared = cadence.only_nurture_open_deals and profile.open_deals > 0
    return cadence.mode == "clusters" and cluster not in (None, COLD) and not spared


def next_kind(profile: Profile, cluster: int | None, last_kind: str | None, cadence: CadencePolicy) -> Kind:
    turn_to_reactivate = last_kind == Kind.NURTURE and alternates(profile, cluster, cadence)
    return Kind.REACTIVATION if turn_to_reactivate else Kind.NURTURE
