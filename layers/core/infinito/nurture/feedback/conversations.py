"""Reading a lead's conversations back, after a send and before the next."""

from infinito.nurture.context import Context
from infinito.nurture.feedback.records import NurtureFeedback
from infinito.nurture.rules.lead import Lead
from infinito.nurture.store import touches
from infinito.runtime.entry import TimeLeft
from infinito.sending import conversations

SECONDS_PER_CONVERSATION = 60


def look_for_evidence(context: Context, time_left: TimeLeft) -> None:
    conversations.look_for_evidence(
        NurtureFeedback(context), context.chatwoot, lambda: time_left() >= SECONDS_PER_CONVERSATION
    )


def catch_up_with(context: Context, lead: Lead, opened: int | None = None) -> None:
    """Read what the lead has said on WhatsApp, at the number last written to and the one just `opened`."""
    with context.database.transaction() as tx:
        last = touches.address_of_last_conversation(tx, lead.person_id)
    numbers = {last: None} | ({lead.phone_hash: opened} if opened else {})
    for address_hash, conversation_id in numbers.items():
        if address_hash:
            conversations.catch_up(
                NurtureFeedback(context), context.chatwoot(), address_hash, conversation_id
            )
