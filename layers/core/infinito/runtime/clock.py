"""The only module that reads the system's time."""

import time
from datetime import UTC, datetime
from typing import Protocol


class Clock(Protocol):
    def now(self) -> datetime:
        """Return the current instant, with a time zone."""

    def sleep(self, seconds: float) -> None:
        """Wait briefly inside one invocation. Longer waits are dates in Postgres."""


class SystemClock:
    def now(self) -> datetime:
        return datetime.now(UTC)  # noqa: TID251

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)
