"""Reading a lead's conversations back, after a send, before the next, and daily in between."""

from datetime import datetime, timedelta
from typing import Any

from infinito.nurture.context import Context
from infinito.nurture.feedback.records import NurtureFeedback
from infinito.nurture.rules.lead import Lead
from infinito.nurture.store import checkpoints, senders, touches
from infinito.providers.errors import ProviderError
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log
from infinito.sending import conversations

SECONDS_PER_CONVERSATION = 60
SWEEP_EVERY, SWEEP_AGAIN_AFTER = timedelta(days=1), timedelta(hours=1)


def look_for_evidence(context: Context, time_left: TimeLeft) -> None:
    conversations.look_for_evidence(
        NurtureFeedback(context), context.chatwoot, lambda: time_left() >= SECONDS_PER_CONVERSATION
    )


def sweep(context: Context, checkpoint: dict[str, Any] | None, time_left: TimeLeft) -> None:
    """Read the replies since the last sweep that came after a send's last look. It goes on from its page.

    Without it, a stop whose webhook was lost would wait for a next send, which some leads never get.
    """
    now = context.clock.now()
    done = {"since": now, "due_at": now + SWEEP_EVERY}
    with context.database.transaction() as tx:
        if checkpoint is None or not any(sender.inbox_id for sender in senders.pool(tx)):
            checkpoints.put(tx, "late_replies", done)
            return
    feedback, since = NurtureFeedback(context), datetime.fromisoformat(checkpoint["since"])
    checkpoint = {"began": now, "page": 1, "failures": [], **checkpoint}
    try:
        while time_left() >= SECONDS_PER_CONVERSATION:
            page, failures = checkpoint["page"], checkpoint["failures"]
            if not conversations.read_late_replies(feedback, context.chatwoot(), since, page, failures):
                # After a failure, the next sweep starts as far back: one may have been passed over.
                checkpoint = done | {"since": since if failures else checkpoint["began"]}
                break
            checkpoint["page"] += 1
    except ProviderError as error:
        log.warning("conversations not swept", extra={"cause": str(error)})
        checkpoint["due_at"] = now + SWEEP_AGAIN_AFTER
    with context.database.transaction() as tx:
        checkpoints.put(tx, "late_replies", checkpoint)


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
