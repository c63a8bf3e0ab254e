"""The forecast of one base under one policy."""

from collections.abc import Sequence
from datetime import date, timedelta

from infinito.nurture.forecast.base import Base, Roster
from infinito.nurture.forecast.caps import budget_caps, channel_cap, first_to_bind
from infinito.nurture.forecast.demand import (
    YEAR_DAYS,
    Demand,
    business_days_a_year,
    demand_of,
    model_usd,
    pipedrive_tokens,
    senders_for,
)
from infinito.nurture.forecast.shapes import (
    BusiestDay,
    ChannelForecast,
    ChannelWeek,
    ContentForecast,
    FirstTouches,
    Forecast,
    Week,
)
from infinito.nurture.rules.calendar import ONE_DAY, calendar_of
from infinito.nurture.rules.clusters import NAMES
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.projection import Reach, pace_setting, reach
from infinito.nurture.rules.simulation import Day, Pool, play
from infinito.runtime.problems import Invalid
from infinito.sending.channels import Channel

DEFAULT_WEEKS = 52
MOST_WEEKS = 260
WEEK = timedelta(weeks=1)
CLUSTER_KEYS: dict[int | None, str] = {**{cluster: str(cluster) for cluster in NAMES}, None: "none"}


def project(base: Base, policy: Policy, weeks: int = DEFAULT_WEEKS) -> Forecast:
    calendar = calendar_of(policy.calendar)
    first_day = calendar.roll(base.first_day)
    if not 1 <= weeks <= MOST_WEEKS:
        raise Invalid.field("weeks", f"must be from 1 to {MOST_WEEKS}")
    mondays = [first_day - timedelta(days=first_day.weekday()) + week * WEEK for week in range(weeks)]
    starts, pool = base.starts(), Pool(base.contents, base.contents_used, base.limited)
    played = list(play(first_day, starts, base.senders, policy, pool, until=mondays[-1] + WEEK - ONE_DAY))
    days = {channel: [both[channel] for both in played] for channel in Channel}
    # Without the pool, as ignition works it out: over years, content is expected to be added.
    reaches = reach(first_day, starts, base.senders, policy)
    for channel, reached in reaches.items():
        # The pace only gives days to those who wait: raising it moves no touch that is booked.
        if reached.binding == pace_setting(channel) and not starts[channel].waiting:
            reaches[channel] = reached._replace(binding=None)

    business_days = business_days_a_year(first_day, calendar)
    demands = {channel: demand_of(roster, business_days) for channel, roster in base.rosters.items()}
    per_day = {channel: round(float(demand.total / business_days), 2) for channel, demand in demands.items()}
    reactivations = float(sum(demand.reactivations for demand in demands.values()) / business_days)
    tokens = pipedrive_tokens(sum(per_day.values()), 0, policy.pipedrive)
    usd = round(model_usd(sum(per_day.values()), reactivations, base.measured_usd), 4)
    caps = [channel_cap(c, per_day[c], days[c], reaches[c], base, policy) for c in Channel]
    caps += budget_caps(tokens, usd, days, base, policy)
    whatsapps, limit = demands[Channel.WHATSAPP].total, policy.whatsapp.official_limit
    skipping = [day.date for channel in Channel for day in days[channel] if day.skipped]
    return Forecast(
        first_day=first_day,
        mode=policy.cadence.mode,
        people=base.clusters.total(),
        clusters={key: base.clusters[cluster] for cluster, key in CLUSTER_KEYS.items()},
        per_day=per_day,
        per_calendar_day={c: round(float(demand.total / YEAR_DAYS), 2) for c, demand in demands.items()},
        business_days=business_days,
        senders=sum(not sender.retired for sender in base.senders),
        senders_needed=senders_for(whatsapps / business_days, base.senders, limit),
        senders_needed_every_day=senders_for(whatsapps / YEAR_DAYS, base.senders, limit),
        pipedrive_tokens_per_day=tokens,
        model_usd_per_day=usd,
        model_usd_measured=bool(base.measured_usd),
        caps=caps,
        binds_first=first_to_bind(caps),
        content=ContentForecast(
            items=None if base.contents is None else base.contents + len(base.limited.items),
            items_needed=pool.most_asked(),
            runs_out_on=min(skipping, default=None),
        ),
        channels={c: _channel(base.rosters[c], demands[c], days[c], reaches[c]) for c in Channel},
        weeks=[
            Week(monday=monday, email=email, whatsapp=whatsapp)
            for monday, email, whatsapp in zip(
                mondays, *(_weeks(days[c], mondays) for c in Channel), strict=True
            )
        ],
        remarks=base.remarks,
    )


def _channel(roster: Roster, demand: Demand, days: Sequence[Day], reached: Reach) -> ChannelForecast:
    busiest = max(days, key=_due)
    return ChannelForecast(
        leads=roster.members.total(),
        left_out=dict(roster.left_out.most_common()),
        per_calendar_day_by_cluster={
            key: round(float(demand.by_cluster.get(cluster, 0) / YEAR_DAYS), 2)
            for cluster, key in CLUSTER_KEYS.items()
        },
        busiest_day=BusiestDay(date=busiest.date, due=_due(busiest), sent=busiest.sent)
        if _due(busiest)
        else None,
        first_touches=FirstTouches.model_validate(reached),
    )


def _due(day: Day) -> int:
    return day.sent + day.left_over


def _weeks(days: Sequence[Day], mondays: Sequence[date]) -> list[ChannelWeek]:
    by_week: list[list[Day]] = [[] for _ in mondays]
    for day in days:
        by_week[(day.date - mondays[0]) // WEEK].append(day)
    weeks, left_over = [], 0
    for week in by_week:
        left_over = week[-1].left_over if week else left_over
        weeks.append(
            ChannelWeek(
                sent=sum(day.sent for day in week),
                reactivations=sum(day.reactivations for day in week),
                skipped=sum(day.skipped for day in week),
                left_over=left_over,
                cap=sum(day.cap for day in week),
            )
        )
    return weeks
