"""Reading conversations back, because Chatwoot tries each webhook only once."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from infinito.providers.chatwoot import Chatwoot, Message
from infinito.providers.errors import Gone, NoAnswer, NotNow, ProviderError
from infinito.runtime.logs import log
from infinito.sending.evidence import DeliveryEvent, Verdict, next_look
from infinito.sending.feedback import CLOCK_SKEW, Feedback
from infinito.sending.phones import phone_spellings
from infinito.sending.sent_log import Sent

# Chatwoot saves a message before it answers, so after this long its absence is proof.
ABSENT_AFTER = timedelta(days=3)
# A lead who was moved to another sender may still answer the earlier numbers.
RECENT_CONVERSATIONS = 3
# Longer than a lease, so it covers the time from the last read before a message to the message itself.
UNREAD_BEFORE_A_SEND = timedelta(minutes=5) + CLOCK_SKEW
# The first look is for the message's own status. Later ones also search the contact's other conversations.
NEW_CONVERSATIONS_AFTER = timedelta(minutes=30)


def look_for_evidence(
    feedback: Feedback, connect: Callable[[], Chatwoot], has_time: Callable[[], bool]
) -> None:
    """Read the conversation of each send whose look is due. This is also what settles an `unknown`."""
    while has_time():
        with feedback.records() as records:
            sent = feedback.log.next_to_look_at(records.tx, records.now)
        if sent is None:
            return
        assert sent.claimed_at is not None
        try:
            is_absent = _read_since(feedback, connect(), sent)
            if records.now >= sent.claimed_at + NEW_CONVERSATIONS_AFTER:
                _read_related(
                    feedback, connect(), sent.address_hash, [sent.conversation_id], sent.claimed_at, [sent]
                )
        except ProviderError as error:
            log.warning("conversation not read", extra={"send_id": str(sent.id), "cause": str(error)})
            with feedback.records() as records:
                feedback.log.look_again(records.tx, sent, records.now + timedelta(hours=1))
            return
        with feedback.records() as records:
            if is_absent and sent.state == "unknown" and records.now >= sent.claimed_at + ABSENT_AFTER:
                records.record(sent, DeliveryEvent(Verdict.REFUSED, "Chatwoot has no such message"))
            feedback.log.look_again(records.tx, sent, next_look(sent.claimed_at, records.now))


def catch_up(feedback: Feedback, chatwoot: Chatwoot, address_hash: str, opened: int | None = None) -> None:
    """Read what an address has said since we last wrote: it may be a stop whose webhook was lost.

    `opened` is the conversation in which we are about to write, if any.
    """
    with feedback.records() as records:
        earlier, now = feedback.log.last_of_each_conversation(records.tx, address_hash), records.now
    recent = [s for n, s in enumerate(earlier) if n < RECENT_CONVERSATIONS or s.conversation_id == opened]
    try:
        for sent in recent:
            _read_since(feedback, chatwoot, sent)
        last = earlier[0] if earlier else None
        since = (last and last.claimed_at) or now - feedback.first_read
        _read_related(
            feedback, chatwoot, address_hash, [opened, last.conversation_id if last else None], since, recent
        )
    except NoAnswer as error:
        raise NotNow(str(error)) from None


def read_late_replies(
    feedback: Feedback, chatwoot: Chatwoot, since: datetime, page: int, failures: list[int]
) -> bool:
    """Read the replies in one page of active conversations that no look covers. Return whether more follow.

    A failed read adds its conversation to `failures`. One that is there twice is passed over.
    """
    listed = chatwoot.latest_conversations(page)
    active = [each for each in listed if each.last_activity_at >= since - UNREAD_BEFORE_A_SEND]
    for conversation in active:
        with feedback.records() as records:
            is_ours = records.hears(conversation.inbox_id, None)
            if not is_ours or feedback.log.has_look_pending(records.tx, conversation.id):
                continue
        if failures.count(conversation.id) >= 2:
            log.warning("conversation passed over", extra={"conversation_id": conversation.id})
            continue
        try:
            messages = chatwoot.messages(conversation.id, after=0)
        except Gone:
            continue
        except ProviderError:
            failures.append(conversation.id)
            raise
        for message in messages:
            if _is_reply_since(message, since):
                feedback.receive_message(message)
    return bool(active) and active == listed


def _read_since(feedback: Feedback, chatwoot: Chatwoot, sent: Sent) -> bool:
    """Apply all that a conversation holds since a send, and return whether it surely lacks that send."""
    assert sent.conversation_id and sent.claimed_at
    try:
        messages = chatwoot.messages(sent.conversation_id, after=0)
    except Gone:
        return False
    for message in messages:
        follows_ours = message.id >= int(sent.provider_id or 0)
        is_status = follows_ours and message.created_at >= sent.claimed_at - CLOCK_SKEW
        if is_status or _is_reply_since(message, sent.claimed_at):
            feedback.receive_message(message, sent.address_hash, messages)
    return not sent.provider_id and all(message.correlation_id != str(sent.id) for message in messages)


def _read_related(
    feedback: Feedback,
    chatwoot: Chatwoot,
    address_hash: str | None,
    conversation_ids: Sequence[int | None],
    since: datetime,
    already_read: Sequence[Sent],
) -> None:
    """Read the replies in these contacts' other conversations: answering a resolved one opens another."""
    written_in = {sent.conversation_id for sent in already_read}
    seen = set(written_in)
    for conversation_id in dict.fromkeys(filter(None, conversation_ids)):
        with suppress(Gone):
            related = chatwoot.related_conversations(conversation_id, phone_spellings)
            # Its sender may have been given another inbox since.
            used_inboxes = {each.inbox_id for each in related if each.id in written_in}
            for other in related:
                if other.id in seen or other.last_activity_at < since - UNREAD_BEFORE_A_SEND:
                    continue
                seen.add(other.id)
                with feedback.records() as records:
                    is_ours = other.inbox_id in used_inboxes or records.hears(other.inbox_id, address_hash)
                messages = chatwoot.messages(other.id, after=0) if is_ours else []
                for message in messages:
                    if _is_reply_since(message, since):
                        feedback.receive_message(message, address_hash, messages)


def _is_reply_since(message: Message, claimed_at: datetime) -> bool:
    return message.incoming and message.created_at >= claimed_at - UNREAD_BEFORE_A_SEND
