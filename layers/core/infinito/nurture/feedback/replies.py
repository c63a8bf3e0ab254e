"""What a lead's reply does: a stop word opts out, and a person's answer holds the cadence."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal

from infinito.nurture.cadence.holds import hold
from infinito.nurture.consent.opting import suppress
from infinito.nurture.context import Unit
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import outbox, replies, timeline, touches
from infinito.sending.channels import Channel
from infinito.sending.replies import is_automatic, is_stop_word

Nature = Literal["human", "automatic", "stop"]


def nature_of(text: str, stop_words: Sequence[str]) -> Nature:
    if is_stop_word(text, stop_words):
        return "stop"
    return "automatic" if is_automatic(text) else "human"


def apply_reply(
    unit: Unit,
    people: Sequence[Lead],
    channel: Channel,
    address_hash: str | None,
    text: str,
    nature: Nature,
    received_at: datetime,
) -> None:
    """`people` are everyone at the address, locked. The reply is filed under the one last written to."""
    present = [lead for lead in people if lead.status == "present"]
    if present:
        _file(unit, present, channel, address_hash, text, nature, received_at)
    if nature == "stop":
        suppress(unit, people, channel, address_hash, Reason.OPTED_OUT, source="stop_word")
    elif nature == "human":
        until = unit.calendar.today(received_at) + timedelta(days=unit.policy.cadence.reply_hold_days)
        for lead in present:
            if until > max(unit.today, lead.held_until or unit.today):
                hold(unit, lead, until, by="a reply")


def _file(
    unit: Unit,
    present: Sequence[Lead],
    channel: Channel,
    address_hash: str | None,
    text: str,
    nature: Nature,
    received_at: datetime,
) -> None:
    tx = unit.tx
    # Chatwoot's times are whole seconds.
    touch = address_hash and touches.last_claimed(
        tx, address_hash, not_after=received_at + timedelta(seconds=1)
    )
    lead = next((lead for lead in present if touch and lead.person_id == touch.person_id), present[0])
    touch_id = touch.id if touch and touch.person_id == lead.person_id else None
    hold_began = received_at - timedelta(days=unit.policy.cadence.reply_hold_days)
    owner_knows = (lead.held_until or unit.today) > unit.today and replies.any_human_since(
        tx, lead.person_id, hold_began
    )

    reply_id = replies.add(tx, lead.person_id, channel, touch_id, nature, text, received_at)
    entry = timeline.entry(lead.person_id, unit.now, "replied", None, channel, nature=nature)
    timeline.add(tx, [entry | {"touch_id": touch_id}])
    if nature == "human" and touch_id:
        touches.note_reply(tx, touch_id, received_at)
    if nature == "human" and not owner_knows:
        outbox.queue_reply_task(tx, lead.person_id, reply_id, unit.now)
