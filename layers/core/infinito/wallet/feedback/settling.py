"""Deciding whether a send arrived, and keeping its delivery or invite in step."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.runtime.problems import Conflict
from infinito.runtime.rows import from_row
from infinito.sending.evidence import MAX_RETRIES, DeliveryEvent, Verdict, next_look
from infinito.sending.outcomes import backoff
from infinito.wallet.rules.evidence import SETTLED, SendStatus, after_event
from infinito.wallet.rules.states import invite_state_after
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.outreach import Send, Settlement
from infinito.wallet.store import deliveries, invites, send_queue, sends
from infinito.wallet.store.lookup import found


def apply(tx: Transaction, send_id: UUID, event: DeliveryEvent, now: datetime) -> bool:
    """Record a delivery event if it outranks what is known of the send, and return whether it did."""
    if (send := sends.lock(tx, send_id)) is None or _is_about_an_earlier_try(send, event):
        return False
    before = from_row(SendStatus, send)
    if (status := after_event(before, send["channel"], event)) == before:
        return False
    record(tx, send, status, now, provider_id=event.provider_id)
    if event.verdict is Verdict.RETRY_LATER and send["tries"] < MAX_RETRIES:
        send_queue.retry(tx, [send_id], now + backoff(send["tries"] + 1, event.retry_after))
    return True


def _is_about_an_earlier_try(send: Row, event: DeliveryEvent) -> bool:
    """Return whether the event is an earlier try's, and says nothing of the present one.

    A send that is tried again keeps its last message's id until the next message brings proof.
    """
    last, reported = send["provider_id"], event.provider_id
    if not (last and reported):
        return False
    if send["proof"] is not None:
        return bool(reported != last)
    if send["state"] == "queued" and event.verdict in (Verdict.DELIVERED, Verdict.READ):
        return False  # it arrived after all, and must not go again
    are_chatwoots = reported.isdigit() and last.isdigit()  # whose ids ascend
    return int(reported) <= int(last) if are_chatwoots else bool(reported == last)


def confirm_consumed(tx: Transaction, send_id: UUID, now: datetime) -> None:
    """Record that a send arrived, whatever its provider said: the lead has consumed its content."""
    record(tx, found(sends.lock(tx, send_id), "send"), SendStatus("sent", "delivered"), now)


def settle(wallet: Wallet, tenant_id: UUID, send_id: UUID, settlement: Settlement) -> Send:
    with wallet.transaction() as tx:
        sends.get(tx, tenant_id, send_id)
        send = found(sends.lock(tx, send_id), "send")
        if send["state"] == "unknown":
            record(tx, send, SendStatus(settlement.outcome, send["proof"], SETTLED), wallet.now())
        elif send["state"] != settlement.outcome:
            raise Conflict(f"The send's state is {send['state']}. Only an unknown one can be settled.")
        return Send(**sends.get(tx, tenant_id, send_id))


def record(
    tx: Transaction, send: Row, status: SendStatus, now: datetime, *, provider_id: str | None = None
) -> None:
    """Change a locked send."""
    is_watched = send["conversation_id"] and status.state in ("sent", "unknown")
    look_at = next_look(send["attempted_at"], now) if is_watched else None
    sends.set_status(tx, send["id"], status, now, provider_id=provider_id, look_again_at=look_at)
    if (send["state"] == "sent") != (status.state == "sent"):
        follow(tx, send, now)


def follow(tx: Transaction, send: Row, now: datetime) -> None:
    """Derive the delivery or the invite afresh from the sends that count as sent."""
    if send["content_id"]:
        deliveries.follow_sends(tx, send)
        return
    invite = invites.lock(tx, send["tenant_id"], send["community_id"], send["lead_id"])
    sent = invites.sent(tx, invite)
    state = invite_state_after(
        invite["state"], sent_before=invite["invite_count"], sent_now=sent["invite_count"]
    )
    invites.update(tx, invite | sent, state, now)
