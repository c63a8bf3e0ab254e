"""Runs the gate for a leased touch, and does what it says when that is not "go"."""

from datetime import timedelta

from infinito.nurture.cadence import booking, control_group
from infinito.nurture.cadence.aligning import align
from infinito.nurture.context import Unit
from infinito.nurture.outreach.waiting import hold_for_review, rewrite, wait
from infinito.nurture.rules.gate import Facts, Stage, Verdict, decide
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.placement import Placement
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.senders import Sender, choose_sender
from infinito.nurture.rules.touch import State, Touch
from infinito.nurture.store import counts, enrolments, gate_conditions, senders
from infinito.sending.channels import CHANNELS, Channel


def pass_gate(unit: Unit, lead: Lead, touch: Touch, stage: Stage) -> Facts | None:
    """Return the facts if the touch may go. Otherwise stop it, put it off or have it rewritten."""
    facts = _gather(unit, lead, touch, stage)
    verdict = decide(facts, stage, unit.now, unit.policy)
    # No clock starts in shadow mode, where the message would not go.
    if verdict.action == "go" and not unit.policy.rollout.shadow and control_group.enter(unit, lead):
        verdict = Verdict("stop", Reason.HELD_OUT)
    if verdict.action == "go":
        return facts
    _obey(unit, lead, touch, verdict)
    return None


def _gather(unit: Unit, lead: Lead, touch: Touch, stage: Stage) -> Facts:
    tx = unit.tx
    if stage == "send":  # so that caps, spacing and the gap between channels hold among concurrent workers
        for channel in Channel if unit.policy.cadence.channel_gap_days else [touch.channel]:
            counts.lock(tx, unit.today, channel)
    sender, official_sent = _sender_for(unit, lead) if CHANNELS[touch.channel].has_numbers else (None, 0)
    return Facts(
        lead=lead,
        touch=touch,
        address=enrolments.address_facts(tx, lead, touch.channel),
        sender=sender,
        official_sent=official_sent,
        **gate_conditions.of(tx, touch, lead.address_hash(touch.channel), unit.today, unit.now),
    )


def _sender_for(unit: Unit, lead: Lead) -> tuple[Sender | None, int]:
    now, pool = unit.now, senders.pool(unit.tx)
    has_official = any(sender.transport == "official" for sender in pool)
    official_sent = senders.official_sent_since(unit.tx, now - timedelta(hours=24)) if has_official else 0
    sender = choose_sender(
        lead.sender_id, pool, official_sent, now, unit.policy.whatsapp, unit.calendar, lead.owner_id
    )
    return sender, official_sent


def _obey(unit: Unit, lead: Lead, touch: Touch, verdict: Verdict) -> None:
    if verdict.action == "stop":
        booking.close(unit, lead, touch, State.CANCELLED, verdict.reason)
        align(unit, lead)
        return
    if verdict.action == "rewrite":
        rewrite(unit, touch)
        return
    if verdict.action == "review":
        hold_for_review(unit, touch, verdict.reason)
        return
    assert verdict.until is not None
    if verdict.reason in (Reason.HELD, Reason.CHANNEL_GAP):
        day = unit.calendar.today(verdict.until)
        booking.move(unit, touch, Placement(day, takes_slot=False), verdict.reason)
    else:
        wait(unit, touch, verdict.reason, verdict.until)
