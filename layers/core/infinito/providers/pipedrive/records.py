"""People and activities, read out of API v2's JSON."""

from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime, time, tzinfo
from typing import Any, Generic, NamedTuple, TypeVar

from infinito.providers import values
from infinito.providers.values import Unreadable

Record = TypeVar("Record")

PERSON_EXTRAS = "won_deals_count,open_deals_count,lost_deals_count,last_activity_id"
# The standard fields that a lead is made from, under each name that a webhook may give them.
PERSON_FIELDS = (
    *("name", "first_name", "job_title", "org_id", "owner_id", "add_time", "is_deleted", "active_flag"),
    *("emails", "email", "phones", "phone", "label_ids", "label"),
    *("won_deals_count", "open_deals_count", "lost_deals_count"),
)


class Person(NamedTuple):
    id: int
    name: str
    first_name: str
    emails: tuple[str, ...]  # as typed, the primary first
    phones: tuple[str, ...]
    org_id: int | None
    owner_id: int | None
    job_title: str
    label_ids: tuple[int, ...]
    custom_fields: Mapping[str, Any]  # by key: an option's id, a list of them, text, a number or None
    won: int
    open: int
    lost: int
    last_activity_id: int | None
    added_at: datetime
    updated_at: datetime


class Activity(NamedTuple):
    id: int
    type: str
    subject: str
    person_id: int | None
    owner_id: int | None
    due_date: date | None
    done: bool
    done_at: datetime | None
    note: str  # HTML
    added_at: datetime
    updated_at: datetime
    due_time: time | None = None

    def due_day(self, zone: tzinfo) -> date | None:
        """Return the day that its owner sees. With a time set, `due_date` is the day in UTC."""
        if self.due_date is None or self.due_time is None:
            return self.due_date
        return datetime.combine(self.due_date, self.due_time, UTC).astimezone(zone).date()


class Page(NamedTuple, Generic[Record]):
    items: tuple[Record, ...]
    next_cursor: str | None = None
    unreadable: tuple[int, ...] = ()  # ids of records that exist, but could not be read


def read_page(
    rows: list[Any],
    read: Callable[[dict[str, Any]], Record],
    cursor: str | None,
    *,
    with_deleted: bool = False,
) -> Page[Record]:
    items, unreadable, without_id = [], [], 0
    for row in rows:
        if not isinstance(row, dict) or type(row.get("id")) is not int:
            without_id += 1
        elif with_deleted or not row.get("is_deleted"):
            try:
                items.append(read(row))
            except Unreadable:
                unreadable.append(row["id"])
    if rows and without_id == len(rows):
        raise Unreadable("expected records with ids")
    return Page(tuple(items), cursor, tuple(unreadable))


def read_person(row: dict[str, Any]) -> Person:
    added_at = values.moment(row.get("add_time"))
    return Person(
        id=values.integer(row.get("id")),
        name=values.text(row.get("name")).strip(),
        first_name=values.text(row.get("first_name")).strip(),
        emails=_contact_values(row.get("emails")),
        phones=_contact_values(row.get("phones")),
        org_id=values.optional_integer(row.get("org_id")),
        owner_id=values.optional_integer(row.get("owner_id")),
        job_title=values.text(row.get("job_title")).strip(),
        label_ids=tuple(map(values.integer, values.sequence(row.get("label_ids")))),
        custom_fields={
            key: values.text(value) if isinstance(value, str) else value
            for key, value in values.mapping(row.get("custom_fields")).items()
        },
        won=values.integer(row.get("won_deals_count")),
        open=values.integer(row.get("open_deals_count")),
        lost=values.integer(row.get("lost_deals_count")),
        last_activity_id=values.optional_integer(row.get("last_activity_id")),
        added_at=added_at,
        updated_at=values.optional_moment(row.get("update_time")) or added_at,
    )


def read_activity(row: dict[str, Any]) -> Activity:
    added_at = values.moment(row.get("add_time"))
    return Activity(
        id=values.integer(row.get("id")),
        type=values.text(row.get("type")),
        subject=values.text(row.get("subject")),
        person_id=values.optional_integer(row.get("person_id")),
        owner_id=values.optional_integer(row.get("owner_id")),
        due_date=read_date(row.get("due_date")),
        done=values.flag(row.get("done")),
        done_at=values.optional_moment(row.get("marked_as_done_time")),
        note=values.text(row.get("note")),
        added_at=added_at,
        updated_at=values.optional_moment(row.get("update_time")) or added_at,
        due_time=values.moment(f"2000-01-01T{row['due_time']}").time() if row.get("due_time") else None,
    )


def read_date(value: object) -> date | None:
    return values.moment(values.text(value)).date() if value else None


def _contact_values(entries: object) -> tuple[str, ...]:
    ranked = sorted(map(values.mapping, values.sequence(entries)), key=lambda entry: not entry.get("primary"))
    return tuple(filter(None, [values.text(entry.get("value")).strip() for entry in ranked]))
