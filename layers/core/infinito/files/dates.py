"""Dates as spreadsheets and people spell them. Whether day or month comes first is settled per file."""

import re
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from infinito.files.columns import plain
from infinito.files.errors import quoted
from infinito.files.table import Row
from infinito.files.values import is_blank
from infinito.runtime.translatable import _

NOT_A_DATE = _("is not a date; write it as 2027-01-31 or 31/01/2027")
SPREADSHEET_EPOCH = date(1899, 12, 30)
YEARS = range(1900, 2200)

_MONTH_NAMES = (
    "january february march april may june july august september october november december",
    "janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro",
)
_MONTHS = {
    name[:length]: number
    for names in _MONTH_NAMES
    for number, name in enumerate(names.split(), 1)
    for length in (3, 4, len(name))
}
_TIME = re.compile(
    r"(?:t|,? +(?:às +|at +)?)\d{1,2}[:h]\d{2}[\d:.,]* ?(?:[ap]m)? ?(?:z|utc|gmt|brt)?(?:[+-][\d:]+)?$"
)
_YEAR_FIRST = re.compile(r"(\d{4})([-/.]?)(\d{2})\2(\d{2})|(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})")
_YEAR_LAST = re.compile(r"(\d{1,2})[-/.](\d{1,2})[-/.](\d{4}|\d{2})")
_WEEKDAY = r"(?:[^\W\d]+(?:-feira)?\.?, )?"
_DAY_THEN_NAME = re.compile(_WEEKDAY + r"(\d{1,2})º?[-/. ]+(?:de )?([^\W\d]+)[-/., ]+(?:de )?(\d{4}|\d{2})")
_NAME_THEN_DAY = re.compile(_WEEKDAY + r"([^\W\d]+)\.? (\d{1,2})(?:st|nd|rd|th)?,? (\d{4})")
_SERIAL = re.compile(r"([2-6]\d{4})(?:[.,]\d+)?")  # a date cell that lost its format: 1954 to 2091


class Readings(NamedTuple):
    """A cell's date under each order; None where that order gives no date."""

    day_first: date | None
    month_first: date | None


class DateOrder:
    """Reads a file's dates, and learns their order from those that can be read only one way."""

    def __init__(self) -> None:
        self._proof: dict[bool, str] = {}  # by whether it shows the month first
        self._first_doubt: str | None = None

    def read(self, row: Row, column: str) -> Readings | None:
        readings = row.value(column, _readings)
        if readings is None or readings.day_first == readings.month_first:
            return readings
        if readings.day_first and readings.month_first:
            self._first_doubt = self._first_doubt or _cite(row, column)
            return readings
        month_first = readings.day_first is None
        if contrary := self._proof.get(not month_first):
            ours, theirs = (_("the month"), _("the day")) if month_first else (_("the day"), _("the month"))
            message = _(
                "%(cell)s has %(ours)s first, but %(other)s has %(theirs)s first; write every date one way",
                cell=quoted(row.text(column)),
                ours=ours,
                other=contrary,
                theirs=theirs,
            )
            raise row.error(column, message)
        if month_first not in self._proof:
            self._proof[month_first] = _cite(row, column)
        return readings

    def settle(self, readings: Readings | None) -> date | None:
        """Choose a cell's date.

        Call it once every row is read. Without proof, the day comes first, as in Brazil.
        """
        return readings and (readings.month_first if True in self._proof else readings.day_first)

    def remark(self) -> str | None:
        """Return what a person should know about how doubtful dates were read."""
        if self._first_doubt and True in self._proof:
            return _(
                "Dates were read month first, because %(cell)s can be read no other way.",
                cell=self._proof[True],
            )
        if self._first_doubt and not self._proof:
            return _(
                "Dates such as %(cell)s were read day first; 2027-01-31 leaves no doubt.",
                cell=self._first_doubt,
            )
        return None


def _cite(row: Row, column: str) -> str:
    return _("%(cell)s on line %(line)s", cell=quoted(row.text(column)), line=row.line)


@lru_cache(maxsize=16_384)
def _readings(text: str) -> Readings | None:
    if is_blank(text):
        return None
    readings = _readings_of_day(_TIME.sub("", " ".join(text[:100].lower().lstrip("'").split())))
    if not any(readings):
        raise ValueError(NOT_A_DATE)
    return readings


@lru_cache(maxsize=16_384)
def _readings_of_day(text: str) -> Readings:
    if parts := _YEAR_LAST.fullmatch(text):
        first, second, year = parts.groups()
        return Readings(_date(year, second, first), _date(year, first, second))
    day = None
    if parts := _YEAR_FIRST.fullmatch(text):
        day = _date(*(parts.group(1, 3, 4) if parts[1] else parts.group(5, 6, 7)))
    elif parts := _DAY_THEN_NAME.fullmatch(text):
        day = _date(parts[3], _MONTHS.get(plain(parts[2]), 0), parts[1])
    elif parts := _NAME_THEN_DAY.fullmatch(text):
        day = _date(parts[3], _MONTHS.get(plain(parts[1]), 0), parts[2])
    elif parts := _SERIAL.fullmatch(text):
        day = SPREADSHEET_EPOCH + timedelta(days=int(parts[1]))
    return Readings(day, day)


def _date(year: str, month: str | int, day: str) -> date | None:
    century = 0 if len(year) == 4 else 2000 if int(year) < 70 else 1900
    try:
        found = date(century + int(year), int(month), int(day))
    except ValueError:
        return None
    return found if found.year in YEARS else None
