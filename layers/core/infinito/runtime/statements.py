"""Prepares the statements that a connection repeats, since planning costs more than running most of them.

A prepared statement means what the plain one does: each parameter gets the type that its literal has.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum
from uuid import UUID

import psycopg2

USES_BEFORE_PREPARING = 2
# A slow run gained nothing from a saved plan, and may be the fault of one that its tables have outgrown.
SLOW_SECONDS = 0.05
USES_AFTER_A_SLOW_RUN = 200
LONGEST_LIST = 10  # what a saved plan assumes of any list

_PREPARABLE = re.compile(r"\s*(SELECT|INSERT|UPDATE|DELETE|WITH)\b[^;]*")
_PLACEHOLDER = re.compile(r"%(?:\((\w+)\)s|%)")
_TYPES: dict[type, str] = {
    str: "unknown",
    int: "int",
    float: "numeric",
    date: "date",
    datetime: "timestamptz",
    timedelta: "interval",
    UUID: "uuid",
}
_LIST_TYPES: dict[type, str] = {str: "text[]", int: "bigint[]", UUID: "uuid[]"}
_CONSTANT = "="  # begins the form of a value that is written into the statement

Forms = tuple[str | None, ...]


@dataclass(slots=True)
class Statement:
    sql: str
    forms: dict[str, str | None]
    uses_left: int = USES_BEFORE_PREPARING
    name: str | None = None
    call: str | None = None  # takes the same parameters as `sql`


class Statements:
    """Those of one connection."""

    def __init__(self) -> None:
        self._known: dict[tuple[object, ...], Statement] = {}
        self._due: list[Statement] = []
        self._prepared = 0

    def find(self, sql: str, params: Mapping[str, object]) -> Statement:
        key = (sql, *params, *map(_form_of, params.values()))
        if (statement := self._known.get(key)) is None:
            forms = {name: _form_of(value) for name, value in params.items()}
            statement = self._known[key] = Statement(sql, forms)
        return statement

    def note_run(self, statement: Statement, seconds: float) -> None:
        if seconds > SLOW_SECONDS:
            statement.call, statement.uses_left = None, USES_AFTER_A_SLOW_RUN
        statement.uses_left -= 1
        if statement.uses_left == 0:
            self._due.append(statement)

    def prepare_due(self, execute: Callable[[str], object]) -> None:
        """Call it between transactions, where a statement that Postgres cannot prepare spoils nothing."""
        while self._due:
            statement = self._due.pop()
            if None in statement.forms.values() or not _PREPARABLE.fullmatch(statement.sql):
                continue
            self._prepared += 1
            name = f"statement_{self._prepared}"
            definition, call = _translate(statement, name)
            try:
                execute(f"DEALLOCATE {statement.name}; {definition}" if statement.name else definition)
            except psycopg2.Error:
                statement.name = None
            else:
                statement.name, statement.call = name, call


def _form_of(value: object) -> str | None:
    """A type, or a constant: members of small sets are constants, so that plans can depend on them."""
    kind = type(value)
    if kind is int and not -(2**31) < value < 2**31:  # type: ignore[operator]
        return "bigint" if -(2**63) < value < 2**63 else None  # type: ignore[operator]
    if kind in _TYPES:
        return _TYPES[kind]
    if value is None:
        return _CONSTANT + "NULL"
    if kind is bool:
        return f"{_CONSTANT}{value}"
    if isinstance(value, StrEnum):
        return f"{_CONSTANT}'{value}'" if value.isidentifier() else "unknown"
    if isinstance(value, list) and len(value) <= LONGEST_LIST:
        kinds = {str if isinstance(item, str) else type(item) for item in value if item is not None}
        if len(kinds) < 2:
            return _LIST_TYPES.get(kinds.pop()) if kinds else "unknown"
    return None


def _translate(statement: Statement, name: str) -> tuple[str, str]:
    """The PREPARE, and the EXECUTE that replaces the statement."""
    arguments: list[str] = []

    def replace(match: re.Match[str]) -> str:
        if (parameter := match[1]) is None:
            return "%"
        form = statement.forms[parameter] or ""
        if form.startswith(_CONSTANT):
            return form.removeprefix(_CONSTANT)
        # Text takes its type from its place, so each place needs a parameter of its own.
        if form == "unknown" or parameter not in arguments:
            arguments.append(parameter)
            return f"${len(arguments)}"
        return f"${arguments.index(parameter) + 1}"

    body = _PLACEHOLDER.sub(replace, statement.sql)
    if not arguments:
        return f"PREPARE {name} AS {body}", f"EXECUTE {name}"
    types = ", ".join(str(statement.forms[argument]) for argument in arguments)
    values = ", ".join(f"%({argument})s" for argument in arguments)
    return f"PREPARE {name} ({types}) AS {body}", f"EXECUTE {name} ({values})"
