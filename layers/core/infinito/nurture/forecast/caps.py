"""Each daily cap against what is asked of it, and which gives out first."""

from collections.abc import Mapping, Sequence
from datetime import date

from infinito.nurture.forecast.base import Base
from infinito.nurture.forecast.demand import model_usd, pipedrive_tokens
from infinito.nurture.forecast.shapes import Cap
from infinito.nurture.rules.capacity import daily_cap
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.projection import YEAR, Reach, cap_setting
from infinito.nurture.rules.simulation import Day
from infinito.sending.channels import Channel


def channel_cap(
    channel: Channel, per_day: float, days: Sequence[Day], reach: Reach, base: Base, policy: Policy
) -> Cap:
    return Cap(
        name=cap_setting(channel, base.senders, policy),
        allows=daily_cap(channel, base.first_day + YEAR, base.senders, policy),  # past any warm-up
        needed=per_day,
        binds_on=min((day.date for day in days if day.capped), default=None) or reach.capped_on,
    )


def budget_caps(
    tokens: int, usd: float, days: Mapping[Channel, Sequence[Day]], base: Base, policy: Policy
) -> list[Cap]:
    """Compare the token budget and the model's cap with what the days ask of them.

    The simulation does not slow down for these two: it only notes when each is first passed.
    """
    over_tokens, over_usd = [], []
    for both in zip(*days.values(), strict=True):
        sent, skipped = sum(day.sent for day in both), sum(day.skipped for day in both)
        admitted, reactivations = sum(day.admitted for day in both), sum(day.reactivations for day in both)
        if pipedrive_tokens(sent + skipped, admitted, policy.pipedrive) > policy.pipedrive.daily_tokens:
            over_tokens.append(both[0].date)
        if model_usd(sent, reactivations, base.measured_usd) > policy.model.daily_cap_usd:
            over_usd.append(both[0].date)
    return [
        Cap(
            name="pipedrive.daily_tokens",
            allows=policy.pipedrive.daily_tokens,
            needed=tokens,
            binds_on=min(over_tokens, default=None),
        ),
        Cap(
            name="model.daily_cap_usd",
            allows=policy.model.daily_cap_usd,
            needed=usd,
            binds_on=min(over_usd, default=None),
        ),
    ]


def first_to_bind(caps: Sequence[Cap]) -> str | None:
    """Name the cap that binds first; among those with one date, or none, the one that is furthest short."""
    short = [cap for cap in caps if cap.binds_on or cap.needed > cap.allows]
    short.sort(key=lambda cap: (cap.binds_on or date.max, cap.allows / (cap.needed or 1)))
    return short[0].name if short else None
