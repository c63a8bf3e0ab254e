"""Records what a provider answered to a send."""

from datetime import timedelta

from infinito.nurture.cadence import booking
from infinito.nurture.cadence.aligning import align
from infinito.nurture.context import Unit
from infinito.nurture.feedback import health, settling
from infinito.nurture.outreach.waiting import defer, wait
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.pauses import NEXT_TICK
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.touch import State, Touch, next_evidence_look
from infinito.nurture.store import counts, pauses, senders, touches
from infinito.providers.chatwoot import InboxMissing
from infinito.providers.errors import ProviderError
from infinito.sending.evidence import DeliveryEvent, Verdict
from infinito.sending.outcomes import Outcome, OutcomeKind, outcome_of


def record(unit: Unit, claimed: Touch, outcome: Outcome) -> None:
    if (locked := touches.lock_with_lead(unit.tx, claimed.id)) is None:
        return  # erased meanwhile
    lead, touch = locked
    touch.provider_message_id = outcome.provider_id or touch.provider_message_id
    through_make = senders.transport_of(unit.tx, touch.sender_id) == "make"
    if touch.state is not State.SENDING or touch.lease_token != claimed.lease_token:
        _record_late(unit, lead, touch, outcome, through_make=through_make)
    elif outcome.kind in (OutcomeKind.NOT_NOW, OutcomeKind.ACCOUNT_FAULT):
        sender_id = touch.sender_id
        _unclaim(unit, touch)
        _put_off(unit, touch, outcome, faulty_sender=sender_id if through_make else None)
        align(unit, lead)  # for what happened to the lead while its touch could not be changed
    elif outcome.kind is OutcomeKind.REFUSED:
        booking.close(unit, lead, touch, State.FAILED, Reason.REFUSED, cause=outcome.cause)
        if touch.sender_id:
            health.pause_if_failing(unit, touch.sender_id)
    elif through_make:
        # "Queued" is not "sent", and no answer is not "lost": the callback tells, or the deadline does.
        touch.next_look_at = unit.now + timedelta(minutes=unit.policy.whatsapp.make_deadline_minutes)
        touches.save(unit.tx, touch)
    elif outcome.kind is OutcomeKind.UNKNOWN:
        close_unknown(unit, lead, touch, cause=outcome.cause)
    else:
        touch.evidence_due_at = next_evidence_look(touch, unit.now)
        booking.close(unit, lead, touch, State.SENT, Reason.ACCEPTED)
    if outcome.kind is OutcomeKind.ACCEPTED:
        pauses.end_probed(unit.tx, touch.channel)


def record_unprepared(unit: Unit, leased: Touch, sender: Sender | None, error: ProviderError) -> None:
    """Record that finding the conversation failed, in which case nothing can have been sent."""
    outcome = outcome_of(error)
    if (locked := touches.lock_leased(unit.tx, leased)) is None:
        return
    lead, touch = locked
    if outcome.kind is OutcomeKind.REFUSED:
        booking.close(unit, lead, touch, State.FAILED, Reason.REFUSED, cause=outcome.cause)
    else:
        _put_off(
            unit,
            touch,
            outcome,
            faulty_sender=sender.id if sender and isinstance(error, InboxMissing) else None,
        )


def close_unknown(unit: Unit, lead: Lead, touch: Touch, *, cause: str | None) -> None:
    touch.evidence_due_at = next_evidence_look(touch, unit.now)
    booking.close(unit, lead, touch, State.UNKNOWN, Reason.NO_ANSWER, cause=cause)
    health.after_unknown(unit, touch)


def _record_late(unit: Unit, lead: Lead, touch: Touch, outcome: Outcome, *, through_make: bool) -> None:
    """Take an answer as evidence, when the lease ran out or other evidence came first."""
    touches.save(unit.tx, touch)
    if touch.state is not State.UNKNOWN or outcome.kind is OutcomeKind.UNKNOWN:
        return
    if outcome.kind is not OutcomeKind.ACCEPTED:
        settling.refute(unit, lead, touch, cause=outcome.cause)
    elif not through_make:
        settling.apply(unit, lead, touch, DeliveryEvent(Verdict.SAVED))


def _unclaim(unit: Unit, touch: Touch) -> None:
    assert touch.claimed_on is not None
    counts.add(unit.tx, touch.claimed_on, touch.channel, -1)
    if touch.sender_id:
        senders.uncount_send(unit.tx, touch.sender_id, touch.claimed_on)
    touch.state, touch.released_on = State.READY, touch.claimed_on
    touch.claimed_at = touch.claimed_on = touch.address_hash = touch.sender_id = touch.conversation_id = None
    touch.activity_done = False  # if it was completed meanwhile, the next try's read must see that as new


def _put_off(unit: Unit, touch: Touch, outcome: Outcome, *, faulty_sender: int | None) -> None:
    if outcome.kind is not OutcomeKind.ACCOUNT_FAULT:
        defer(unit, touch, Reason.PROVIDER_BUSY, cause=outcome.cause, retry_after=outcome.retry_after)
        return
    wait(unit, touch, Reason.ACCOUNT_FAULT, unit.now + NEXT_TICK, cause=outcome.cause)
    if faulty_sender:
        health.pause_sender(unit, faulty_sender, Reason.ACCOUNT_FAULT, cause=outcome.cause)
    else:
        pauses.begin(unit.tx, touch.channel, Reason.ACCOUNT_FAULT, unit.now, probe=True, detail=outcome.cause)
