"""Reading a stored reply again: by an operator, by its owner's task, or by the model."""

import datetime as dt
from datetime import timedelta

from pydantic import StrictBool

from infinito.nurture.context import Context, Unit
from infinito.nurture.replies import effects, receiving
from infinito.nurture.replies.effects import Concerned
from infinito.nurture.rules.reply import Reader, Reply
from infinito.nurture.shapes import Id, Input
from infinito.nurture.store import replies
from infinito.runtime.database import Row
from infinito.runtime.problems import Conflict, Invalid, NotFound
from infinito.runtime.translatable import _
from infinito.sending.replies.opinion import as_decided
from infinito.sending.replies.reading import ENDS_MESSAGES, Intent, Reading

FARTHEST_DAY = timedelta(days=3650)


class Decision(Input):
    intent: Intent
    date: dt.date | None = None
    """For `later` and `away`. By default, the day that the reply names."""
    every_channel: StrictBool = False
    """For `stop` and `wrong_person`: the lead's other channel ends too. Otherwise it goes on."""


class Attachment(Input):
    person_id: Id


def decide(context: Context, reply_id: int, decision: Decision, operator: str) -> None:
    """Confirm or change a reply's intent. The effects follow, and any wait for a decision ends."""
    if decision.date and decision.intent not in (Intent.LATER, Intent.AWAY):
        raise Invalid.field("date", _("goes only with later or away"))
    if decision.every_channel and decision.intent not in ENDS_MESSAGES:
        raise Invalid.field("every_channel", _("goes only with stop or wrong_person"))
    with context.unit() as unit:
        if decision.date and not unit.today < decision.date <= unit.today + FARTHEST_DAY:
            raise Invalid.field("date", _("must be after today, and within ten years"))
        reply, concerned = _existing(locked(unit, reply_id))
        if reply.person_id is None and decision.intent in ENDS_MESSAGES:
            if decision.every_channel:
                raise Invalid.field("every_channel", _("needs the reply to be attached to its lead first"))
            reply.address_hash = reply.address_hash or reply.sender_hash  # the operator vouches for it
        reading = as_decided(reply.reading, decision.intent, decision.date)
        read_again(
            unit, reply, concerned, reading, "operator", by=operator, every_channel=decision.every_channel
        )
        unit.record_change(operator, "reply.decide", reply_id, intent=decision.intent)
    context.queues.hint("replies", [reply_id])


def attach(context: Context, reply_id: int, attachment: Attachment, operator: str) -> None:
    """Give a reply that matches nobody to a lead, on whom it then acts."""
    with context.unit() as unit:
        reply, concerned = _existing(locked(unit, reply_id, person_id=attachment.person_id))
        if reply.person_id:
            raise Conflict(_("This reply already belongs to a lead."))
        if concerned.lead is None:
            raise Invalid.field("person_id", _("is not a lead's id"))
        receiving.attach(unit, reply, concerned)
        unit.record_change(operator, "reply.attach", reply_id, person_id=reply.person_id)
    context.queues.hint("replies", [reply_id])


def locked(unit: Unit, reply_id: int, *, person_id: int | None = None) -> tuple[Reply, Concerned] | None:
    """Lock a reply after its leads. `person_id` stands in for the lead of one that matches nobody."""
    seen = replies.find(unit.tx, reply_id)
    if seen is None:
        return None
    concerned = effects.lock(unit, seen, seen.person_id or person_id)
    reply = replies.lock(unit.tx, reply_id)
    if reply and reply.person_id != seen.person_id:
        raise Conflict(_("The reply changed at this very moment. Try again."))
    return (reply, concerned) if reply else None


def read_again(
    unit: Unit,
    reply: Reply,
    concerned: Concerned,
    reading: Reading,
    reader: Reader,
    *,
    by: str | None = None,
    every_channel: bool = False,
) -> None:
    """Give a locked reply another reading, and bring its effects and its task in line."""
    before = (reply.intent, reply.named_day, reply.needs_decision)
    reply.take(reading, reader, unit.now)
    if reply.person_id:
        who: Row = {"by": by} if by else {"reader": reader}
        unit.note(
            reply.person_id, "reply_decided", channel=reply.channel, intent=reply.intent, was=before[0], **who
        )
    effects.apply(unit, reply, concerned, every_channel=every_channel)
    if reader != "owner" and before != (reply.intent, reply.named_day, reply.needs_decision):
        receiving.tell_owner(
            unit, reply, alert=reply.intent is Intent.INTERESTED and before[0] is not reply.intent
        )


def _existing(found: tuple[Reply, Concerned] | None) -> tuple[Reply, Concerned]:
    if found is None:
        raise NotFound(_("No reply has this id."))
    return found
