"""Pausing a channel or a sender whose sends keep going wrong."""

from datetime import timedelta

from infinito.nurture.context import Unit
from infinito.nurture.rules.evidence import known_verdict
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import Touch
from infinito.nurture.store import pauses, senders
from infinito.sending.channels import Channel
from infinito.sending.evidence import SENDER_FAILURES, is_streak
from infinito.sending.senders import UNANSWERED_LIMIT

STREAK_WINDOW = timedelta(days=90)  # long enough for a number that seldom sends


def after_unknown(unit: Unit, touch: Touch) -> None:
    """Pause the channel once several sends in a row have got no answer."""
    if touch.sender_id and senders.transport_of(unit.tx, touch.sender_id) == "make":
        pause_if_failing(unit, touch.sender_id)  # a scenario that is switched off still answers "queued"
        return
    since = unit.now - STREAK_WINDOW
    latest = senders.latest_touches(unit.tx, touch.channel, None, since=since, limit=UNANSWERED_LIMIT)
    if is_streak([each.reason for each in latest], [Reason.NO_ANSWER], UNANSWERED_LIMIT):
        pauses.begin(unit.tx, touch.channel, Reason.TOO_MANY_UNKNOWN, unit.now, probe=True)


def pause_if_failing(unit: Unit, sender_id: int) -> None:
    """Pause a sender whose last sends have all failed, for reasons that are not the recipients'."""
    sender = senders.lock(unit.tx, sender_id)
    assert sender is not None
    limit = unit.policy.whatsapp.failures_before_pause
    since = max(filter(None, (unit.now - STREAK_WINDOW, sender.resumed_at)))
    latest = senders.latest_touches(unit.tx, Channel.WHATSAPP, sender_id, since=since, limit=limit)
    if sender.transport == "make":  # a missing callback is its only sign
        failed = [known_verdict(touch) in (*SENDER_FAILURES, None) for touch in latest]
    else:  # what is refused before Chatwoot has saved it says nothing of the number
        failed = [known_verdict(t) in SENDER_FAILURES and t.reason is not Reason.REFUSED for t in latest]
    if is_streak(failed, [True], limit):
        pause_sender(unit, sender_id, Reason.TOO_MANY_FAILURES)


def pause_sender(
    unit: Unit, sender_id: int, reason: Reason, *, cause: str | None = None, by: str = "infinito"
) -> None:
    """Pause a sender until an operator resumes it: probing a restricted number makes things worse."""
    sender = senders.lock(unit.tx, sender_id)
    if sender and not sender.paused_at:
        sender.paused_at, sender.pause_reason = unit.now, reason
        senders.save(unit.tx, sender)
        unit.record_change(by, "sender.pause", sender_id, reason=reason, cause=cause)
