"""Dataclasses travel to Postgres as JSON, and `json_populate_record` turns them into rows."""

from collections.abc import Sequence
from dataclasses import fields
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json


def columns_of(record_type: type, *, without: tuple[str, ...] = ()) -> str:
    return ", ".join(field.name for field in fields(record_type) if field.name not in without)


def packed(records: object) -> str:
    return to_json(records).decode()


def packed_many(record_type: type, records: Sequence[object]) -> str:
    """Several times faster than `packed`, once its serializer is built. A key left out reads as null."""
    return _adapter(record_type).dump_json(list(records), exclude_none=True, warnings=False).decode()


@cache
def _adapter(record_type: Any) -> TypeAdapter[list[object]]:
    return TypeAdapter(list[record_type])
