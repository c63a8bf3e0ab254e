"""Reading and writing people, activities and organizations, and reading deals."""

from collections.abc import Callable, Iterable, Mapping
from copy import copy
from datetime import UTC, date, datetime
from html import escape
from typing import Any

from infinito.providers import values
from infinito.providers.errors import Gone, NoAnswer
from infinito.providers.pipedrive.account import Account
from infinito.providers.pipedrive.api import GET_COST, LIST_COST, PAGE_SIZE, PROVIDER, Query
from infinito.providers.pipedrive.deals import STATUSES, Deal, read_deal
from infinito.providers.pipedrive.records import (
    PERSON_EXTRAS,
    Activity,
    Page,
    Person,
    Record,
    read_activity,
    read_page,
    read_person,
)

IDS_PER_REQUEST = 100
ARCHIVED_LIST_COST = 20

_PERSON_QUERY = {"include_fields": PERSON_EXTRAS}


def note_html(text: str) -> str:
    """Plain text as an activity's note, which is HTML."""
    return "<br>".join(escape(line, quote=False) for line in text.splitlines())


class Pipedrive(Account):
    """Reads and writes records, never repeating a request. Deleted ones read as None, and are in no page."""

    def prepaid_for_a_page(self) -> "Pipedrive":
        """Spend one page's tokens now, and return a client with which another thread may read it."""
        paid = copy(self)
        paid._api = self._api.prepaid(LIST_COST)
        return paid

    def person(self, person_id: int) -> Person | None:
        return self._one("persons", person_id, read_person, _PERSON_QUERY)

    def persons(
        self,
        *,
        filter_id: int | None = None,
        updated_since: datetime | None = None,
        cursor: str | None = None,
    ) -> Page[Person]:
        query = _given(filter_id=filter_id, updated_since=updated_since, cursor=cursor)
        return self._page("persons", read_person, _PERSON_QUERY | query)

    def persons_by_ids(self, ids: Iterable[int]) -> Page[Person]:
        return self._by_ids("persons", ids, read_person, _PERSON_QUERY)

    def activity(self, activity_id: int) -> Activity | None:
        return self._one("activities", activity_id, read_activity, {})

    def activities(
        self,
        *,
        person_id: int | None = None,
        done: bool | None = None,
        updated_since: datetime | None = None,
        cursor: str | None = None,
    ) -> Page[Activity]:
        query = _given(person_id=person_id, updated_since=updated_since, cursor=cursor)
        if done is not None:
            query["done"] = "true" if done else "false"
        return self._page("activities", read_activity, query)

    def activities_by_ids(self, ids: Iterable[int]) -> Page[Activity]:
        return self._by_ids("activities", ids, read_activity, {})

    def deals(
        self, *, archived: bool = False, updated_since: datetime | None = None, cursor: str | None = None
    ) -> Page[Deal]:
        """Return a page of the archived deals, or of the others. Deleted ones are included, for 30 days."""
        query = _given(status=",".join(STATUSES), updated_since=updated_since, cursor=cursor)
        collection, cost = ("deals/archived", ARCHIVED_LIST_COST) if archived else ("deals", LIST_COST)
        return self._page(collection, read_deal, query, cost=cost, with_deleted=True)

    def deals_by_ids(self, ids: Iterable[int]) -> Page[Deal]:
        """Return these deals, archived ones too. An id in neither `items` nor `unreadable` is deleted."""
        wanted = set(ids)
        listed = self._by_ids("deals", wanted, read_deal, {}) if len(wanted) >= LIST_COST else Page(())
        # A list leaves out the archived, so only a direct read proves a deletion.
        rest = sorted(wanted - {deal.id for deal in listed.items})
        with values.readable_answer(PROVIDER):
            read = read_page([row for id_ in rest if (row := self._row("deals", id_, {}))], read_deal, None)
        return Page(listed.items + read.items, None, read.unreadable)

    def organization_name(self, org_id: int) -> str | None:
        return self.organization_names([org_id]).get(org_id)

    def organization_names(self, ids: Iterable[int]) -> dict[int, str]:
        return dict(self._by_ids("organizations", ids, _read_organization, {}).items)

    def create_activity(
        self,
        *,
        type: str,
        subject: str,
        person_id: int,
        due_date: date,
        owner_id: int | None = None,
        note: str | None = None,
        done: bool = False,
    ) -> Activity:
        """Create an activity. After `NoAnswer` it may exist: look for it before creating it again."""
        body = _given(type=type, subject=subject, due_date=due_date, owner_id=owner_id, note=note, done=done)
        # The specification offers `person_id`, but the server refuses it.
        body["participants"] = [{"person_id": person_id, "primary": True}]
        with values.readable_answer(PROVIDER):
            return read_activity(self._api.write("POST", "v2/activities", body))

    def update_activity(
        self,
        activity_id: int,
        *,
        done: bool | None = None,
        due_date: date | None = None,
        subject: str | None = None,
        note: str | None = None,
        owner_id: int | None = None,
    ) -> Activity:
        body = _given(done=done, due_date=due_date, subject=subject, note=note, owner_id=owner_id)
        with values.readable_answer(PROVIDER):
            return read_activity(self._update("activities", activity_id, body))

    def set_person_fields(self, person_id: int, fields: Mapping[str, Any]) -> None:
        """Writes custom fields by key; None clears one. An option counts as written only if it is echoed."""
        wanted = {key: None if value in ([], ()) else value for key, value in fields.items()}
        with values.readable_answer(PROVIDER):
            row = self._update("persons", person_id, {"custom_fields": wanted})
            echo = values.mapping(row.get("custom_fields"))
        if any(isinstance(value, int) and echo.get(key) != value for key, value in wanted.items()):
            raise NoAnswer(f"{PROVIDER} accepted the change, but shows another value")

    def _update(self, collection: str, record_id: int, body: dict[str, Any]) -> dict[str, Any]:
        row = self._api.write("PATCH", f"v2/{collection}/{record_id:d}", body)
        if row.get("is_deleted"):
            raise Gone(f"The record is deleted in {PROVIDER}")
        return row

    def _row(self, collection: str, record_id: int, query: Query) -> dict[str, Any] | None:
        try:
            row = self._api.get(f"v2/{collection}/{record_id:d}", query)
        except Gone:
            return None
        if row.get("id") != record_id:
            raise NoAnswer(f"{PROVIDER} answered with another record")
        return None if row.get("is_deleted") else row

    def _one(
        self, collection: str, record_id: int, read: Callable[[dict[str, Any]], Record], query: Query
    ) -> Record | None:
        row = self._row(collection, record_id, query)
        with values.readable_answer(PROVIDER):
            return None if row is None else read(row)

    def _page(
        self,
        collection: str,
        read: Callable[[dict[str, Any]], Record],
        query: Query,
        *,
        cost: int = LIST_COST,
        with_deleted: bool = False,
    ) -> Page[Record]:
        rows, more = self._api.page(f"v2/{collection}", {**query, "limit": PAGE_SIZE}, cost=cost)
        with values.readable_answer(PROVIDER):
            cursor = values.text(more.get("next_cursor")) or None
            if cursor and cursor == query.get("cursor"):
                raise values.Unreadable("expected the cursor to advance")
            return read_page(rows, read, cursor, with_deleted=with_deleted)

    def _by_ids(
        self, collection: str, ids: Iterable[int], read: Callable[[dict[str, Any]], Record], query: Query
    ) -> Page[Record]:
        """Read records in one page. An id that is in neither `items` nor `unreadable` is gone."""
        wanted = sorted(set(ids))
        rows: list[Any] = []
        for start in range(0, len(wanted), IDS_PER_REQUEST):
            batch = wanted[start : start + IDS_PER_REQUEST]
            if len(batch) * GET_COST < LIST_COST:
                rows += filter(None, (self._row(collection, record_id, query) for record_id in batch))
            else:
                batch_query: Query = {**query, "ids": ",".join(map(str, batch)), "limit": PAGE_SIZE}
                rows += self._api.page(f"v2/{collection}", batch_query)[0]
        with values.readable_answer(PROVIDER):
            return read_page(rows, read, None)


def _read_organization(row: dict[str, Any]) -> tuple[int, str]:
    return row["id"], values.text(row.get("name")).strip()


def _given(**fields: object) -> dict[str, Any]:
    return {name: _on_the_wire(value) for name, value in fields.items() if value is not None}


def _on_the_wire(value: object) -> object:
    if isinstance(value, datetime):  # fractions of a second fail validation
        return value.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    return value.isoformat() if isinstance(value, date) else value
