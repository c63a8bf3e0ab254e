"""A clock that moves only when told to."""

from datetime import UTC, datetime, timedelta


class ManualClock:
    def __init__(self, now: datetime) -> None:
        self.set(now)

    def now(self) -> datetime:
        return self._now

    def sleep(self, seconds: float) -> None:
        """Returns at once: a handler's short waits take no simulated time."""

    def set(self, now: datetime) -> None:
        self._now = now.astimezone(UTC)

    def advance(self, **delta: float) -> None:
        self._now += timedelta(**delta)
