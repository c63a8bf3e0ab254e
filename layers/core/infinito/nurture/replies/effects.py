"""Making a lead's suppressions, holds and cadences follow a reply's reading."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from infinito.nurture.cadence import booking, holds
from infinito.nurture.cadence.aligning import align
from infinito.nurture.consent import opting
from infinito.nurture.context import Unit
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.reply import Reply, Suppressed, hold_until, to_suppress
from infinito.nurture.store import leads, outbox, replies, suppressions, touches
from infinito.sending.channels import Channel
from infinito.sending.replies.reading import Finding, Intent

MISREAD = "misread"
LONGEST_ABSENCE = timedelta(days=366)


class Concerned(NamedTuple):
    """The locked leads that a reply may affect: its own, and everyone at one of `addresses`."""

    lead: Lead | None
    people: Sequence[Lead]
    addresses: Sequence[str]

    def at(self, channel: Channel, *address_hashes: str | None) -> list[Lead]:
        """Return the reply's lead, and its twins at these addresses."""
        wanted = set(filter(None, address_hashes))
        return [one for one in self.people if one is self.lead or one.address_hash(channel) in wanted]


def lock(unit: Unit, reply: Reply, person_id: int | None) -> Concerned:
    """Take every lock that acting on the reply needs, in the usual order."""
    tx = unit.tx
    person_id = leads.surviving_id(tx, person_id) if person_id else None
    known = leads.find(tx, person_id) if person_id else None
    own = [known.address_hash(channel) for channel in Channel] if known else [reply.sender_hash]
    earlier = (*reply.held_addresses, *(entry.address_hash for entry in reply.suppressed))
    addresses = leads.lock_addresses(tx, [reply.address_hash, *own, *earlier])
    people = leads.lock_with_address(tx, addresses, also=person_id)
    lead = next((one for one in people if one.person_id == person_id and one.status != "erased"), None)
    return Concerned(lead, people, addresses)


def apply(unit: Unit, reply: Reply, concerned: Concerned, *, every_channel: bool = False) -> None:
    """Do what the reply's reading asks, undo what an earlier reading did, and save the reply.

    Whatever stops messages comes first, so that nothing is booked only to be cancelled.
    """
    was_waiting = bool(reply.held_addresses) or reply.decided_at is not None
    reply.held_addresses = list(concerned.addresses) if reply.needs_decision else []
    if reply.needs_decision:
        replies.save(unit.tx, reply)
    earlier, wanted = reply.suppressed, to_suppress(reply, concerned.lead, every_channel=every_channel)
    # What still holds of a channel also holds at the address that the lead had on it then.
    still_wanted = {(entry.channel, entry.reason) for entry in wanted}
    kept = [
        entry for entry in earlier if entry not in wanted and (entry.channel, entry.reason) in still_wanted
    ]
    reply.suppressed = wanted + kept
    for entry in reply.suppressed:
        if entry not in earlier:
            _suppress(unit, reply, concerned, entry)
    _hold(unit, reply, concerned)
    for entry in earlier:
        if entry not in reply.suppressed and reply.read_by == "operator":
            _lift(unit, reply, concerned, entry)
    replies.save(unit.tx, reply)
    if reply.needs_decision or was_waiting:
        for lead in concerned.people:
            if lead.status == "present":
                align(unit, lead)
    if concerned.lead and reply.touch_id:
        replies.note_on_touch(unit.tx, reply.touch_id, concerned.lead.person_id)
    if reply.intent is Intent.AWAY:
        _wait_for_return(unit, reply, concerned)


def suppress_only(unit: Unit, reply: Reply, concerned: Concerned) -> None:
    """Suppress what a reply that is not stored asks for."""
    for entry in to_suppress(reply, None, every_channel=False):
        _suppress(unit, reply, concerned, entry)


def _suppress(unit: Unit, reply: Reply, concerned: Concerned, entry: Suppressed) -> None:
    is_bare = entry.reason is Reason.OPTED_OUT and Finding.BEYOND_STOP_WORD not in reply.findings
    source = "stop_word" if is_bare and reply.read_by == "rules" else "reply"
    opting.suppress(unit, concerned.at(entry.channel, entry.address_hash), *entry, source=source)


def _lift(unit: Unit, reply: Reply, concerned: Concerned, entry: Suppressed) -> None:
    """Lift what a misreading suppressed, unless the person has also asked for it in another way."""
    tx, (channel, address_hash, reason) = unit.tx, entry
    if replies.another_suppresses(tx, reply, entry):
        return
    if address_hash is None:
        lead = concerned.lead
        if lead and opting.may_reopen(unit, lead, channel, reply.received_at):
            outbox.queue_consent(tx, lead.person_id, channel, unit.now, allow=True)
        return
    in_force = suppressions.in_force(tx, [address_hash])
    if reason is Reason.OPTED_OUT and any(row["reason"] == Reason.OPT_OUT_HELD for row in in_force):
        return
    for row in in_force:
        if row["reason"] == reason and row["source"] in suppressions.REPLIES:
            opting.lift(unit, channel, address_hash, [reason], person_id=None, by=MISREAD)
            replies.unblame_touches(tx, address_hash, row["recorded_at"])


def _hold(unit: Unit, reply: Reply, concerned: Concerned) -> None:
    """Set the reply's hold. It shortens no other reply's, nor an operator's: only its own earlier one."""
    if concerned.lead is None:
        return
    own = reply.held_until
    reply.held_until = hold_until(reply.reading, unit.calendar.today(reply.received_at), unit.policy)
    if reply.held_until == own:
        return
    if own is None:
        reply.held_before = concerned.lead.held_until
    for lead in concerned.at(reply.channel, reply.address_hash):
        others = [lead.held_until]
        if own and lead.held_until == own:
            others = [reply.held_before, replies.longest_other_hold(unit.tx, reply, lead.person_id)]
        until = max(filter(None, (reply.held_until, *others)), default=unit.today)
        if lead.status != "present" or until == lead.held_until:
            continue
        if until > unit.today:
            holds.hold(unit, lead, until, by="a reply")
        elif lead.held_until and lead.held_until > unit.today:
            holds.resume(unit, lead, by="a reply")


def _wait_for_return(unit: Unit, reply: Reply, concerned: Concerned) -> None:
    if concerned.lead is None or not reply.named_day or reply.named_day > unit.today + LONGEST_ABSENCE:
        return
    day = unit.calendar.roll(reply.named_day)
    for lead in concerned.at(reply.channel, reply.address_hash):
        for channel in Channel:
            touch = touches.lock_open(unit.tx, lead.person_id, channel)
            if touch and touch.is_changeable and touch.due_date < day and day > unit.today:
                booking.move_by_hand(unit, touch, day, Reason.AWAY)
