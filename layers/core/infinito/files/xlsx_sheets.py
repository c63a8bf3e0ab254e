"""A workbook's visible sheets as rows of text."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import IO, Any
from zipfile import ZipFile

from infinito.files.columns import HEADER_WITHIN, Record
from infinito.files.errors import UnreadableFile
from infinito.files.limits import LONGEST_ROW, MEGABYTE, MOST_COLUMNS, ROW_TOO_LONG, TOO_MANY_COLUMNS, Limits
from infinito.runtime.problems import Problem, TooLarge
from infinito.runtime.translatable import _

ZIP_SIGNATURE = b"PK\x03\x04"
LAST_ROW = 1_048_576  # of any spreadsheet program
TOP_ROWS = 1000
# Room for formatted empty cells up to the last column of any spreadsheet program, the 16,384th.
MOST_TAGS_IN_A_ROW = 40_000
MOST_SHEETS = 20
DAMAGED = _("The file is a damaged workbook, or not an XLSX one. Save it again as XLSX or CSV.")
_ROW_EDGE = re.compile(rb"<(?:\w+:)?(row)[\s>/]|</(?:\w+:)?sheetData>")


@dataclass(frozen=True, slots=True)
class XlsxSheet:
    worksheet: Any

    @property
    def title(self) -> str:
        return str(self.worksheet.title)

    def top(self) -> Iterator[Record]:
        for line, cells in self._records(1, TOP_ROWS, MOST_COLUMNS + 1):
            yield line, cells[: max(place for place, cell in enumerate(cells) if cell) + 1]

    def below(self, line: int, width: int, limits: Limits) -> Iterator[Record]:
        characters = 0
        for record in self._records(line + 1, LAST_ROW, width):
            characters += sum(map(len, record[1]))
            limits.check_text(characters)
            yield record

    def _records(self, first: int, last: int, width: int) -> Iterator[Record]:
        with _reading():
            rows = self.worksheet.iter_rows(first, last, 1, width, values_only=True)
            for line, values in enumerate(rows, first):
                if values.count(None) == width:
                    continue
                if sum(len(value) for value in values if isinstance(value, str)) > LONGEST_ROW:
                    raise TooLarge(ROW_TOO_LONG)
                if "".join(cells := [*map(_text, values)]).strip():
                    yield line, cells


def xlsx_sheets(data: bytes, limits: Limits) -> list[XlsxSheet]:
    import openpyxl  # slow to import, and most files are CSV

    with _reading(), warnings.catch_warnings(action="ignore"):
        _check_archive(data, limits)
        workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        visible = [XlsxSheet(sheet) for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
        return visible[:MOST_SHEETS]


def _check_archive(data: bytes, limits: Limits) -> None:
    """Refuse a workbook too large to unpack. `zipfile` never unpacks more than a part declares."""
    archive = ZipFile(io.BytesIO(data))
    unpacked = sum(part.file_size for part in archive.infolist())
    limits.check_unpacked_size(unpacked)
    for part in archive.infolist():
        if part.filename.endswith((".xml", ".rels")):
            with archive.open(part) as stream:
                _check_part(stream, limits)
    limits.check_packing(len(data), unpacked)


def _check_part(stream: IO[bytes], limits: Limits) -> None:
    """Count rows, and each row's tags: openpyxl builds a whole row, whichever columns it is asked for."""
    filled_rows, tags, is_in_row = 0, 0, False
    for chunk in iter(partial(stream.read, MEGABYTE), b""):
        if b"<!ENTITY" in chunk:
            raise UnreadableFile(DAMAGED)
        # Never an overcount; the exact one is kept as the rows are read.
        filled_rows += chunk.count(b"</v></c></row>") + chunk.count(b"</is></c></row>")
        limits.check_rows(filled_rows - HEADER_WITHIN)
        start = 0
        for edge in (*_ROW_EDGE.finditer(chunk), None):
            tags += chunk.count(b"<", start, edge.start() if edge else None)
            if is_in_row and tags > MOST_TAGS_IN_A_ROW:
                raise TooLarge(TOO_MANY_COLUMNS)
            if edge:
                start, tags, is_in_row = edge.end(), 0, bool(edge[1])


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Problem:
        raise
    except Exception as error:  # openpyxl has no error of its own: damage comes out as almost any type
        raise UnreadableFile(DAMAGED) from error


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        # Three decimals would read as a thousands separator.
        return f"{value:.0f}" if value.is_integer() else f"{value:.10f}"
    return str(value).replace("_x000D_", "")
