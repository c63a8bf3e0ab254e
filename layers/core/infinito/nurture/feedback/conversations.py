"""Reading conversations back, because Chatwoot tries each webhook only once."""

from datetime import timedelta

from infinito.nurture.context import Context
from infinito.nurture.feedback import whatsapp
from infinito.nurture.outreach import settling
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.touch import State, Touch, next_evidence_look
from infinito.nurture.store import conversations, touches, workload
from infinito.providers.chatwoot import Chatwoot, Message
from infinito.providers.errors import Gone, NoAnswer, NotNow, ProviderError
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log

BATCH = 200
SECONDS_PER_CONVERSATION = 60
# Chatwoot saves a message before it answers, so after this long its absence is proof.
ABSENT_AFTER = timedelta(days=3)
# A lead who was moved to another sender may still answer the earlier numbers.
RECENT_CONVERSATIONS = 3
# Longer than a lease, so it covers the time from the last read before a message to the message itself.
UNREAD_BEFORE_A_SEND = timedelta(minutes=5)


def look_for_evidence(context: Context, time_left: TimeLeft) -> None:
    with context.database.transaction() as tx:
        due = workload.awaiting_evidence(tx, context.clock.now(), limit=BATCH)
    for touch in due:
        if time_left() < SECONDS_PER_CONVERSATION:
            return
        try:
            is_absent = _read(context, context.chatwoot(), touch)
        except ProviderError as error:
            log.warning("conversation not read", extra={"touch_id": str(touch.id), "cause": str(error)})
            with context.unit() as unit:
                touches.look_again(unit.tx, touch.id, unit.now + timedelta(hours=1))
            return
        _conclude(context, touch, is_absent=is_absent)


def catch_up_with(context: Context, chatwoot: Chatwoot, lead: Lead) -> None:
    """Before writing to a lead again: they may have said stop in a reply whose webhook was lost."""
    assert lead.phone_hash is not None
    with context.database.transaction() as tx:
        previous = conversations.last_touches(tx, lead.phone_hash, limit=RECENT_CONVERSATIONS)
    try:
        for touch in previous:
            _read(context, chatwoot, touch)
    except NoAnswer as error:
        raise NotNow(str(error)) from None


def _read(context: Context, chatwoot: Chatwoot, touch: Touch) -> bool:
    """Apply all that the conversation holds since the touch. Returns whether it surely lacks our message."""
    assert touch.conversation_id and touch.claimed_at
    try:
        messages = chatwoot.messages(touch.conversation_id, after=0)
    except Gone:
        return False
    # An event older than the retention period would not be recognised as a repeat.
    remembered_since = context.clock.now() - timedelta(days=context.policy().privacy.retention_days)
    for message in messages:
        if message.created_at >= remembered_since and _may_be_news(message, touch):
            whatsapp.receive(context, message, touch.address_hash)
    return all(message.correlation_id != str(touch.id) for message in messages)


def _may_be_news(message: Message, touch: Touch) -> bool:
    assert touch.claimed_at
    if message.incoming:
        return message.created_at >= touch.claimed_at - UNREAD_BEFORE_A_SEND - whatsapp.CLOCK_SKEW
    follows_ours = message.id >= int(touch.provider_message_id or 0)
    return follows_ours and message.created_at >= touch.claimed_at - whatsapp.CLOCK_SKEW


def _conclude(context: Context, looked_at: Touch, *, is_absent: bool) -> None:
    with context.unit() as unit:
        if (locked := touches.lock_with_lead(unit.tx, looked_at.id)) is None:
            return
        lead, touch = locked
        touch.evidence_due_at = next_evidence_look(touch, unit.now)
        touches.save(unit.tx, touch)
        if (
            is_absent
            and touch.state is State.UNKNOWN
            and touch.claimed_at
            and unit.now >= touch.claimed_at + ABSENT_AFTER
        ):
            settling.refute(unit, lead, touch, cause="Chatwoot has no such message")
