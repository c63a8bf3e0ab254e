"""Lists whom each owner should call today, and why."""

from datetime import date, datetime, timedelta
from typing import Literal, get_args

from infinito.nurture.context import Context
from infinito.nurture.crm.links import RecordLinks
from infinito.nurture.shapes import Output
from infinito.nurture.store import calls as stored

Why = Literal["interested", "later", "clicking"]

FORGOTTEN_AFTER = timedelta(days=90)
LAST_CLICK_WITHIN = timedelta(days=30)


class Call(Output):
    person_id: int
    why: Why
    """`interested` with no completed task, a `later` whose day has come, or `clicking` again and again."""
    name: str
    organization: str
    phone: str | None
    email: str | None
    owner_id: int | None
    owner: str | None
    at: datetime
    """When they wrote, or last clicked."""
    said: str | None
    asked_for: date | None
    """The day that a `later` asked for."""
    clicks: int | None
    """Each message counts once a day."""
    is_customer: bool
    pipedrive_url: str | None


class Calls(Output):
    items: list[Call]
    total: int
    next_offset: int | None


def calls(
    context: Context, *, owner_id: int | None = None, limit: int | None = None, offset: int = 0
) -> Calls:
    """Return the calls, best first: by reason, then by clicks, then the freshest."""
    links = RecordLinks.of(context)
    with context.unit() as unit:
        rows = stored.due(
            unit.tx,
            today=unit.today,
            since=unit.now - FORGOTTEN_AFTER,
            clicked_since=unit.now - LAST_CLICK_WITHIN,
            zone=unit.policy.calendar.time_zone,
        )
    rows = [row for row in rows if owner_id in (None, row["owner_id"])]
    rows.sort(
        key=lambda row: (get_args(Why).index(row["why"]), -(row["clicks"] or 0), -row["at"].timestamp())
    )
    page = rows[offset:][:limit]
    return Calls(
        items=[Call(**row, pipedrive_url=links.to("person", row["person_id"])) for row in page],
        total=len(rows),
        next_offset=offset + len(page) if offset + len(page) < len(rows) else None,
    )
