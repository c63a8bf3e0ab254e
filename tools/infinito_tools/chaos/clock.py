"""One clock for every process. It runs at the real pace, and jumps from tick to tick."""

import time
from datetime import UTC, datetime
from multiprocessing.sharedctypes import RawValue


class SharedClock:
    def __init__(self, now: datetime) -> None:
        # The monotonic clock is the machine's, so moments read in different processes can be compared.
        self._offset = RawValue("d", now.timestamp() - time.monotonic())

    def now(self) -> datetime:
        return datetime.fromtimestamp(self._offset.value + time.monotonic(), UTC)

    def sleep(self, seconds: float) -> None:
        """Returns at once: waiting for a stand-in to recover would prove nothing."""

    def jump_to(self, moment: datetime) -> None:
        self._offset.value = max(self._offset.value, moment.timestamp() - time.monotonic())
