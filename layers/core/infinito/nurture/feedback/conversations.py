"""Reading a lead's conversations back, after a send and before the next."""

from infinito.nurture.context import Context
from infinito.nurture.feedback.records import NurtureFeedback
from infinito.nurture.rules.lead import Lead
from infinito.providers.chatwoot import Chatwoot
from infinito.runtime.entry import TimeLeft
from infinito.sending import conversations

SECONDS_PER_CONVERSATION = 60


def look_for_evidence(context: Context, time_left: TimeLeft) -> None:
    conversations.look_for_evidence(
        NurtureFeedback(context), context.chatwoot, lambda: time_left() >= SECONDS_PER_CONVERSATION
    )


def catch_up_with(context: Context, chatwoot: Chatwoot, lead: Lead, opened: int) -> None:
    assert lead.phone_hash is not None
    conversations.catch_up(NurtureFeedback(context), chatwoot, lead.phone_hash, opened)
