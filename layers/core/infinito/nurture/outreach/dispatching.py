"""Sending a draft, at most once: `sending` is committed before the provider is called."""

from dataclasses import dataclass
from functools import partial

from infinito.nurture.context import Context, Unit
from infinito.nurture.feedback.conversations import catch_up_with
from infinito.nurture.outreach import gating, outcomes
from infinito.nurture.outreach.transports import (
    ChatwootTransport,
    EmailTransport,
    MakeTransport,
    Send,
    Transport,
)
from infinito.nurture.outreach.waiting import wait
from infinito.nurture.rules.gate import Facts
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.pauses import NEXT_TICK, probing
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.touch import State, Touch
from infinito.nurture.store import counts, leads, pauses, senders, touches
from infinito.providers.errors import ProviderError
from infinito.sending.addresses import phone_spellings
from infinito.sending.channels import Channel
from infinito.sending.outcomes import Outcome, attempt_in_time

MAX_PREPARATIONS = 2


@dataclass(frozen=True, slots=True)
class _Claim:
    touch: Touch
    send: Send


@dataclass(frozen=True, slots=True)
class _Unprepared:
    lead: Lead
    sender: Sender


# By sender and phone. E-mail has neither.
_Transports = dict[tuple[int, str | None] | None, Transport]


def dispatch(context: Context, touch_id: str) -> None:
    leased = gating.claim(context, touch_id, State.READY)
    if leased is None:
        return
    transports: _Transports = {}
    if leased.channel is Channel.EMAIL:
        transports[None] = EmailTransport(context.settings, context.secrets.signing_key())

    while step := gating.through_gate(context, leased, "send", partial(_claim, transports)):
        if isinstance(step, _Claim):
            outcomes.record(context, step.touch, _send(context, step))
            return
        try:
            transports[step.sender.id, step.lead.phone] = _prepare(context, step.lead, step.sender)
        except ProviderError as error:
            outcomes.record_unprepared(context, leased, step.sender, error)
            return


def _claim(transports: _Transports, unit: Unit, facts: Facts) -> _Claim | _Unprepared | None:
    lead, touch, sender = facts.lead, facts.touch, facts.sender
    if touch.next_look_at and unit.now >= touch.next_look_at:
        # Nobody took the lease over, but the conversation that was read under it may have gone on.
        wait(unit, touch, Reason.WORKER_LOST, unit.now)
        return None
    transport = transports.get((sender.id, lead.phone) if sender else None)
    if sender and sender.transport == "make":
        transport = MakeTransport(sender)
    if transport is None:
        assert sender is not None
        if len(transports) < MAX_PREPARATIONS:
            return _Unprepared(lead, sender)
        wait(unit, touch, Reason.SENDER_BUSY, unit.now)  # other workers keep taking the free sender
        return None
    if probing(facts.pauses, [touch.channel]) and not pauses.take_probe(unit.tx, touch.channel, unit.now):
        wait(unit, touch, Reason.PROVIDER_BUSY, unit.now + NEXT_TICK)
        return None
    send = transport.ready(unit, lead, touch)
    mark_sending(unit, lead, touch, sender)
    return _Claim(touch, send)


def mark_sending(unit: Unit, lead: Lead, touch: Touch, sender: Sender | None) -> None:
    tx, now = unit.tx, unit.now
    touch.state, touch.reason, touch.released_on = State.SENDING, Reason.GATE_PASSED, None
    touch.claimed_at, touch.claimed_on, touch.next_look_at = now, unit.today, now + gating.LEASE
    touch.address_hash, touch.sender_id = lead.address_hash(touch.channel), sender.id if sender else None
    touches.save_decision(tx, touch, now, sender=sender.name if sender else None)
    counts.add(tx, unit.today, touch.channel, 1)
    if sender:
        senders.count_send(tx, sender.id, unit.today, now)
        if lead.sender_id != sender.id:
            lead.sender_id = sender.id
            leads.save(tx, lead)


def _prepare(context: Context, lead: Lead, sender: Sender) -> Transport:
    """Calls that are safe to repeat. The gate runs again after them."""
    assert lead.phone and sender.inbox_id
    chatwoot = context.chatwoot()
    conversation_id = chatwoot.open_conversation(phone_spellings(lead.phone), lead.name, sender.inbox_id)
    catch_up_with(context, chatwoot, lead)
    return ChatwootTransport(chatwoot, sender, conversation_id)


def _send(context: Context, claim: _Claim) -> Outcome:
    assert claim.touch.claimed_at is not None
    return attempt_in_time(claim.send, claimed_at=claim.touch.claimed_at, now=context.clock.now())
