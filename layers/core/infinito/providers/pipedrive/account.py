"""How a company's Pipedrive is set up: users, fields and filters."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import quote

from infinito.providers import values
from infinito.providers.errors import Gone
from infinito.providers.pipedrive.api import PAGE_SIZE, PROVIDER, Api, Spend

Condition = Mapping[str, Any]

_readable = values.readable_answer(PROVIDER)


class User(NamedTuple):
    id: int
    name: str
    email: str
    active: bool


class Field(NamedTuple):
    key: str
    name: str
    type: str
    is_custom: bool
    options: Mapping[int | str, str]  # labels by id; only a built-in field has ids that are text


class Filter(NamedTuple):
    id: int
    name: str
    type: str


class Account:
    def __init__(self, base_url: str, token: str, *, spend: Spend | None = None) -> None:
        """Connect to an account. `spend` is told each request's tokens first, and stops it by raising."""
        self._api = Api(base_url, token, spend)

    @_readable
    def me(self) -> User:
        return _read_user(self._api.get("v1/users/me"))

    @_readable
    def users(self) -> list[User]:
        return [_read_user(row) for row in self._all("v1/users")]

    @_readable
    def person_field(self, key: str) -> Field | None:
        try:
            return _read_field(self._api.get(_field_path(key)))
        except Gone:
            return None

    @_readable
    def person_fields(self) -> list[Field]:
        return [_read_field(row) for row in self._all("v2/personFields", limit=PAGE_SIZE)]

    @_readable
    def person_field_ids(self) -> dict[str, int]:
        """Return the numeric ids that filters need, by key. Only v1 has them."""
        rows = self._all("v1/personFields", limit=PAGE_SIZE)
        return {values.text(row.get("key")): values.integer(row["id"]) for row in rows if row.get("id")}

    @_readable
    def create_person_field(self, name: str, type: str, options: Sequence[str] = ()) -> Field:
        body: dict[str, Any] = {"field_name": name, "field_type": type}
        if options:
            body["options"] = [{"label": label} for label in options]
        return _read_field(self._api.write("POST", "v2/personFields", body))

    @_readable
    def add_field_options(self, key: str, labels: Sequence[str]) -> dict[int | str, str]:
        rows = [{"label": label} for label in labels]
        return _read_options(self._api.write_rows(f"{_field_path(key)}/options", rows))

    @_readable
    def filters(self) -> list[Filter]:
        """List the filters on people."""
        return [_read_filter(row) for row in self._all("v1/filters", type="people")]

    @_readable
    def create_filter(self, name: str, all_of: Sequence[Condition]) -> Filter:
        groups = [{"glue": "and", "conditions": list(all_of)}, {"glue": "or", "conditions": []}]
        body = {"name": name, "type": "people", "conditions": {"glue": "and", "conditions": groups}}
        return _read_filter(self._api.write("POST", "v1/filters", body))

    def _all(self, path: str, **query: str | int) -> list[dict[str, Any]]:
        rows: list[dict[str, Any]] = []
        while True:
            page, more = self._api.page(path, query)
            rows += map(values.mapping, page)
            following = query | _next_page(more)
            if following == query:
                return rows
            query = following


def person_condition(field_id: int, operator: str, value: str | int | None = None) -> Condition:
    """Return one line of a filter on people. `field_id` comes from `person_field_ids`."""
    return {
        "object": "person",
        "field_id": str(field_id),
        "operator": operator,
        "value": None if value is None else str(value),
        "extra_value": None,
    }


def _next_page(more: dict[str, Any]) -> dict[str, str | int]:
    if more.get("next_cursor"):
        return {"cursor": values.text(more["next_cursor"])}
    pagination = values.mapping(more.get("pagination"))
    if pagination.get("more_items_in_collection"):
        return {"start": values.integer(pagination.get("next_start"))}
    return {}


def _field_path(key: str) -> str:
    return f"v2/personFields/{quote(key, safe='')}"


def _read_user(row: dict[str, Any]) -> User:
    return User(
        id=values.integer(row.get("id")),
        name=values.text(row.get("name")),
        email=values.text(row.get("email")),
        active=bool(row.get("active_flag")),
    )


def _read_field(row: dict[str, Any]) -> Field:
    return Field(
        key=values.text(row.get("field_code")),
        name=values.text(row.get("field_name")),
        type=values.text(row.get("field_type")),
        is_custom=bool(row.get("is_custom_field")),
        options=_read_options(row.get("options")),
    )


def _read_options(rows: object) -> dict[int | str, str]:
    options = map(values.mapping, values.sequence(rows))
    return {option["id"]: values.text(option.get("label")) for option in options if "id" in option}


def _read_filter(row: dict[str, Any]) -> Filter:
    return Filter(values.integer(row.get("id")), values.text(row.get("name")), values.text(row.get("type")))
