"""Joins a module's `wire` and `handle` into the function that Lambda calls."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from aws_lambda_powertools.utilities.typing import LambdaContext

from infinito.runtime.clock import Clock, SystemClock
from infinito.runtime.logs import log, log_failure
from infinito.runtime.settings import Settings

Event = dict[str, Any]
TimeLeft = Callable[[], float]
Deps = TypeVar("Deps")

__all__ = ["Event", "LambdaContext", "TimeLeft", "entry_point", "time_left"]


def entry_point(
    wire: Callable[[Settings, Clock], Deps],
    handle: Callable[[Event, LambdaContext, Deps], object],
    *,
    handles_personal_data: bool = True,
) -> Callable[[Event, LambdaContext], object]:
    @cache
    def deps() -> Deps:
        return wire(Settings.from_environment(), SystemClock())

    def handler(event: Event, context: LambdaContext) -> object:
        if event.get("wake_up") is True:  # being invoked is all that keeps a Lambda active
            return None
        log.append_keys(request_id=context.aws_request_id)
        try:
            return handle(event, context, deps())
        except Exception as error:
            if not handles_personal_data:
                raise
            # Lambda logs whatever escapes, and an error's text may quote a lead.
            log_failure("invocation failed", error)
            raise RuntimeError(type(error).__name__) from None

    return handler


def time_left(context: LambdaContext) -> TimeLeft:
    """Seconds until the invocation is cut off."""
    return lambda: context.get_remaining_time_in_millis() / 1000
