"""Running the gate for a leased touch, and doing what it says."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import TypeVar

from infinito.nurture.cadence import booking
from infinito.nurture.cadence.aligning import align
from infinito.nurture.context import Context, Unit
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.crm.following import Follower
from infinito.nurture.outreach.waiting import defer, rewrite, wait
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.gate import Facts, Stage, Verdict, decide
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.pauses import NEXT_TICK
from infinito.nurture.rules.placement import Placement
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.senders import Sender, choose_sender
from infinito.nurture.rules.touch import State, Touch
from infinito.nurture.store import (
    content_uses,
    counts,
    enrolments,
    leads,
    outbox,
    pauses,
    refreshes,
    senders,
    touches,
)
from infinito.providers.errors import ProviderError
from infinito.sending.channels import Channel

LEASE = timedelta(minutes=4)  # longer than the timeout of the Lambdas that hold one
MAX_ROUNDS = 3
Result = TypeVar("Result")


def claim(context: Context, touch_id: str, state: State) -> Touch | None:
    """None when the hint is late or repeated: the touch has moved on, or another worker holds it."""
    with context.unit() as unit:
        now = unit.now
        return touches.claim(unit.tx, touch_id, state, today=unit.today, now=now, until=now + LEASE)


def through_gate(
    context: Context, claimed: Touch, stage: Stage, proceed: Callable[[Unit, Facts], Result]
) -> Result | None:
    """`proceed` runs in the transaction in which the gate said go. None when it did not."""
    for _ in range(MAX_ROUNDS):
        with context.unit() as unit:
            policy = unit.policy
            address_hash = lock_address(unit, claimed) if stage == "send" else None
            if (locked := touches.lock_leased(unit.tx, claimed)) is None:
                return None
            lead, touch = locked
            if stage == "send" and lead.address_hash(touch.channel) != address_hash:
                continue  # the address changed while we waited for the lead
            facts = _gather(unit, lead, touch, stage)
            verdict = decide(facts, stage, unit.now, policy)
            if verdict.action == "go":
                return proceed(unit, facts)
            if verdict.action != "reread":
                _obey(unit, lead, touch, verdict)
                return None
        if not _reread(context, policy, touch):
            return None
    with context.unit() as unit:
        if locked := touches.lock_leased(unit.tx, claimed):
            wait(unit, locked[1], Reason.CRM_READ_STALE, unit.now + NEXT_TICK)
    return None


def lock_address(unit: Unit, touch: Touch) -> str | None:
    address_hash = leads.address_hash_of(unit.tx, touch.person_id, touch.channel)
    if address_hash:
        leads.lock_address(unit.tx, address_hash)
    return address_hash


def _gather(unit: Unit, lead: Lead, touch: Touch, stage: Stage) -> Facts:
    tx, today = unit.tx, unit.today
    address = enrolments.address_facts(tx, lead, touch.channel)
    crm_changed = refreshes.any_about(tx, lead.person_id, touch.activity_id)
    withdrawn = stage == "send" and touch.content_id and not content_uses.is_active(tx, touch.content_id)
    # Before sending, the day's count is locked, so that caps and spacing hold among concurrent workers.
    claimed_today = (
        counts.add(tx, today, touch.channel, 0) if stage == "send" else counts.of(tx, today, touch.channel)
    )
    sender, official_sent = (
        _sender_for(unit, lead, unit.now) if touch.channel is Channel.WHATSAPP else (None, 0)
    )
    return Facts(
        lead=lead,
        touch=touch,
        address=address,
        pauses=pauses.in_force(tx, unit.now),
        emails_today=int(claimed_today) if touch.channel is Channel.EMAIL else 0,
        sender=sender,
        official_sent=official_sent,
        crm_changed=crm_changed,
        content_withdrawn=bool(withdrawn),
        opt_out_unread=stage == "send" and outbox.any_opt_out_unread(tx, touch.channel),
    )


def _sender_for(unit: Unit, lead: Lead, now: datetime) -> tuple[Sender | None, int]:
    pool = senders.pool(unit.tx)
    has_official = any(sender.transport == "official" for sender in pool)
    official_sent = senders.official_sent_since(unit.tx, now - timedelta(hours=24)) if has_official else 0
    return choose_sender(
        lead.sender_id, pool, official_sent, now, unit.policy.whatsapp, unit.calendar
    ), official_sent


def _obey(unit: Unit, lead: Lead, touch: Touch, verdict: Verdict) -> None:
    if verdict.action == "stop":
        booking.close(unit, lead, touch, State.CANCELLED, verdict.reason)
        align(unit, lead)
    elif verdict.action == "rewrite":
        rewrite(unit, touch)
    elif verdict.reason is Reason.HELD:
        assert verdict.until is not None
        booking.move(
            unit, touch, Placement(unit.calendar.today(verdict.until), takes_slot=False), Reason.HELD
        )
    else:
        assert verdict.until is not None
        wait(unit, touch, verdict.reason, verdict.until)


def _reread(context: Context, policy: Policy, touch: Touch) -> bool:
    """Without a fresh read nothing is sent: the person may have said stop in the CRM."""
    try:
        with pipedrive(context, policy, Urgency.TODAY) as crm:
            Follower(context, crm, policy).before_touch(touch)
    except ProviderError as error:
        with context.unit() as unit:
            if locked := touches.lock_leased(unit.tx, touch):
                defer(unit, locked[1], Reason.CRM_UNAVAILABLE, cause=str(error))
        return False
    return True
