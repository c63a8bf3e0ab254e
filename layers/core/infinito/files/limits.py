"""How large a file may be."""

from dataclasses import dataclass

from infinito.runtime.problems import TooLarge
from infinito.runtime.translatable import Quantity, _

MEGABYTE = 1_000_000
UNPACKED_TIMES = 5
MOST_COLUMNS = 1000
LONGEST_ROW = 1_000_000  # characters
# Sheets pack to a tenth or so. Only a run of one thing repeated packs tighter than this.
TIGHTEST_PACKING = 250

TOO_MANY_COLUMNS = _("The file has more than the limit of %(most)s columns.", most=Quantity(MOST_COLUMNS))
ROW_TOO_LONG = _("A row has more than the limit of %(most)s characters.", most=Quantity(LONGEST_ROW))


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

    def check_packing(self, size: int, unpacked: int) -> None:
        if unpacked > max(MEGABYTE, size * TIGHTEST_PACKING):
            raise TooLarge(
                _(
                    "The workbook unpacks to more than the limit of %(most)s times its size.",
                    most=TIGHTEST_PACKING,
                )
            )

    def check_text(self, characters: int) -> None:
        """Refuse too much text. A workbook stores a repeated text once, so it can hold more than its size."""
        if characters > self.max_bytes:
            megabytes = f"{self.max_bytes / MEGABYTE:g}"
            raise TooLarge(_("The cells hold more than the limit of %(most)s MB of text.", most=megabytes))

    def check_rows(self, rows: int) -> None:
        if rows > self.max_rows:
            raise TooLarge(
                _("The file has more than the limit of %(most)s rows.", most=Quantity(self.max_rows))
            )
