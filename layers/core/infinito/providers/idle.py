"""Drops kept-alive connections that have been idle.

A NAT forgets a connection while a Lambda is frozen. A message written to that connection would get no answer,
and could never be sent again, although it never left.
"""

from collections.abc import Callable
from datetime import timedelta

from infinito.runtime.clock import SystemClock

MAX_IDLE = timedelta(seconds=15)


class IdleGuard:
    def __init__(self, close_connections: Callable[[], None]) -> None:
        self._close_connections = close_connections
        self._last_used = SystemClock().now()

    def before_call(self) -> None:
        # By the time of day: the monotonic clock is reported to stop while a Lambda is frozen.
        now = SystemClock().now()
        if abs(now - self._last_used) > MAX_IDLE:
            self._close_connections()
        self._last_used = now
