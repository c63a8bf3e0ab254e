"""E-mail pauses itself before its bounce or complaint rate gets the SES account reviewed."""

from datetime import date, timedelta

from infinito.nurture.context import Unit
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import checkpoints, counts, pauses
from infinito.sending.reputation import pause_cause

WINDOW = timedelta(days=30)
_COUNTED = ("email", "bounces", "complaints")


def window(unit: Unit) -> tuple[date, dict[str, float]]:
    """Return the first day that counts, and that day's figures from before an operator resumed."""
    fresh_start = checkpoints.get(unit.tx, "reputation")
    if fresh_start and date.fromisoformat(fresh_start["day"]) >= unit.today - WINDOW:
        return date.fromisoformat(fresh_start["day"]), fresh_start["counts"]
    return unit.today - WINDOW, {}


def recent_totals(unit: Unit) -> tuple[int, int, int]:
    """Return the sends, bounces and complaints of the last 30 days, or since an operator last resumed."""
    first_day, forgiven = window(unit)
    totals = counts.since(unit.tx, first_day)
    sends, bounces, complaints = (int(totals.get(name, 0) - forgiven.get(name, 0)) for name in _COUNTED)
    return sends, bounces, complaints


def guard_reputation(unit: Unit) -> None:
    sends, bounces, complaints = recent_totals(unit)
    email = unit.policy.email
    cause = pause_cause(
        sends,
        bounces,
        complaints,
        bounce_limit=email.pause_bounce_rate,
        complaint_limit=email.pause_complaint_rate,
    )
    if cause:
        detail = f"{bounces} bounces and {complaints} complaints in {sends} e-mails"
        pauses.begin(unit.tx, "email", Reason(cause), unit.now, detail=detail)


def start_afresh(unit: Unit) -> None:
    """Forget the figures that caused a pause, which would otherwise bring it straight back."""
    checkpoints.put(unit.tx, "reputation", {"day": unit.today, "counts": counts.since(unit.tx, unit.today)})
