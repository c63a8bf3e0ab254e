"""A workbook's visible sheets as rows of text."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any
from zipfile import ZipFile

from infinito.files.columns import HEADER_WITHIN, Record
from infinito.files.errors import UnreadableFile
from infinito.files.limits import MEGABYTE, Limits
from infinito.runtime.problems import Problem
from infinito.runtime.translatable import _

ZIP_SIGNATURE = b"PK\x03\x04"
LAST_ROW = 1_048_576  # of any spreadsheet program
TOP_ROWS = 1000
MOST_COLUMNS = 1000
MOST_SHEETS = 20
DAMAGED = _("The file is a damaged workbook, or not an XLSX one. Save it again as XLSX or CSV.")


@dataclass(frozen=True, slots=True)
class XlsxSheet:
    worksheet: Any

    @property
    def title(self) -> str:
        return str(self.worksheet.title)

    def top(self) -> Iterator[Record]:
        for line, cells in self._records(1, TOP_ROWS, MOST_COLUMNS):
            yield line, cells[: max(place for place, cell in enumerate(cells) if cell) + 1]

    def below(self, line: int, width: int, limits: Limits) -> Iterator[Record]:
        return self._records(line + 1, LAST_ROW, width)

    def _records(self, first: int, last: int, width: int) -> Iterator[Record]:
        with _reading():
            rows = self.worksheet.iter_rows(first, last, 1, width, values_only=True)
            for line, values in enumerate(rows, first):
                if values.count(None) < width and "".join(cells := [*map(_text, values)]).strip():
                    yield line, cells


def xlsx_sheets(data: bytes, limits: Limits) -> list[XlsxSheet]:
    import openpyxl  # slow to import, and most files are CSV

    with _reading(), warnings.catch_warnings(action="ignore"):
        _check_archive(ZipFile(io.BytesIO(data)), limits)
        workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        return [XlsxSheet(sheet) for sheet in workbook.worksheets if sheet.sheet_state == "visible"][
            :MOST_SHEETS
        ]


def _check_archive(archive: ZipFile, limits: Limits) -> None:
    """Refuse a workbook too large to unpack. `zipfile` never unpacks more than a part declares."""
    limits.check_unpacked_size(sum(part.file_size for part in archive.infolist()))
    for part in archive.infolist():
        if part.filename.endswith((".xml", ".rels")):
            filled_rows = 0
            with archive.open(part) as stream:
                for chunk in iter(partial(stream.read, MEGABYTE), b""):
                    if b"<!ENTITY" in chunk:
                        raise UnreadableFile(DAMAGED)
                    # Never an overcount; the exact one is kept as the rows are read.
                    filled_rows += chunk.count(b"</v></c></row>") + chunk.count(b"</is></c></row>")
                    limits.check_rows(filled_rows - HEADER_WITHIN)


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
