"""Sends a draft at most once: the claim, which commits `sending`, comes before the provider is called."""

from typing import NamedTuple

from infinito.nurture.context import Context, Unit
from infinito.nurture.outreach import outcomes, rereading, transports
from infinito.nurture.outreach.gating import pass_gate
from infinito.nurture.outreach.transports import Send, Transport
from infinito.nurture.outreach.waiting import wait
from infinito.nurture.rules.gate import Facts, needs_reread
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.pauses import NEXT_TICK, probing
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.touch import LEASE, State, Touch
from infinito.nurture.store import counts, leads, pauses, senders, touches
from infinito.providers.errors import ProviderError
from infinito.sending.outcomes import Outcome, attempt_in_time


class _Claim(NamedTuple):
    touch: Touch
    send: Send


def dispatch(context: Context, touch_id: str) -> None:
    """Lease the draft, pass the gate, claim, send, and record the outcome.

    An e-mail is claimed at once if its person was just read and has had no WhatsApp. Anything else has
    something to fetch first.
    """
    signing_key = context.secrets.signing_key()
    with context.unit() as unit:
        locked = touches.lock_with_address(unit.tx, touch_id)
        if locked is None or not locked[1].take_lease(State.READY, unit.today, unit.now):
            return  # the hint is late or repeated
        if (facts := pass_gate(unit, *locked, "send")) is None:
            return
        transport = transports.for_sender(facts.sender, context.settings, signing_key)
        is_stale = needs_reread(facts, unit.now, unit.policy)
        link = facts.touch.link if context.tracks_clicks(unit.policy) else None
        new_link = link if link and not context.links.is_stored(link) else None
        must_fetch = is_stale or transport.needs_preparing(facts.lead) or new_link
        claim = None if must_fetch else _claim(context, unit, facts, transport, signing_key)
        if must_fetch:
            touches.save(unit.tx, facts.touch)
        reread = rereading.plan(unit, *locked) if is_stale else None

    if new_link:
        context.links.store(new_link)
    if must_fetch:
        claim = _fetch_then_claim(context, facts, transport, reread, signing_key)
    if claim:
        outcome = _send(context, claim)
        with context.unit() as unit:
            outcomes.record(unit, claim.touch, outcome)


def _fetch_then_claim(
    context: Context, before: Facts, transport: Transport, reread: rereading.Reread | None, signing_key: str
) -> _Claim | None:
    """Make the calls that are safe to repeat, then pass the gate again with what they showed."""
    if reread and not rereading.fetch(context, reread):
        return None
    try:
        transport.prepare(context, before.lead)
    except ProviderError as error:
        with context.unit() as unit:
            outcomes.record_unprepared(unit, before.touch, before.sender, error)
        return None

    with context.unit() as unit:
        locked = touches.lock_with_address(unit.tx, before.touch.id)
        if locked is None or not touches.holds_lease(before.touch, locked[1]):
            return None
        if reread:
            rereading.conclude(unit, reread, locked[1])
        if (facts := pass_gate(unit, *locked, "send")) is None:
            return None
        if reason := _outdated(unit, before, facts):
            wait(unit, facts.touch, reason, unit.now)
            return None
        return _claim(context, unit, facts, transport, signing_key)


def _outdated(unit: Unit, before: Facts, facts: Facts) -> Reason | None:
    """Return why what was fetched for `before` no longer serves, if so."""
    if facts.touch.next_look_at and unit.now >= facts.touch.next_look_at:
        return Reason.WORKER_LOST  # nobody took the lease over, but the conversation may have gone on
    if needs_reread(facts, unit.now, unit.policy) or (facts.sender and facts.lead.phone != before.lead.phone):
        return Reason.CRM_READ_STALE
    if facts.sender and before.sender and facts.sender.id != before.sender.id:
        return Reason.SENDER_BUSY  # another worker took the free one
    return None


def _claim(
    context: Context, unit: Unit, facts: Facts, transport: Transport, signing_key: str
) -> _Claim | None:
    lead, touch = facts.lead, facts.touch
    if probing(facts.pauses, [touch.channel]) and not pauses.take_probe(unit.tx, touch.channel, unit.now):
        wait(unit, touch, Reason.PROVIDER_BUSY, unit.now + NEXT_TICK)
        return None
    link = touch.link
    if link and context.tracks_clicks(unit.policy):
        touch.link = context.links.shortened(signing_key, touch.id, link)
    send = transport.build(unit, lead, touch)
    touch.link = link  # operators see the article's own address, so that their clicks are not the lead's
    mark_sending(unit, lead, touch, facts.sender)
    return _Claim(touch, send)


def mark_sending(unit: Unit, lead: Lead, touch: Touch, sender: Sender | None) -> None:
    tx, now = unit.tx, unit.now
    touch.state, touch.reason, touch.released_on = State.SENDING, Reason.GATE_PASSED, None
    touch.claimed_at, touch.claimed_on, touch.next_look_at = now, unit.today, now + LEASE
    touch.address_hash, touch.sender_id = lead.address_hash(touch.channel), sender.id if sender else None
    gap_days = unit.policy.cadence.channel_gap_days or None  # for the audit: the policy may change
    touches.save_decision(tx, touch, now, sender=sender.name if sender else None, channel_gap_days=gap_days)
    counts.add(tx, unit.today, touch.channel, 1)
    if sender:
        senders.count_send(tx, sender.id, unit.today, now)
        if lead.sender_id != sender.id:
            lead.sender_id = sender.id
            leads.save(tx, lead)


def _send(context: Context, claim: _Claim) -> Outcome:
    assert claim.touch.claimed_at is not None
    return attempt_in_time(claim.send, claimed_at=claim.touch.claimed_at, now=context.clock.now())
