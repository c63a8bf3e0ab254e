"""What the provider's answer does to a send and to its sender."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.runtime.logs import log
from infinito.sending.outcomes import Outcome, OutcomeKind, backoff
from infinito.wallet.outreach import verdicts
from infinito.wallet.rules.evidence import Belief, Evidence
from infinito.wallet.rules.senders import UNANSWERED_LIMIT, Sender, is_streak
from infinito.wallet.service import Wallet
from infinito.wallet.store import send_queue, senders, sends

NO_ANSWER = "no_answer"


def record(wallet: Wallet, claimed: Row, sender_id: UUID, outcome: Outcome) -> None:
    now = wallet.now()
    with wallet.transaction() as tx:
        if outcome.kind == OutcomeKind.ACCEPTED:
            # It needs no lease: that the provider took the message stays true however late we say so.
            verdicts.apply(tx, claimed["id"], Evidence("accepted", provider_id=outcome.provider_id), now)
            senders.save(tx, senders.lock(tx, sender_id).recovered())
        elif (send := sends.lock(tx, claimed["id"])) and send["lease_token"] == claimed["lease_token"]:
            senders.save(tx, _setback(tx, send, senders.lock(tx, sender_id), outcome, now))
    log.info(
        "send attempted",
        extra={"send_id": str(claimed["id"]), "outcome": outcome.kind, "cause": outcome.cause},
    )


def _setback(tx: Transaction, send: Row, sender: Sender, outcome: Outcome, now: datetime) -> Sender:
    """Change the send, and return what becomes of its sender."""
    started = send["state"] == "sending"
    if outcome.kind == OutcomeKind.UNKNOWN and started:
        verdicts.record(tx, send, Belief("unknown", reason=NO_ANSWER, detail=outcome.cause), now)
        silent = is_streak(senders.last_reasons(tx, sender, UNANSWERED_LIMIT), NO_ANSWER, UNANSWERED_LIMIT)
        return sender.paused(NO_ANSWER, now) if silent else sender
    if started:
        sender = sender.refunded(send["attempted_at"])
    if outcome.kind == OutcomeKind.REFUSED:
        verdicts.record(tx, send, Belief("failed", reason="refused", detail=outcome.cause), now)
        return sender
    tries = send["tries"] + 1
    send_queue.put_back(tx, send["id"], now + backoff(tries, outcome.retry_after), cause=outcome.cause)
    if outcome.kind == OutcomeKind.ACCOUNT_FAULT:
        return sender.paused(f"account_fault: {outcome.cause}", now)
    sender = sender.throttled(now + backoff(1, outcome.retry_after))
    return sender.paused(f"unavailable: {outcome.cause}", now) if tries >= UNANSWERED_LIMIT else sender
