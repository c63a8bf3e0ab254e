"""Deciding whether a send arrived, and keeping its delivery or invite in step."""

from datetime import datetime, timedelta
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.runtime.problems import Conflict
from infinito.wallet.rules.evidence import Belief, Evidence, settled, weigh
from infinito.wallet.rules.states import invite_state_after
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.outreach import Send, Settlement
from infinito.wallet.store import deliveries, invites, sends
from infinito.wallet.store.lookup import found

FIRST_LOOK_AFTER = timedelta(minutes=2)


def apply(tx: Transaction, send_id: UUID, evidence: Evidence, now: datetime) -> Row | None:
    """If this is news, returns the send as it was before, locked."""
    send = sends.lock(tx, send_id)
    if send is None or (belief := weigh(_belief(send), evidence)) == _belief(send):
        return None
    record(tx, send, belief, now, provider_id=evidence.provider_id)
    return send


def settle(wallet: Wallet, tenant_id: UUID, send_id: UUID, settlement: Settlement) -> Send:
    with wallet.transaction() as tx:
        sends.get(tx, tenant_id, send_id)
        send = found(sends.lock(tx, send_id), "send")
        if send["state"] == "unknown":
            record(tx, send, settled(_belief(send), settlement.outcome), wallet.now())
        elif send["state"] != settlement.outcome:
            raise Conflict(f"The send's state is {send['state']}. Only an unknown one can be settled.")
        return Send(**sends.get(tx, tenant_id, send_id))


def record(
    tx: Transaction, send: Row, belief: Belief, now: datetime, *, provider_id: str | None = None
) -> None:
    """Change a locked send."""
    # Chatwoot tries each webhook once, so a conversation is also read while it may still have news.
    watched = send["conversation_id"] and belief.state in ("sent", "unknown") and belief.proof != "delivered"
    look_again_at = now + FIRST_LOOK_AFTER if watched else None
    sends.believe(tx, send["id"], belief, now, provider_id=provider_id, look_again_at=look_again_at)
    if (send["state"] == "sent") != (belief.state == "sent"):
        follow(tx, send, now)


def follow(tx: Transaction, send: Row, now: datetime) -> None:
    """Derive the delivery or the invite afresh from the sends that count as sent."""
    if send["content_id"]:
        deliveries.follow_sends(tx, send["tenant_id"], send["lead_id"], send["content_id"])
        return
    key = (send["tenant_id"], send["community_id"], send["lead_id"])
    invite, sent = invites.lock(tx, *key), invites.sent(tx, *key)
    state = invite_state_after(
        invite["state"], sent_before=invite["invite_count"], sent_now=sent["invite_count"]
    )
    invites.update(tx, invite | sent, state, now)


def _belief(send: Row) -> Belief:
    return Belief(send["state"], send["proof"], send["reason"], send["detail"])
