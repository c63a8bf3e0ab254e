"""What the provider's answer does to a send and to its sender."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.runtime.logs import log
from infinito.sending.evidence import DeliveryEvent, Verdict, is_streak
from infinito.sending.outcomes import Outcome, OutcomeKind, backoff
from infinito.sending.senders import UNANSWERED_LIMIT
from infinito.wallet.feedback import settling
from infinito.wallet.rules.evidence import SendStatus
from infinito.wallet.rules.senders import Sender
from infinito.wallet.service import Wallet
from infinito.wallet.store import send_queue, senders, sends

NO_ANSWER = "no_answer"


def record(wallet: Wallet, leased: Row, sender_id: UUID, outcome: Outcome) -> None:
    now = wallet.now()
    with wallet.transaction() as tx:
        # That the provider took the message stays true however late we say so, so it needs no lease.
        if outcome.kind == OutcomeKind.ACCEPTED:
            settling.apply(
                tx, leased["id"], DeliveryEvent(Verdict.SAVED, provider_id=outcome.provider_id), now
            )
            sender = senders.lock(tx, sender_id)
            sender.recover()
            senders.save(tx, sender)
        elif (send := sends.lock(tx, leased["id"])) and send["lease_token"] == leased["lease_token"]:
            sender = senders.lock(tx, sender_id)
            _record_failure(tx, send, sender, outcome, now)
            senders.save(tx, sender)
    log.info(
        "send attempted",
        extra={"send_id": str(leased["id"]), "outcome": outcome.kind, "cause": outcome.cause},
    )


def _record_failure(tx: Transaction, send: Row, sender: Sender, outcome: Outcome, now: datetime) -> None:
    is_claimed = send["state"] == "sending"
    if outcome.kind == OutcomeKind.UNKNOWN and is_claimed:
        settling.record(tx, send, SendStatus("unknown", reason=NO_ANSWER, detail=outcome.cause), now)
        latest = [row["reason"] for row in senders.latest_sends(tx, sender, UNANSWERED_LIMIT)]
        if is_streak(latest, [NO_ANSWER], UNANSWERED_LIMIT):
            sender.pause(NO_ANSWER, now)
        return
    if is_claimed:
        sender.refund(send["attempted_at"])
    if outcome.kind == OutcomeKind.REFUSED:
        settling.record(tx, send, SendStatus("failed", reason="refused", detail=outcome.cause), now)
        return
    tries = send["tries"] + 1
    send_queue.put_back(tx, send["id"], now + backoff(tries, outcome.retry_after), cause=outcome.cause)
    if outcome.kind == OutcomeKind.ACCOUNT_FAULT:
        sender.pause(f"account_fault: {outcome.cause}", now)
        return
    sender.throttle(now + backoff(1, outcome.retry_after))
    if tries >= UNANSWERED_LIMIT:
        sender.pause(f"unavailable: {outcome.cause}", now)
