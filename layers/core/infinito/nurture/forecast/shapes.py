"""The forecast, as the API and `--json` give it."""

import datetime
from datetime import date

from infinito.nurture.rules.policy import Mode
from infinito.nurture.shapes import Output
from infinito.sending.channels import Channel


class BusiestDay(Output):
    date: datetime.date
    due: int
    """Touches that asked to go that day, with those left over from earlier days."""
    sent: int


class FirstTouches(Output):
    date: datetime.date | None
    """When the last lead gets a first touch. Null with a `binding` means never."""
    binding: str | None
    """What sets that date: a policy setting, or `senders`. Null if all are sent, or go as booked."""
    unreached: int
    """Leads who never get one."""


class ChannelForecast(Output):
    leads: int
    left_out: dict[str, int]
    """People who are not in this channel's cadence, by reason."""
    per_calendar_day_by_cluster: dict[str, float]
    busiest_day: BusiestDay | None
    first_touches: FirstTouches


class ChannelWeek(Output):
    sent: int
    reactivations: int
    """The part of `sent` that is of this kind."""
    skipped: int
    """Because the lead has had every item in the pool."""
    left_over: int
    """Due, and still unsent as the week ends."""
    cap: int


class Week(Output):
    monday: date
    email: ChannelWeek
    whatsapp: ChannelWeek

    def of(self, channel: Channel) -> ChannelWeek:
        week: ChannelWeek = getattr(self, channel)
        return week


class ContentForecast(Output):
    items: int | None
    """Null when the pool's size was not given."""
    items_needed: int
    """For no lead to run out in these weeks."""
    runs_out_on: date | None
    """When the first touch is skipped for want of an item, if that is within these weeks."""


class Cap(Output):
    name: str
    """A policy setting, or `senders`."""
    allows: float
    needed: float
    """Per business day, once everyone is in the cadence."""
    binds_on: date | None
    """The first day on which it falls short, if the simulation met one."""


class Forecast(Output):
    first_day: date
    mode: Mode
    people: int
    clusters: dict[str, int]
    per_day: dict[Channel, float]
    """Messages per business day that the cadence asks for, once everyone is in it and before any cap."""
    per_calendar_day: dict[Channel, float]
    business_days: int
    """In the 365 days from `first_day`."""
    senders: int
    senders_needed: int
    """To carry `per_day` with 15% headroom."""
    senders_needed_every_day: int
    """The same, if messages also went out on weekends and holidays."""
    pipedrive_tokens_per_day: int
    model_usd_per_day: float
    model_usd_measured: bool
    """Whether the cost per message comes from recent drafts, or is our estimate."""
    caps: list[Cap]
    binds_first: str | None
    content: ContentForecast
    channels: dict[Channel, ChannelForecast]
    weeks: list[Week]
    remarks: list[str]


class Comparison(Output):
    before: Forecast
    after: Forecast


class Need(Output):
    needed: int
    have: int
    missing: int


class ChannelPace(Output):
    per_day: int
    """First touches a business day."""
    per_day_before: int
    reached_on: date | None
    """The last first touch, once nothing is missing. Later than was asked if warming up allows no sooner."""
    later: int
    """Leads whom no pace reaches by the date: on hold, contacted lately, or already booked after it."""


class Pace(Output):
    """The slowest pace that gives everyone a first touch by a date."""

    reach_by: date
    first_day: date
    email: ChannelPace
    whatsapp: ChannelPace
    email_daily_cap: int
    """It also carries the repeat touches, with 15% headroom."""
    ramp_up_start: int | None
    """E-mails on the first day, from which the cap grows. Null when e-mail's settings already suffice."""
    numbers: Need
    """WhatsApp senders."""
    tokens: Need
    """Of Pipedrive, on the busiest day."""
    items: Need
    """In the pool, for no lead to run out by then."""
    model_usd: Need
    """On the busiest day, if a model writes."""

    def of(self, channel: Channel) -> ChannelPace:
        pace: ChannelPace = getattr(self, channel)
        return pace
