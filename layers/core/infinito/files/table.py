"""The one reader of tables: bytes in, rows with named columns out."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from infinito.files.columns import Column, Header, check_header, find_header, missing_columns
from infinito.files.csv_sheets import CsvSheet, csv_sheets
from infinito.files.csv_writer import unguarded
from infinito.files.errors import BadRow, BadRows, UnreadableFile, quoted
from infinito.files.limits import Limits
from infinito.files.xlsx_sheets import ZIP_SIGNATURE, XlsxSheet, xlsx_sheets
from infinito.runtime.translatable import _, joined

T = TypeVar("T")
# One way to read a file. Neither its `top` nor its `below` gives empty rows.
Sheet = CsvSheet | XlsxSheet

MOST_ERRORS = 20
TOO_MANY_CELLS = _("has more cells than there are headings; put quotes around text that holds the separator")


class Row:
    """One row's cells, by column. Reading one raises `BadRow` if they do not line up with the headings."""

    __slots__ = ("_cells", "_header", "_overflows", "line")

    def __init__(self, line: int, cells: Sequence[str], header: Header) -> None:
        width = len(header.headings)
        self.line, self._header = line, header
        self._cells = cells
        self._overflows = len(cells) > width and bool("".join(cells[width:]).strip())

    def texts(self, column: str) -> list[str]:
        """Return the column's cells that hold something, trimmed."""
        return [unguarded(text) for place in self._places(column) if (text := self._cells[place].strip())]

    def text(self, column: str) -> str:
        """Return the cell, or "" if it is empty or the file lacks the column."""
        for place in self._places(column):
            if text := self._cells[place].strip():
                return unguarded(text) if text[0] in "'=" else text
        return ""

    def value(self, column: str, parse: Callable[[str], T]) -> T:
        """Parse a cell. A `ValueError`'s text should read on from the quoted cell: "is not a date"."""
        text = self.text(column)
        try:
            return parse(text)
        except ValueError as error:
            raise self.error(column, joined([quoted(text), str(error)])) from None

    def error(self, column: str, message: str) -> BadRow:
        """Return an error that names the column as the file does."""
        places = self._header.places.get(column)
        return BadRow(self.line, self._header.headings[places[0]] if places else column, message)

    def _places(self, column: str) -> Sequence[int]:
        if self._overflows:
            raise BadRow(self.line, None, TOO_MANY_CELLS)
        places = self._header.places.get(column, ())
        if places and places[-1] >= len(self._cells):
            return [place for place in places if place < len(self._cells)]
        return places


class Table:
    def __init__(self, sheet: Sheet, header: Header, limits: Limits) -> None:
        self._sheet, self._header, self._limits = sheet, header, limits
        self.columns = frozenset(header.places)

    @property
    def unread_headings(self) -> list[str]:
        read = {place for places in self._header.places.values() for place in places}
        return [text for place, text in enumerate(self._header.headings) if text and place not in read]

    def __iter__(self) -> Iterator[Row]:
        header, count = self._header, 0
        first = min(places[0] for places in header.places.values())
        for line, cells in self._sheet.below(header.line, len(header.headings), self._limits):
            # Exports that were pasted one under another repeat the header.
            suspect = len(cells) > first and cells[first].strip() == header.headings[first]
            if suspect and [cell.strip() for cell in cells] == header.headings:
                continue
            count += 1
            self._limits.check_rows(count)
            yield Row(line, cells, header)

    def parse(self, parse_row: Callable[[Row], T], *, set_aside: list[BadRow] | None = None) -> list[T]:
        """Return every row parsed, or raise `BadRows` with the first of those that could not be.

        Given `set_aside`, the bad rows are added to it instead, unless a broken quote hides where they end.
        """
        parsed: list[T] = []
        errors: list[BadRow] = []
        try:
            for row in self:
                try:
                    parsed.append(parse_row(row))
                except BadRow as error:
                    if len(errors) == MOST_ERRORS:
                        raise BadRows(errors, more=True) from None
                    (errors if set_aside is None else set_aside).append(error.with_traceback(None))
        except BadRow as error:  # a broken quote: nothing after it can be trusted
            errors.append(error)
        if errors:
            raise BadRows(errors)
        return parsed


def read_table(data: bytes, columns: Sequence[Column], limits: Limits) -> Table:
    """Open CSV or XLSX, told apart by content. The separator that shows the most columns is used."""
    limits.check_size(len(data))
    sheets = xlsx_sheets(data, limits) if data.startswith(ZIP_SIGNATURE) else csv_sheets(data)
    found = [(sheet, header) for sheet in sheets if (header := find_header(sheet.top(), columns))]
    if not found:
        raise UnreadableFile(_("The file is empty."))
    filled = [
        (sheet, top)
        for sheet, top in found
        if isinstance(sheet, XlsxSheet) and _has_rows(sheet, top, columns)
    ]
    if len(filled) > 1:
        first, second = (quoted(sheet.title) for sheet, _ in filled[:2])
        raise UnreadableFile(
            _(
                "The sheets %(first)s and %(second)s both have rows to read, and only one would be. "
                "Put all the rows on one sheet, or hide the others.",
                first=first,
                second=second,
            )
        )
    sheet, header = filled[0] if filled else max(found, key=lambda candidate: _fit(candidate[1]))
    check_header(header, columns)
    return Table(sheet, header, limits)


def _has_rows(sheet: Sheet, header: Header, columns: Sequence[Column]) -> bool:
    return not missing_columns(header, columns) and any(line > header.line for line, _ in sheet.top())


def _fit(header: Header) -> tuple[int, int]:
    """Rank a header.

    Of equals, "id" beats "id;", which kept a separator; with nothing known, the most headings win.
    """
    if not header.places:
        return 0, len(header.headings)
    return len(header.places), -sum(len(header.headings[places[0]]) for places in header.places.values())
