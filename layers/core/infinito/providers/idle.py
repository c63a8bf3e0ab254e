"""Drops kept-alive connections that have been idle.

A NAT forgets a connection while a Lambda is frozen. A message written to that connection would get no answer,
and could never be sent again, although it never left.
"""

from collections.abc import Callable
from time import monotonic

MAX_IDLE_SECONDS = 15


class IdleGuard:
    def __init__(self, close_connections: Callable[[], None]) -> None:
        self._close_connections = close_connections
        self._last_used = monotonic()

    def before_call(self) -> None:
        now = monotonic()
        if now - self._last_used > MAX_IDLE_SECONDS:
            self._close_connections()
        self._last_used = now
