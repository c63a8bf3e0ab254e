"""Who changed what."""

from datetime import datetime
from typing import Any

from infinito.nurture.context import Context
from infinito.nurture.shapes import Output
from infinito.nurture.store import changes


class Change(Output):
    id: int
    at: datetime
    operator: str
    action: str
    subject: str
    detail: dict[str, Any]
    person_id: int | None
    """The lead that it concerns."""
    name: str | None
    """Of that lead, or of the item, feed, sender or key."""


def listing(context: Context, *, before: int | None = None, limit: int = 50) -> list[Change]:
    with context.database.transaction() as tx:
        return [Change(**row) for row in changes.listing(tx, before=before, limit=limit)]
