"""Dataclasses travel to Postgres as JSON, and `json_populate_record` turns them into rows."""

from dataclasses import fields

from pydantic_core import to_json


def columns_of(record_type: type, *, without: tuple[str, ...] = ()) -> str:
    return ", ".join(field.name for field in fields(record_type) if field.name not in without)


def packed(records: object) -> str:
    return to_json(records).decode()
