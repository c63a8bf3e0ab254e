"""Values out of a provider's JSON. A value of the wrong type is `Unreadable`, never a default."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from infinito.providers.errors import NoAnswer

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")  # JSON can carry these, and Postgres cannot
_DIGITS = re.compile(r"[0-9]{1,18}")


class Unreadable(ValueError):
    """A provider's value has the wrong shape. The text names what was expected, never what came."""


@contextmanager
def readable_answer(provider: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise NoAnswer(f"{provider} gave an unreadable answer: {error}") from None


def document(body: str | bytes) -> dict[str, Any]:
    try:
        parsed = json.loads(body)
    except (ValueError, RecursionError):
        raise Unreadable("expected JSON") from None
    if not isinstance(parsed, dict):
        raise Unreadable("expected a JSON object")
    return parsed


def mapping(value: object) -> dict[str, Any]:
    if not isinstance(value, dict | None):
        raise Unreadable("expected an object")
    return value or {}


def sequence(value: object) -> list[Any]:
    if not isinstance(value, list | None):
        raise Unreadable("expected a list")
    return value or []


def text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        return _UNSTORABLE.sub("", value)
    if type(value) is int:
        return str(value)
    raise Unreadable("expected text")


def integer(value: object) -> int:
    """Read an id or a count. Webhooks send them as strings."""
    if type(value) is int and 0 <= value < 2**63:
        return value
    if isinstance(value, str) and _DIGITS.fullmatch(value):
        return int(value)
    raise Unreadable("expected a whole number")


def optional_integer(value: object) -> int | None:
    return None if value is None or value == "" else integer(value)


def flag(value: object) -> bool:
    if value not in (True, False):
        raise Unreadable("expected true or false")
    return bool(value)


def moment(value: object) -> datetime:
    """Read ISO text or Unix seconds. A time without a zone is UTC."""
    try:
        if isinstance(value, int | float):
            return datetime.fromtimestamp(value, UTC)
        parsed = datetime.fromisoformat(text(value))
    except (ValueError, OverflowError, OSError):
        raise Unreadable("expected a time") from None
    return parsed if parsed.tzinfo else parsed.replace(tzinfo=UTC)


def optional_moment(value: object) -> datetime | None:
    return moment(value) if value else None
