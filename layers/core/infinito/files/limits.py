"""How large a file may be."""

from dataclasses import dataclass

from infinito.runtime.problems import TooLarge

MEGABYTE = 1_000_000
UNPACKED_TIMES = 5


@dataclass(frozen=True, slots=True)
class Limits:
    max_bytes: int
    max_rows: int

    def check_size(self, size: int) -> None:
        if size > self.max_bytes:
            raise TooLarge(f"The file is larger than the limit of {self.max_bytes / MEGABYTE:g} MB.")

    def check_unpacked_size(self, size: int) -> None:
        if size > (most := self.max_bytes * UNPACKED_TIMES):
            raise TooLarge(f"The workbook unpacks to more than the limit of {most / MEGABYTE:g} MB.")

    def check_rows(self, rows: int) -> None:
        if rows > self.max_rows:
            raise TooLarge(f"The file has more than the limit of {self.max_rows:,} rows.")
