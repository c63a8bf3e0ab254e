"""The columns that a reader wants, and finding them under the headings that a file uses."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from infinito.files.errors import UnreadableFile, quoted
from infinito.files.limits import MOST_COLUMNS, TOO_MANY_COLUMNS
from infinito.runtime.problems import TooLarge
from infinito.runtime.translatable import _

HEADER_WITHIN = 50  # rows that are not empty
MOST_HEADINGS_SHOWN = 15
LONGEST_HEADING = 200

Record = tuple[int, Sequence[str]]  # a line number, and the cells that start on it

_NOT_PLAIN = re.compile(r"[^a-z0-9]+")


def plain(text: str) -> str:
    """Keep only the letters and digits, with no case or accent: "E-mail" and "email" are one word."""
    return _NOT_PLAIN.sub("", unicodedata.normalize("NFKD", text).casefold())


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    aliases: tuple[str, ...] = ()
    required: bool = False
    many: bool = False  # several headings may hold it, as work and home e-mails do


@dataclass(frozen=True, slots=True)
class Header:
    line: int
    headings: Sequence[str]
    places: dict[str, list[int]]  # of each column that was found
    is_too_wide: bool


def find_header(records: Iterable[Record], columns: Sequence[Column]) -> Header | None:
    """Return the earliest of the first rows that names the most columns. What is above it is a title."""
    names = {plain(alias): column.name for column in columns for alias in (column.name, *column.aliases)}
    best = None
    for line, cells in islice(records, HEADER_WITHIN):
        places: dict[str, list[int]] = {}
        for place, cell in enumerate(cells[:MOST_COLUMNS]):
            if cell and (name := names.get(plain(cell[:LONGEST_HEADING]))):
                places.setdefault(name, []).append(place)
        if best is None or len(places) > len(best.places):
            headings = [cell.strip() for cell in cells[:MOST_COLUMNS]]
            best = Header(line, headings, places, is_too_wide=any(cells[MOST_COLUMNS:]))
    return best


def missing_columns(header: Header, columns: Sequence[Column]) -> list[str]:
    """Return the required columns that a header lacks; or all columns, if it has none."""
    missing = [column.name for column in columns if column.required and column.name not in header.places]
    return missing if missing or header.places else [column.name for column in columns]


def first_headings(headings: Sequence[str]) -> str:
    seen = [quoted(heading) for heading in headings if heading]
    return ", ".join(seen[:MOST_HEADINGS_SHOWN]) + ", …" * (len(seen) > MOST_HEADINGS_SHOWN)


def check_header(header: Header, columns: Sequence[Column]) -> None:
    if header.is_too_wide:
        raise TooLarge(TOO_MANY_COLUMNS)
    if names := missing_columns(header, columns):
        shown = first_headings(header.headings)
        raise UnreadableFile(
            f"Missing column{'s' * (len(names) > 1)}: {', '.join(names)}. Line {header.line} has: {shown}.",
            fields=dict.fromkeys(names, _("this column is missing")),
        )
    for column in columns:
        if not column.many and len(places := header.places.get(column.name, ())) > 1:
            first, second = (quoted(header.headings[place]) for place in places[:2])
            raise UnreadableFile(
                f"Line {header.line}: {first} and {second} both mean the column {column.name}. Keep one.",
                fields={column.name: _("this column appears twice")},
            )
