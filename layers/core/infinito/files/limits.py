"""How large a file may be."""

from dataclasses import dataclass

from infinito.runtime.problems import TooLarge
from infinito.runtime.translatable import Quantity, _

MEGABYTE = 1_000_000
UNPACKED_TIMES = 5


@dataclass(frozen=True, slots=True)
class Limits:
    max_bytes: int
    max_rows: int

    def check_size(self, size: int) -> None:
        if size > self.max_bytes:
            megabytes = f"{self.max_bytes / MEGABYTE:g}"
            raise TooLarge(_("The file is larger than the limit of %(most)s MB.", most=megabytes))

    def check_unpacked_size(self, size: int) -> None:
        if size > (most := self.max_bytes * UNPACKED_TIMES):
            megabytes = f"{most / MEGABYTE:g}"
            raise TooLarge(_("The workbook unpacks to more than the limit of %(most)s MB.", most=megabytes))

    def check_rows(self, rows: int) -> None:
        if rows > self.max_rows:
            raise TooLarge(
                _("The file has more than the limit of %(most)s rows.", most=Quantity(self.max_rows))
            )
