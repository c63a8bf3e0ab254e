"""Reading the next page of Pipedrive while the last is written."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from time import monotonic
from typing import TypeVar

from infinito.providers.errors import NotNow
from infinito.providers.pipedrive import Pipedrive
from infinito.providers.pipedrive.records import Page

SLICE_SECONDS = 2
TURN_SECONDS = 0.0002

Record = TypeVar("Record")


def write_pages(
    crm: Pipedrive,
    cursor: str | None,
    read: Callable[[Pipedrive, str | None], Page[Record]],
    write: Callable[[Page[Record]], None],
) -> None:
    """Read and write the pages from `cursor` on, until the last one or the end of the slice.

    `read` runs in a second thread, so it must make one request and leave the database alone. This
    thread pays that request's tokens. The second has ended on return, since Lambda would freeze it.
    """
    deadline, page = monotonic() + SLICE_SECONDS, read(crm, cursor)
    with ThreadPoolExecutor(1) as reader, _short_turns():
        while True:
            following = None
            if page.next_cursor and monotonic() < deadline:
                with suppress(NotNow):  # this page is paid for, and the next slice will meet the refusal
                    following = reader.submit(read, crm.prepaid_for_a_page(), page.next_cursor)
            write(page)
            if following is None:
                return
            page = following.result()


@contextmanager
def _short_turns() -> Iterator[None]:
    """Switch threads often. At Python's 5 ms, Postgres would idle that long after every statement."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(TURN_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(usual)
