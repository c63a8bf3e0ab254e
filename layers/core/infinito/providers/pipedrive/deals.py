"""Deals, read out of API v2's JSON."""

import re
from datetime import datetime
from decimal import Decimal
from math import isfinite
from typing import Any, NamedTuple

from infinito.providers import values

STATUSES = ("open", "won", "lost", "deleted")
# A change of any other field is no reason to read the deal again.
DEAL_FIELDS = frozenset(
    ("title", "status", "value", "currency", "person_id", "org_id", "add_time", "won_time", "is_deleted")
)
LONGEST_TITLE = 255


class Deal(NamedTuple):
    id: int
    title: str
    status: str
    value: Decimal | None  # None, with the currency, unless both are given
    currency: str | None
    person_id: int | None
    org_id: int | None
    added_at: datetime
    won_at: datetime | None  # set exactly while it is won
    updated_at: datetime


def read_deal(row: dict[str, Any]) -> Deal:
    status = "deleted" if row.get("is_deleted") else values.text(row.get("status"))
    if status not in STATUSES:
        raise values.Unreadable("expected a deal's status")
    added_at = values.moment(row.get("add_time"))
    updated_at = values.optional_moment(row.get("update_time")) or added_at
    won_at = values.optional_moment(row.get("won_time") or row.get("close_time")) or added_at
    value, currency = _amount(row.get("value")), values.text(row.get("currency")).strip().upper()
    return Deal(
        id=values.integer(row.get("id")),
        title="" if status == "deleted" else values.text(row.get("title")).strip()[:LONGEST_TITLE],
        status=status,
        value=value if value and currency else None,
        currency=currency if value and currency else None,
        person_id=values.optional_integer(row.get("person_id")),
        org_id=values.optional_integer(row.get("org_id")),
        added_at=added_at,
        won_at=won_at if status == "won" else None,
        updated_at=updated_at,
    )


def _amount(value: object) -> Decimal | None:
    """Return None for anything but a number: a won deal counts even when its amount cannot."""
    is_number = isinstance(value, int | float) and not isinstance(value, bool) and isfinite(value)
    is_numeral = isinstance(value, str) and re.fullmatch(r"-?[0-9]{1,18}(\.[0-9]{1,6})?", value)
    return Decimal(str(value)) if is_number or is_numeral else None
