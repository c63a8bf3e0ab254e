"""An opt-out belongs to the address, and covers everyone who has it.

Each function takes the address's lock first, so it must come before any other lock of its transaction.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from infinito.nurture.cadence.aligning import align
from infinito.nurture.context import Unit
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import OPT_OUTS, Reason
from infinito.nurture.store import leads, outbox, suppressions, timeline, touches, unsigned_opt_outs
from infinito.sending.channels import Channel
from infinito.sending.suppressions import EARLIER_ADDRESS


def lock_everyone_at(unit: Unit, address_hash: str | None, *, also: int | None = None) -> list[Lead]:
    if address_hash:
        leads.lock_address(unit.tx, address_hash)
    if also:
        also = leads.surviving_id(unit.tx, also)
        leads.add_unread(unit.tx, also)
    return leads.lock_with_address(unit.tx, [address_hash] if address_hash else [], also=also)


def lock_person_at(unit: Unit, person_id: int, address_hashes: Sequence[str | None]) -> list[Lead]:
    """Lock these addresses, then the person and everyone at them."""
    addresses = leads.lock_addresses(unit.tx, address_hashes)
    leads.add_unread(unit.tx, person_id)
    return leads.lock_with_address(unit.tx, addresses, also=person_id)


def lock_addresses_of(unit: Unit, person_id: int, channel: Channel, *others: str | None) -> str | None:
    """Lock a person's present address with some others, then everyone at them. Return the present one."""
    survivor_id = leads.surviving_id(unit.tx, person_id)
    own = leads.address_hash_of(unit.tx, survivor_id, channel)
    lock_person_at(unit, survivor_id, [own, *others])
    return own


def opt_out(
    unit: Unit,
    channel: Channel,
    address_hash: str | None,
    *,
    source: str,
    person_id: int | None = None,
    reason: Reason = Reason.OPTED_OUT,
    occurred_at: datetime | None = None,
) -> None:
    """Opt an address out. `person_id` is opted out too, at whatever address they have now."""
    own = lock_addresses_of(unit, person_id, channel, address_hash) if person_id else None
    people = lock_everyone_at(unit, address_hash, also=person_id)
    suppress(unit, people, channel, address_hash, reason, source=source, occurred_at=occurred_at)
    if own and own != address_hash:
        people, source = lock_everyone_at(unit, own), EARLIER_ADDRESS
        suppress(unit, people, channel, own, Reason.OPTED_OUT, source=source, occurred_at=occurred_at)


def opt_out_person(unit: Unit, person_id: int, channel: Channel, *, source: str) -> None:
    """Opt out a person who is named by id alone, even one whom we have never read."""
    former = leads.address_hash_of(unit.tx, person_id, channel)
    own = lock_addresses_of(unit, person_id, channel, former)
    for known in dict.fromkeys((own, former or own)):
        people = lock_everyone_at(unit, known, also=person_id)
        suppress(unit, people, channel, known, Reason.OPTED_OUT, source=source)
    if own is None:
        survivor_id = leads.surviving_id(unit.tx, person_id)
        outbox.queue_consent(unit.tx, survivor_id, channel, unit.now, suppress_as=source)


