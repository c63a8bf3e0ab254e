"""Ranks what followed the messages of a period, and lists the deals behind each figure."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Literal, get_args

from infinito.nurture.context import Context, Unit
from infinito.nurture.crm.links import RecordLinks
from infinito.nurture.rules.attribution import SMALL_SAMPLE, first_live_day
from infinito.nurture.rules.clusters import NAMES
from infinito.nurture.rules.results_policy import ResultsPolicy
from infinito.nurture.shapes import Output
from infinito.nurture.store import daily_figures
from infinito.nurture.store import results as stored
from infinito.nurture.store.results import DealEvent
from infinito.runtime.database import Row
from infinito.runtime.problems import Invalid
from infinito.runtime.translatable import _
from infinito.sending.channels import Channel

Dimension = Literal["cluster", "channel", "kind", "owner", "writer", "content"]
Rated = Literal["clicks", "replies", "interested", "opt_outs", "bounces", "deals_opened", "deals_won"]
Order = Literal["sent", Rated, "revenue", "spent_usd"]

DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)
RATED: tuple[Rated, ...] = get_args(Rated)
PERIODS = (30, 90, 365)
DEFAULT_DAYS, MAX_DAYS = 90, 3650
# With fewer older messages than this, a period is counted afresh whenever it is asked for.
WORTH_STORING = 20_000
_SUMMED = ("sent", "emails", "model_usd", "deals_without_value", *RATED)
_DIMENSIONS_OF_CELL = {
    "content": ("content",),
    "owner": ("owner",),
    "others": ("total", "cluster", "channel", "kind", "writer"),
}


class Tally(Output):
    sent: int
    """With those whose outcome is unknown."""
    replies: int
    """Messages that a person answered, other than to stop us or to say that we had the wrong person."""
    opt_outs: int
    """Those that still stand."""
    bounces: int
    deals_opened: int
    """Within 60 days after a message, and put down to the latest one. An association, not a cause."""
    deals_won: int
    interested: int
    clicks: int
    """Messages whose link a person opened."""
    revenue: dict[str, float]
    """Of the deals won, by currency. An association, not a cause."""
    deals_without_value: int
    """Won, and adding nothing to the revenue."""
    spent_usd: float
    """The model's charges, and the messages at the policy's prices."""
    rates: dict[Rated, float]
    """Each count as a share of `sent`."""
    small_sample: bool
    """Under 200 messages, whose rates are mostly chance."""


class Group(Tally):
    key: str | None
    """A cluster's number, a channel, a kind, a writer, or an owner's or content's id. Null for none."""
    name: str | None


class Results(Output):
    since: date
    until: date
    total: Tally
    by_cluster: list[Group]
    """The lead's cluster when the touch was booked."""
    by_channel: list[Group]
    by_kind: list[Group]
    by_content: list[Group]
    """Most sent first, unless sorted otherwise."""
    by_owner: list[Group]
    """The lead's owner today."""
    by_writer: list[Group]
    replies_by_intent: dict[str, int]
    """Every reply that a lead sent in the period."""
    tracks_clicks: bool

    def by(self, dimension: Dimension) -> list[Group]:
        groups: list[Group] = getattr(self, f"by_{dimension}")
        return groups


class AttributedDeal(Output):
    id: int
    title: str
    status: str
    value: float | None
    currency: str | None
    at: datetime
    """When it was opened, or won."""
    person_id: int
    name: str
    organization: str
    owner: str | None
    message_at: datetime
    channel: Channel
    content: str | None
    pipedrive_url: str | None


class AttributedDeals(Output):
    items: list[AttributedDeal]
    next_offset: int | None


def results(context: Context, days: int = DEFAULT_DAYS, order: Order | None = None) -> Results:
    """Return what followed the messages sent on the last `days` days, today included."""
    with context.unit() as unit:
        today, prices = unit.today, unit.policy.results
        since = today - timedelta(days=days - 1)
        live_from = first_live_day(today)
        older = daily_figures.get(unit.tx, _figure_name(days), today) if since < live_from else None
        cells = (older or []) + _cells(unit, live_from if older else since, today + timedelta(days=1))
        names, intents = stored.names(unit.tx), stored.replies_by_intent(unit.tx, _start(unit, since))

    sums = _summed(cells)
    total = Tally(**_figures(sums.pop(("total", None), {}), prices))
    groups = defaultdict[str, list[Group]](list)
    for (dimension, key), counts in sums.items():
        name = _name(dimension, key, names)
        groups[dimension].append(Group(**_figures(counts, prices), key=key, name=name))
    return Results(
        since=since,
        until=today,
        total=total,
        **{f"by_{each}": _ranked(groups[each], each, order, total) for each in DIMENSIONS},
        replies_by_intent=intents,
        tracks_clicks=context.tracks_clicks(unit.policy),
    )


