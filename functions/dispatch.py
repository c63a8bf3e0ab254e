"""Sends each draft that the queue names."""

from functools import partial
from typing import Any

from infinito.nurture.consent import queued
from infinito.nurture.context import Context
from infinito.nurture.outreach.dispatching import dispatch
from infinito.runtime.clock import Clock
from infinito.runtime.entry import Event, LambdaContext, entry_point
from infinito.runtime.queues import process_hints
from infinito.runtime.settings import Settings


def wire(settings: Settings, clock: Clock) -> Context:
    return queued.apply_before_sending(Context.wire(settings, clock))


def handle(event: Event, context: LambdaContext, deps: Context) -> dict[str, Any]:
    return process_hints(event, partial(dispatch, deps))


handler = entry_point(wire, handle)
