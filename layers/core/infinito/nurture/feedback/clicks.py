"""Classifies and stores the clicks that the redirect queued."""

import json
from datetime import datetime

from infinito.nurture.context import Context
from infinito.nurture.rules.clicks import Verdict, is_too_soon
from infinito.nurture.store import clicks


def receive(context: Context, body: str) -> None:
    """Store one click, unless tracking is off, or its lead has opted out or been erased."""
    click = json.loads(body)
    at = datetime.fromisoformat(click["at"])
    with context.unit() as unit:
        touch = clicks.touch_starting(unit.tx, click["touch"]) if unit.policy.results.track_clicks else None
        if touch is None or touch["has_objected"]:
            return
        verdict: Verdict = "person"
        if click["by_machine"]:
            verdict = "machine"
        elif is_too_soon(at, touch["closed_at"], touch["arrivals"]):
            verdict = "too_soon"
        clicks.add(unit.tx, touch["id"], at, verdict)
