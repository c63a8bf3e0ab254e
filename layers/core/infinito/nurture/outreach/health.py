"""Pausing a channel or a sender whose sends keep going wrong."""

from datetime import timedelta

from infinito.nurture.context import Unit
from infinito.nurture.rules.pauses import UNKNOWN_STREAK
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import State, Touch
from infinito.nurture.store import changes, pauses, senders, workload

STREAK_WINDOW = timedelta(days=14)


def after_unknown(unit: Unit, touch: Touch) -> None:
    if senders.transport_of(unit.tx, touch.sender_id) == "make":
        after_failure(unit, touch)  # a scenario that is switched off still answers "queued"
        return
    latest = workload.latest_outcomes(
        unit.tx, touch.channel, sender_id=None, since=unit.now - STREAK_WINDOW, limit=UNKNOWN_STREAK
    )
    if latest == [State.UNKNOWN] * UNKNOWN_STREAK:
        pauses.begin(unit.tx, touch.channel, Reason.TOO_MANY_UNKNOWN, unit.now, probe=True)


def after_failure(unit: Unit, touch: Touch) -> None:
    sender = senders.lock(unit.tx, touch.sender_id) if touch.sender_id else None
    if sender is None:
        return
    streak = unit.policy.whatsapp.failures_before_pause
    since = max(filter(None, (unit.now - STREAK_WINDOW, sender.resumed_at)))
    latest = workload.latest_outcomes(unit.tx, touch.channel, sender_id=sender.id, since=since, limit=streak)
    bad = (State.FAILED, State.UNKNOWN) if sender.transport == "make" else (State.FAILED,)
    if len(latest) == streak and all(state in bad for state in latest):
        pause_sender(unit, sender.id, Reason.TOO_MANY_FAILURES)


def pause_sender(
    unit: Unit, sender_id: int, reason: Reason, *, cause: str | None = None, by: str = "infinito"
) -> None:
    """Only an operator resumes it: probing a number that WhatsApp has restricted makes things worse."""
    sender = senders.lock(unit.tx, sender_id)
    if sender and not sender.paused_at:
        sender.paused_at, sender.pause_reason = unit.now, reason
        senders.save(unit.tx, sender)
        changes.record(unit.tx, unit.now, by, "sender.pause", sender_id, reason=reason, cause=cause)
