"""Does nurturing pay? What followed the messages of a period."""

from collections.abc import Callable, Iterator
from datetime import date, time, timedelta

from infinito.nurture.context import Context
from infinito.nurture.rules.clusters import NAMES
from infinito.nurture.shapes import Output
from infinito.nurture.store import results as stored
from infinito.runtime.database import Row
from infinito.runtime.translatable import _

DEFAULT_DAYS, MAX_DAYS = 90, 3650
DEAL_WINDOW = timedelta(days=60)
HEADINGS = (
    _("Breakdown"),
    _("Group"),
    _("Sent"),
    _("Replies"),
    _("Opt-outs"),
    _("Bounces"),
    _("Deals opened within 60 days (association, not cause)"),
    _("Deals won within 60 days (association, not cause)"),
)


class Tally(Output):
    sent: int
    """With those whose outcome is unknown."""
    replies: int
    opt_outs: int
    bounces: int
    deals_opened: int
    """Seen within 60 days of a message, and put down to the latest one. An association, not a cause."""
    deals_won: int


class Group(Tally):
    key: str | None
    """A cluster's number, a channel, a kind or a content's id. Null for no cluster, or no content."""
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
    """Most sent first."""


def results(context: Context, days: int = DEFAULT_DAYS) -> Results:
    """Of the messages sent on the last `days` days, today included."""
    with context.unit() as unit:
        today = unit.today
        since = today - timedelta(days=days - 1)
        rows = stored.tallies(unit.tx, since=unit.calendar.at(since, time.min), deal_window=DEAL_WINDOW)

    def groups(dimension: str) -> list[Group]:
        return [Group(**row, name=_name(row)) for row in rows if row["dimension"] == dimension]

    return Results(
        since=since,
        until=today,
        total=next(Tally(**row) for row in rows if row["dimension"] == "total"),
        by_cluster=groups("cluster"),
        by_channel=groups("channel"),
        by_kind=groups("kind"),
        by_content=groups("content"),
    )


def as_csv(
    found: Results,
    heading: Callable[[str], str] = str,
    name: Callable[[str, Group], str | None] = lambda dimension, group: group.name,
) -> str:
    """`heading` and `name` word the fixed texts and the groups, for a file in another language."""
    from infinito.files import csv_lines  # its readers are slow to import

    def rows() -> Iterator[list[object]]:
        yield [heading(_("Total")), f"{found.since} / {found.until}", *_figures(found.total)]
        for title in (_("Cluster"), _("Channel"), _("Kind"), _("Content")):
            dimension = title.lower()
            for group in getattr(found, f"by_{dimension}"):
                yield [heading(title), name(dimension, group), *_figures(group)]

    return "".join(csv_lines([heading(text) for text in HEADINGS], rows()))


def _name(row: Row) -> str | None:
    name: str | None = row["title"] or row["key"]
    return f"{name} {NAMES[int(name)]}" if name and row["dimension"] == "cluster" else name


def _figures(tally: Tally) -> list[int]:
    return [getattr(tally, name) for name in Tally.model_fields]
