"""A text file as rows of cells, once for each separator that it might use."""

import csv
import io
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

import charset_normalizer

from infinito.files.columns import HEADER_WITHIN, Record
from infinito.files.errors import BadRow, UnreadableFile
from infinito.files.limits import LONGEST_ROW, ROW_TOO_LONG, Limits
from infinito.runtime.problems import TooLarge
from infinito.runtime.translatable import Quantity, _

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# The first is in no file: it reads a single column whole, whatever commas its cells hold.
SEPARATORS = "\x1f,;\t|"
NOT_A_TABLE = _(
    "The file is neither an XLSX workbook nor CSV in one encoding: UTF-8, UTF-16 or Windows-1252. "
    "If it was pasted together from several, open it and save it again."
)


@dataclass(frozen=True, slots=True)
class CsvSheet:
    utf8: bytes
    separator: str

    def top(self) -> Iterator[Record]:
        # Under the wrong separator, good quotes look broken.
        with suppress(BadRow):
            yield from self._records(strict=False)

    def below(self, line: int, width: int, limits: Limits) -> Iterator[Record]:
        if max(self.utf8.count(b"\n"), self.utf8.count(b"\r")) > limits.max_rows:
            limits.check_rows(sum(1 for _ in islice(self._body(line), limits.max_rows + HEADER_WITHIN)))
        return self._body(line)

    def _body(self, header_line: int) -> Iterator[Record]:
        return (
            record for record in self._records(strict=True, skip=header_line - 1) if record[0] > header_line
        )

    def _records(self, *, strict: bool, skip: int = 0) -> Iterator[Record]:
        row_length = 0

        def lines() -> Iterator[str]:
            nonlocal row_length
            for text in islice(io.TextIOWrapper(io.BytesIO(self.utf8), "utf-8", newline=""), skip, None):
                if (row_length := row_length + len(text)) > LONGEST_ROW:
                    raise TooLarge(ROW_TOO_LONG)
                yield text

        reader = csv.reader(lines(), delimiter=self.separator, skipinitialspace=True, strict=strict)
        line = skip + 1
        try:
            for cells in reader:
                row_length = 0
                if "".join(cells).strip():
                    yield line, cells
                line = skip + reader.line_num + 1
        except csv.Error:
            message = _(
                'a quote (") is not closed where its cell ends, or a cell is longer than %(most)s characters',
                most=Quantity(csv.field_size_limit()),
            )
            raise BadRow(line, None, message) from None


def csv_sheets(data: bytes) -> list[CsvSheet]:
    match = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if match is None or b"\0" in (utf8 := str(match).encode()):
        raise UnreadableFile(NOT_A_TABLE)
    return [CsvSheet(utf8, separator) for separator in SEPARATORS]
