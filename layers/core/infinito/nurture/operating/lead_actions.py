"""What an operator can do to one lead."""

from datetime import date, timedelta
from typing import Annotated
from uuid import uuid4

from pydantic import Field, StringConstraints

from infinito.nurture.cadence import holds
from infinito.nurture.cadence.aligning import align
from infinito.nurture.consent import opting
from infinito.nurture.context import Context
from infinito.nurture.operating.lead_view import existing
from infinito.nurture.replies.receiving import Incoming, take_in
from infinito.nurture.rules.reasons import OPT_OUTS, Reason
from infinito.nurture.shapes import Input
from infinito.nurture.store import leads, replies, suppressions
from infinito.runtime.problems import Conflict, Invalid
from infinito.runtime.translatable import _
from infinito.sending.channels import Channel

LONGEST_HOLD = timedelta(days=3650)
NOT_SUPPRESSED = _("Nothing suppresses this address. A restriction set in Pipedrive is lifted there.")


class Hold(Input):
    until: date | None = None
    """The first day on which touches may go again. By default, as long as a reply holds."""


class RecordedReply(Input):
    channel: Channel = Channel.EMAIL
    text: str = Field("", max_length=replies.MAX_TEXT)


class OptOut(Input):
    channel: Channel | None = None
    """None means both."""


class Lift(Input):
    channel: Channel
    why: Annotated[str, StringConstraints(strip_whitespace=True, min_length=5, max_length=500)]
    """Kept on the lead's timeline, such as "asked by phone on 4 January to get e-mails again"."""


def hold(context: Context, person_id: int, wanted: Hold, operator: str) -> int:
    """Hold a lead, or whoever it was merged into, and return whom."""
    with context.unit() as unit:
        lead = existing(leads.lock(unit.tx, person_id))
        until = wanted.until or unit.today + timedelta(days=unit.policy.cadence.reply_hold_days)
        if not unit.today < until <= unit.today + LONGEST_HOLD:
            raise Invalid.field("until", _("must be after today, and within ten years"))
        if lead.merged_into is None:
            holds.hold(unit, lead, until, by=operator)
            unit.record_change(operator, "lead.hold", person_id, until=until)
            return person_id
    return hold(context, lead.merged_into, wanted, operator)  # told under the lock, so no merge slips between


def resume(context: Context, person_id: int, operator: str) -> int:
    """End the holds on a lead, or on whoever it was merged into, and return whom."""
    with context.unit() as unit:
        lead = existing(leads.find(unit.tx, leads.surviving_id(unit.tx, person_id)))
        twins = leads.lock_with_address(unit.tx, [lead.email_hash, lead.phone_hash], also=lead.person_id)
        held = [twin for twin in twins if twin.held_until and twin.held_until > unit.today]
        for twin in held:
            holds.resume(unit, twin, by=operator)
        if held:
            for twin in twins:
                align(unit, twin)  # now that the last of the holds is gone
            unit.record_change(operator, "lead.resume", lead.person_id)
        return lead.person_id


def record_reply(context: Context, person_id: int, reply: RecordedReply, operator: str) -> None:
    """Record a reply that reached a person and not us, such as one by phone."""
    with context.unit() as unit:
        lead = existing(leads.find(unit.tx, person_id))
        if lead.status != "present":
            raise Conflict(_("This lead is %(status)s in Pipedrive.", status=lead.status))
        incoming = Incoming(
            channel=reply.channel,
            key=f"operator:{uuid4()}",
            text=reply.text,
            received_at=unit.now,
            address_hash=lead.address_hash(reply.channel),
            person_id=person_id,
        )
        take_in(unit, incoming)
        unit.record_change(operator, "lead.reply", person_id, channel=reply.channel)


def opt_out(context: Context, person_id: int, wanted: OptOut, operator: str) -> None:
    for channel in [wanted.channel] if wanted.channel else Channel:
        with context.unit() as unit:
            existing(leads.find(unit.tx, person_id))
            opting.opt_out_person(unit, person_id, channel, source="operator")
            unit.record_change(operator, "lead.opt_out", person_id, channel=channel)


def lift(context: Context, person_id: int, wanted: Lift, operator: str) -> None:
    """End whatever suppresses the lead's address on a channel: an opt-out, a complaint or bounces.

    A merged lead's opt-out ends at the survivor's address too. Its other blocks are of its own address alone.
    """
    with context.unit() as unit:
        tx, channel, why = unit.tx, wanted.channel, wanted.why
        lead = existing(leads.find(tx, person_id))
        own = lead.address_hash(channel)
        present = opting.lock_addresses_of(unit, person_id, channel, own)
        blocks = {row["reason"] for row in suppressions.in_force(tx, [own])}
        if not own or not blocks:
            raise Conflict(NOT_SUPPRESSED)
        opting.lift(unit, channel, own, list(Reason), person_id=person_id, by=operator, why=why)
        if lead.merged_into and present and blocks & {*OPT_OUTS, Reason.OPT_OUT_HELD}:
            opting.lift(unit, channel, present, OPT_OUTS, person_id=person_id, by=operator, why=why)
        unit.record_change(operator, "lead.lift", person_id, channel=channel)
