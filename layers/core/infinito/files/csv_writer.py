"""CSV that a spreadsheet opens with its accents intact, and in which text never runs as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import chain

# A spreadsheet skips leading space, and some take the full-width signs too. Text that already looks
# guarded is guarded again, so that reading gives it back.
_FORMULA = re.compile(r"['\s]*[=+\-@＝＋－＠]")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


def csv_lines(
    headings: Sequence[str], rows: Iterable[Sequence[object]], *, decimal_comma: bool = False
) -> Iterator[str]:
    """Yield the file, a row at a time, to be encoded as UTF-8. Numbers stay numbers, and None is empty."""
    buffer = io.StringIO()
    # Where the comma marks decimals, as in Brazil, Excel parts cells with semicolons.
    writer = csv.writer(buffer, delimiter=";" if decimal_comma else ",", quoting=csv.QUOTE_NONNUMERIC)
    buffer.write("\ufeff")  # without it, Excel reads UTF-8 as Windows-1252
    for row in chain([headings], rows):
        cells = map(_guarded, row)
        writer.writerow(map(_with_decimal_comma, cells) if decimal_comma else cells)
        yield buffer.getvalue()
        buffer.seek(0)
        buffer.truncate()


def unguarded(text: str) -> str:
    """Return the text under the guard that this writer, Pipedrive or another exporter put on it."""
    if text[0] == "'" and _FORMULA.match(text):
        return text[1:]
    if text[0] == "=" and (formula := _TEXT_FORMULA.fullmatch(text)):
        return formula[1]
    return text


def _guarded(value: object) -> object:
    if isinstance(value, int | float):
        return value
    text = "" if value is None else str(value)
    return f"'{text}" if _FORMULA.match(text) else text


def _with_decimal_comma(value: object) -> object:
    return f"{Decimal(str(value)):f}".replace(".", ",") if isinstance(value, float) else value