def store_older_totals(unit: Unit) -> None:
    """Count, for each of the console's periods, the messages that no new deal can be put down to."""
    today = unit.today
    for days in PERIODS:
        if (since := today - timedelta(days=days - 1)) < first_live_day(today):
            cells = _cells(unit, since, first_live_day(today))
            if sum(cell.get("sent", 0) for cell in cells if cell["split_by"] == "owner") >= WORTH_STORING:
                daily_figures.put(unit.tx, _figure_name(days), today, cells)


def deals_behind(
    context: Context,
    days: int = DEFAULT_DAYS,
    event: DealEvent = "won",
    dimension: Dimension | None = None,
    key: str | None = None,
    *,
    limit: int,
    offset: int = 0,
) -> AttributedDeals:
    """Return the deals of the total, or of one group. A `dimension` with no `key` is its nameless group."""
    if key is not None and dimension is None:
        raise Invalid.field("by", _("is needed beside a key"))
    links = RecordLinks.of(context)
    with context.unit() as unit:
        since, until = (_start(unit, unit.today + timedelta(days=ahead)) for ahead in (1 - days, 1))
        rows = stored.deals_behind(
            unit.tx, since, until, event, dimension=dimension, key=key, limit=limit + 1, offset=offset
        )
    return AttributedDeals(
        items=[AttributedDeal(**row, pipedrive_url=links.to("deal", row["id"])) for row in rows[:limit]],
        next_offset=offset + limit if len(rows) > limit else None,
    )


def _figure_name(days: int) -> str:
    return f"results_{days}"


def _start(unit: Unit, day: date) -> datetime:
    return unit.calendar.at(day, time.min)


def _cells(unit: Unit, since: date, until: date) -> list[Row]:
    period = _start(unit, since), _start(unit, until)
    return stored.message_cells(unit.tx, *period) + stored.deal_cells(unit.tx, *period)


def _summed(cells: Iterable[Row]) -> dict[tuple[str, str | None], Row]:
    """Add cells up by dimension and key."""
    sums = defaultdict[tuple[str, str | None], Row](dict)
    for cell in cells:
        amounts = {name: cell[name] for name in _SUMMED if name in cell}
        for dimension in _DIMENSIONS_OF_CELL[cell["split_by"]]:
            key = cell.get(dimension)
            counts = sums[dimension, None if key is None else str(key)]
            for name, amount in amounts.items():
                counts[name] = counts.get(name, 0) + amount
            if cell.get("amount") is not None:
                counts.setdefault("revenue", Counter())[cell["currency"]] += Decimal(cell["amount"])
    return sums


def _figures(sums: Row, prices: ResultsPolicy) -> Row:
    counts = {name: sums.get(name, 0) for name in _SUMMED}
    sent, emails = counts["sent"], counts["emails"]
    spent = counts["model_usd"] + emails * prices.email_usd + (sent - emails) * prices.whatsapp_usd
    return counts | {
        "revenue": dict(sorted(sums.get("revenue", {}).items(), key=lambda pair: -pair[1])),
        "spent_usd": round(spent, 4),
        "rates": {name: counts[name] / sent if sent else 0 for name in RATED},
        "small_sample": sent < SMALL_SAMPLE,
    }


def _name(dimension: str, key: str | None, names: dict[tuple[str, str], str]) -> str | None:
    if key is None:
        return None
    return f"{key} {NAMES[int(key)]}" if dimension == "cluster" else names.get((dimension, key)) or key


def _ranked(groups: list[Group], dimension: Dimension, order: Order | None, total: Tally) -> list[Group]:
    """Sort the highest first. By a rate, small samples come last: one lucky answer is not the best."""
    groups = sorted(groups, key=lambda group: (group.key is None, group.key or ""))
    if order is None and dimension not in ("content", "owner"):
        return groups
    currency = next(iter(total.revenue), "")

    def rank(group: Group) -> tuple[float, ...]:
        if order == "revenue":
            return (group.revenue.get(currency, 0), group.deals_won)
        if order is None or order in ("sent", "spent_usd"):
            return (getattr(group, order or "sent"),)
        return (not group.small_sample, getattr(group, order) / (group.sent or 1), group.sent)

    return sorted(groups, key=rank, reverse=True)
