"""Values as people type them, in either language. Each reader raises ValueError with what to do instead."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import TypeVar

from infinito.runtime.translatable import _, joined

Value = TypeVar("Value")

_GROUPED = re.compile(r"[1-9][0-9]{0,2}([., \xa0])[0-9]{3}(?:\1[0-9]{3}){0,5}")


def whole_number(text: str) -> int:
    if not (re.fullmatch(r"-?[0-9]{1,19}", text) or _GROUPED.fullmatch(text)):
        raise ValueError(_("must be a whole number, such as 30"))
    return int(re.sub(r"[^-0-9]", "", text))


def decimal_number(text: str) -> Decimal:
    if _GROUPED.fullmatch(text):
        raise ValueError(_("could mean thousands or decimals: write it without a thousands separator"))
    if not re.fullmatch(r"-?(?:[0-9]{1,12}|[0-9]{0,12}[.,][0-9]{1,20})", text):
        raise ValueError(_("must be a number, such as 2.5"))
    return Decimal(text.replace(",", "."))


def share(text: str) -> float:
    """Read a percentage as a share of 1."""
    return float(decimal_number(text.removesuffix("%").strip()) / 100)


def day(text: str) -> date:
    """Read a date. The day comes before the month in both languages."""
    with suppress(ValueError):
        if found := re.fullmatch(r"([0-9]{1,2})[/.-]([0-9]{1,2})[/.-]([0-9]{4})", text):
            return date(*map(int, reversed(found.groups())))
        return date.fromisoformat(text)
    raise ValueError(_("must be a date, such as 25/01/2027"))


def lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def items(text: str) -> list[str]:
    """Split a text at commas, semicolons and lines."""
    return lines(re.sub("[,;]", "\n", text))


def each(read: Callable[[str], Value]) -> Callable[[str], list[Value]]:
    """Return a reader of a list, whose error quotes the item."""

    def read_one(item: str) -> Value:
        try:
            return read(item)
        except ValueError as error:
            raise ValueError(joined([f"“{item[:40]}”", str(error)], ": ")) from None

    return lambda text: [read_one(item) for item in items(text)]
