"""Sends each click on a short link to its article."""

from typing import Any

from infinito.nurture.clicks.redirecting import Redirect
from infinito.runtime.entry import Event, LambdaContext, entry_point

wire = Redirect


def handle(event: Event, context: LambdaContext, deps: Redirect) -> dict[str, Any]:
    method = event["requestContext"]["http"]["method"]
    token = event["pathParameters"].get("token", "").rstrip("/")
    return deps.answer(method, token, event.get("headers") or {})


handler = entry_point(wire, handle)
