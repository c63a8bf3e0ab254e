"""Opt-outs through n8n's unsigned link, which anyone can make for anyone.

Each stops its e-mail at once. Past the day's limit it does so under a reason of its own, which owes Pipedrive
nothing, until an operator confirms or undoes it, or two business days pass.
"""

import hmac
from datetime import timedelta

from infinito.nurture.cadence.aligning import align
from infinito.nurture.consent import opting
from infinito.nurture.context import Context, Unit
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import leads, refreshes, suppressions, unsigned_opt_outs
from infinito.nurture.store.unsigned_opt_outs import UnsignedOptOut
from infinito.runtime.entry import TimeLeft
from infinito.sending.channels import Channel

SOURCE = suppressions.UNSIGNED_LINK
HELD_BUSINESS_DAYS = 2
BATCH = 200
SECONDS_PER_BATCH = 20
NOBODY = 0


def caller_id(context: Context, ip_address: str) -> str:
    """Return a name for a caller from which the address cannot be worked out."""
    return hmac.new(
        context.secrets.signing_key().encode(), f"caller:{ip_address}".encode(), "sha256"
    ).hexdigest()[:12]


def receive(context: Context, person_id: int, caller: str) -> None:
    """Stop a person's e-mail. `caller` is what `caller_id` made of the IP address."""
    with context.unit() as unit:
        tx, now, limit = unit.tx, unit.now, unit.policy.opt_out.legacy_requests_per_day
        survivor_id = leads.surviving_id(tx, person_id)
        midnight = unit.calendar.midnight_after(now) - timedelta(days=1)
        known = {leads.address_hash_of(tx, each, Channel.EMAIL) for each in (person_id, survivor_id)}
        hashes = sorted(filter(None, known))
        if unsigned_opt_outs.count_since(tx, midnight, besides=survivor_id, most=limit) < limit:
            opting.opt_out_person(unit, person_id, Channel.EMAIL, source=SOURCE)
            unsigned_opt_outs.add(tx, survivor_id, caller, "applied", hashes, now, now)
            return
        opting.lock_person_at(unit, survivor_id, hashes)
        day = unit.calendar.add_business_days(unit.today, HELD_BUSINESS_DAYS)
        unsigned_opt_outs.add(tx, survivor_id, caller, "held", hashes, now, now + (day - unit.today))
        _stop(unit, survivor_id, hashes)
        if not hashes:  # the address may be a lead's twin; such reads go many to a call, after the sends
            refreshes.add(tx, "person", survivor_id, now)


def follow_up(context: Context, time_left: TimeLeft) -> None:
    """Undo what an operator asked to, apply what is confirmed or overdue, and stop new addresses."""
    while time_left() > SECONDS_PER_BATCH and follow_up_batch(context):
        pass


def follow_up_batch(context: Context) -> bool:
    """Work through one batch, and return whether more may wait."""
    with context.unit() as unit:
        requests = unsigned_opt_outs.due(unit.tx, unit.now, limit=BATCH)
        due_ids = {request.id for request in requests}
        requests += unsigned_opt_outs.held_at_a_new_address(unit.tx, limit=BATCH - len(requests))
    for request in requests:
        with context.unit() as unit:
            _follow_up(unit, request, is_due=request.id in due_ids)
    return len(requests) == BATCH


def _follow_up(unit: Unit, seen: UnsignedOptOut, *, is_due: bool) -> None:
    tx, person_id = unit.tx, leads.surviving_id(unit.tx, seen.person_id)
    current = leads.address_hash_of(tx, person_id, Channel.EMAIL)
    hashes = sorted(filter(None, {*seen.address_hashes, current}))
    people = opting.lock_person_at(unit, person_id, hashes)
    request = unsigned_opt_outs.lock(tx, seen.id)
    if request.undo_by and request.state in ("applied", "held"):
        unsigned_opt_outs.save(tx, request.id, "undone", hashes)
        _undo(unit, person_id, people, hashes, request.undo_by)
    elif request.state == "held" and is_due:
        unsigned_opt_outs.save(tx, request.id, "applied", hashes)
        opting.opt_out_person(unit, person_id, Channel.EMAIL, source=SOURCE)
    elif request.state == "held":
        unsigned_opt_outs.save(tx, request.id, "held", hashes)
        _stop(unit, person_id, hashes)


def _stop(unit: Unit, person_id: int, hashes: list[str]) -> None:
    for address_hash in hashes:
        people = opting.lock_everyone_at(unit, address_hash, also=person_id)
        opting.suppress(unit, people, Channel.EMAIL, address_hash, Reason.OPT_OUT_HELD, source=SOURCE)


def _undo(unit: Unit, person_id: int, people: list[Lead], hashes: list[str], operator: str) -> None:
    """Lift what the link alone did. Anyone else's request, and any other opt-out, stands."""
    person_ids = [lead.person_id for lead in people]
    for address_hash in hashes:
        found = unsigned_opt_outs.can_lift(unit.tx, address_hash, person_ids)
        if found["is_unsupported"]:
            reasons = [Reason.OPT_OUT_HELD, *[Reason.OPTED_OUT] * found["opted_out_by_the_link"]]
            # Nobody asked to return, so a restriction that was in Pipedrive before stays there.
            opting.lift(unit, Channel.EMAIL, address_hash, reasons, person_id=NOBODY, by=operator)
    if not hashes and unsigned_opt_outs.can_lift(unit.tx, "", person_ids)["is_unsupported"]:
        unsigned_opt_outs.forget_unread_write(unit.tx, person_id)
    for lead in people:
        if lead.status == "present":
            align(unit, lead)
