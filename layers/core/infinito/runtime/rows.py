"""Converts between dataclasses and rows. Records travel to Postgres as JSON, for `json_populate_record`."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from enum import EnumType
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_type_hints

from pydantic import TypeAdapter
from pydantic_core import to_json

Record = TypeVar("Record")


def from_row(record_type: type[Record], row: Mapping[str, Any]) -> Record:
    """Build a dataclass or a named tuple from a row, ignoring any column that a later release has added.

    A field whose type is an enumeration gets its member.
    """
    known: type = record_type
    values = {name: row[name] for name in _field_names(known) if name in row}
    for name, enumeration in _enumerations(known).items():
        if values.get(name) is not None:
            values[name] = enumeration(values[name])
    return record_type(**values)


def columns_of(record_type: type, *, without: tuple[str, ...] = ()) -> str:
    return ", ".join(name for name in _field_names(record_type) if name not in without)


def insert_sql(table: str, columns: str, *, many: bool = False) -> str:
    """Return the statement that adds the packed record `row`, or with `many` the records `rows`."""
    function, parameter = ("json_populate_recordset", "rows") if many else ("json_populate_record", "row")
    return f"INSERT INTO {table} ({columns}) SELECT {columns} FROM {function}(NULL::{table}, %({parameter})s)"  # noqa: S608


def update_sql(table: str, columns: str, key: str = "id") -> str:
    """Return the statement that writes the packed record `row` over the one whose `key` is `id`."""
    return f"""
        UPDATE {table} SET ({columns}) = (SELECT {columns} FROM json_populate_record(NULL::{table}, %(row)s))
        WHERE {key} = %(id)s
    """  # noqa: S608


def packed(records: object) -> str:
    return to_json(records).decode()


def packed_many(record_type: type, records: Sequence[object]) -> str:
    """Return the records as JSON, several times faster than `packed`. A key left out reads as null."""
    return _adapter(record_type).dump_json(list(records), exclude_none=True, warnings=False).decode()


def packed_one(record: object) -> str:
    """Return one record as `packed_many` would."""
    return packed_many(type(record), [record])[1:-1]


@cache
def _field_names(record_type: Any) -> tuple[str, ...]:
    return getattr(record_type, "_fields", None) or tuple(field.name for field in fields(record_type))


@cache
def _enumerations(record_type: Any) -> dict[str, Any]:
    return {
        name: kind
        for name, hint in get_type_hints(record_type).items()
        for kind in (get_args(hint) if isinstance(hint, UnionType) else [hint])
        if isinstance(kind, EnumType)
    }


@cache
def _adapter(record_type: Any) -> TypeAdapter[list[object]]:
    return TypeAdapter(list[record_type])
