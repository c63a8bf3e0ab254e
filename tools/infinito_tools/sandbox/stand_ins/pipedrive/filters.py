"""Saved filters: the one shape that their conditions may have, and what they match."""

import operator
import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any

from infinito_tools.sandbox.stand_ins.base import Record
from infinito_tools.sandbox.stand_ins.pipedrive import defaults
from infinito_tools.sandbox.stand_ins.pipedrive.account import Account
from infinito_tools.sandbox.stand_ins.pipedrive.answers import Rejected

MAX_CONDITIONS = 16
ENTITY_OF_TYPE = {"people": "person", "activity": "activity"}
RELATIVE_DAYS = {
    "today": 0,
    "yesterday": -1,
    "tomorrow": 1,
    "1_week_ago": -7,
    **{f"{months}_months_ago": -30 * months for months in range(1, 7)},
}

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "contains": operator.ge,
    "not_contains": set.isdisjoint,
    "LIKE '$%'": str.startswith,
    "LIKE '%$%'": operator.contains,
    "NOT LIKE '$%'": lambda text, start: not text.startswith(start),
}
_ORDERED = ("=", "!=", "<", "<=", ">", ">=")
_TEXT = ("=", "!=", "LIKE '$%'", "LIKE '%$%'", "NOT LIKE '$%'")
OPERATORS = {
    **dict.fromkeys(("int", "double", "date"), _ORDERED),
    **dict.fromkeys(("varchar", "text", "phone"), _TEXT),
    "set": ("=", "!=", "contains", "not_contains"),
}

Predicate = Callable[[Record], bool]


def predicate(account: Account, filter_type: str, conditions: Any) -> Predicate:
    """Raises `Rejected` for conditions that Pipedrive would not save."""
    match conditions:
        case {
            "glue": "and",
            "conditions": [
                {"glue": "and", "conditions": list(every)},
                {"glue": "or", "conditions": list(some)},
            ],
        }:
            if len(every) + len(some) > MAX_CONDITIONS:
                raise Rejected(f"A filter takes at most {MAX_CONDITIONS} conditions")
            required, options = ([_test(account, filter_type, c) for c in group] for group in (every, some))
            return lambda record: (
                all(test(record) for test in required)
                and (not options or any(test(record) for test in options))
            )
    raise Rejected("The conditions must be an `and` of one `and` group and one `or` group")


def field_of(account: Account, condition: Record) -> Record:
    fields = account.person_fields if condition["object"] == "person" else account.activity_fields
    for field in fields:
        if str(field["id"]) == str(condition.get("field_id")):
            return field
    raise Rejected("Unknown field_id")


def _test(account: Account, filter_type: str, condition: Any) -> Predicate:
    if not isinstance(condition, dict) or condition.get("object") != ENTITY_OF_TYPE[filter_type]:
        raise Rejected(f"A condition's object must be {ENTITY_OF_TYPE[filter_type]}")
    field, name = field_of(account, condition), condition.get("operator")
    if name in ("IS NULL", "IS NOT NULL"):
        return lambda record: (_value(account, field, record) is None) == (name == "IS NULL")
    if name not in OPERATORS.get(field["field_type"], ("=", "!=")):
        raise Rejected("This operator does not suit the field")
    wanted = _comparable(account, field["field_type"], condition.get("value"))

    def test(record: Record) -> bool:
        # Whether `!=` matches an empty field is not documented. Here it does not, as in SQL.
        value = _value(account, field, record)
        if value is None:
            return bool(name == "not_contains")
        return _COMPARISONS[name](_comparable(account, field["field_type"], value), wanted)

    return test


def _value(account: Account, field: Record, record: Record) -> object:
    key = field["key"]
    if defaults.is_custom(field):
        return record["custom_fields"].get(key)
    if key.endswith("_count"):
        return account.counters(record["id"])[key]
    if key == "last_activity_date":
        last = account.last_activity(record["id"])
        return last and last["marked_as_done_time"][:10]
    if key in ("email", "phone"):
        return next((entry["value"] for entry in record[f"{key}s"] if entry["value"]), None)
    if key == "done":
        return int(record[key])
    return (record[key][:10] if record[key] and field["field_type"] == "date" else record[key]) or None


def _comparable(account: Account, field_type: str, value: object) -> object:
    try:
        if field_type in ("int", "double"):
            return float(str(value))
        if field_type == "date" and str(value) in RELATIVE_DAYS:
            return date.fromisoformat(account.now[:10]) + timedelta(RELATIVE_DAYS[str(value)])
        if field_type == "date":
            return date.fromisoformat(str(value) if re.fullmatch(r"\d{4}-\d\d-\d\d", str(value)) else "")
    except ValueError:
        raise Rejected(f"The value does not suit a field of type {field_type}") from None
    return set(re.findall(r"\d+", str(value))) if field_type == "set" else str(value).casefold()