def suppress(
    unit: Unit,
    people: Sequence[Lead],
    channel: Channel,
    address_hash: str | None,
    reason: Reason,
    *,
    source: str,
    occurred_at: datetime | None = None,
) -> None:
    """Suppress the address of `lock_everyone_at`'s `people`. An opt-out is also owed to the CRM."""
    tx, now, is_opt_out = unit.tx, unit.now, reason in OPT_OUTS
    is_new = address_hash is not None and suppressions.add(
        tx, address_hash, channel, reason, source, now, occurred_at
    )
    if is_new and is_opt_out and address_hash:
        touches.blame_last(tx, address_hash, [lead.person_id for lead in people], now)
    elif not is_new and occurred_at:
        return  # a report that is read again
    if is_opt_out and channel is Channel.EMAIL and source != suppressions.UNSIGNED_LINK:
        unsigned_opt_outs.settle_for(tx, [lead.person_id for lead in people], "vouched")
    for lead in people:
        if lead.status == "merged":
            continue
        owes_crm = is_opt_out and (is_new or not lead.consent.refuses(channel))
        is_queued = owes_crm and outbox.queue_consent(tx, lead.person_id, channel, now)
        needs_noting = (
            is_new or is_queued or (address_hash is None and not _is_noted(unit, lead, channel, source))
        )
        if lead.status != "erased" and needs_noting:
            event = "opted_out" if is_opt_out else "suppressed"
            timeline.add(tx, [timeline.entry(lead.person_id, now, event, reason, channel, source=source)])
            align(unit, lead)


def _is_noted(unit: Unit, lead: Lead, channel: Channel, source: str) -> bool:
    """Return whether the timeline already shows a standing stop from this source."""
    stops = timeline.stops_since_allowed(unit.tx, lead.person_id, channel)
    return any(stop["source"] == source for stop in stops)


def lift(
    unit: Unit,
    channel: Channel,
    address_hash: str,
    reasons: Sequence[Reason],
    *,
    person_id: int | None,
    by: str,
    **detail: Any,
) -> bool:
    """Lift suppressions, and return whether any was in force. Only the person or an operator may ask."""
    people = lock_everyone_at(unit, address_hash)
    asker_id = person_id and leads.surviving_id(unit.tx, person_id)
    if Reason.OPTED_OUT in reasons and channel is Channel.EMAIL:
        reasons = [*reasons, Reason.OPT_OUT_HELD]
        unsigned_opt_outs.settle_for(unit.tx, [lead.person_id for lead in people], "undone")
    in_force = suppressions.in_force(unit.tx, [address_hash])
    since = min((row["recorded_at"] for row in in_force if row["reason"] in OPT_OUTS), default=unit.now)
    lifted = suppressions.lift(unit.tx, address_hash, reasons, by, unit.now)
    for lead in people if lifted else ():
        if lead.status != "present":
            continue
        # A restriction that a salesperson or an earlier opt-out had set is not this one's to undo.
        is_ours = _would_allow(unit, lead, channel, since) and not _has_another_stop(unit, lead, channel)
        if any(reason in OPT_OUTS for reason in lifted) and (is_ours or lead.person_id == asker_id):
            outbox.queue_consent(unit.tx, lead.person_id, channel, unit.now, allow=True)
        unit.note(lead.person_id, "lifted", channel=channel, by=by, lifted=lifted, **detail)
        align(unit, lead)
    return bool(lifted)


def _has_another_stop(unit: Unit, lead: Lead, channel: Channel) -> bool:
    """Return whether the field also keeps a stop that the lead's present address does not show."""
    if outbox.has_suppressing(unit.tx, lead.person_id, channel):
        return True
    stops = timeline.stops_since_allowed(unit.tx, lead.person_id, channel)
    return any(stop["has_moved"] or stop["reason"] == Reason.NO_CONSENT for stop in stops)


def may_reopen(unit: Unit, lead: Lead, channel: Channel, since: datetime) -> bool:
    """Return whether replies alone, from `since` on, closed a channel that had no address to suppress."""
    stops = timeline.stops_since_allowed(unit.tx, lead.person_id, channel)
    is_only_replies = all(stop["source"] in suppressions.REPLIES for stop in stops)
    return is_only_replies and _would_allow(unit, lead, channel, since)


def _would_allow(unit: Unit, lead: Lead, channel: Channel, since: datetime) -> bool:
    """Return whether the field would allow the channel, but for an opt-out that was made at `since`."""
    return (
        lead.consent.allows(channel)
        or outbox.has_allowing(unit.tx, lead.person_id, channel)
        or timeline.restricted_by_us(unit.tx, lead.person_id, channel, since=since)
    )
