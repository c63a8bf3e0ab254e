"""How a send stores the verdicts of `sending.evidence`."""

from dataclasses import dataclass
from typing import Literal

from infinito.sending.evidence import DOUBTS, DeliveryEvent, Verdict, outranks
from infinito.wallet.rules.vocabulary import SendState

SETTLED = "settled_by_operator"
UNCONFIRMED = "unconfirmed"

_FAILED_FOR = {
    Verdict.RETRY_LATER: "refused",
    Verdict.REFUSED: "refused",
    Verdict.BRIDGE_FAILURE: "bridge_failure",
    Verdict.PAUSE_SENDER: "sender_fault",
    Verdict.UNDELIVERABLE: "not_reached",
    Verdict.OPTED_OUT: "unsubscribed",
    Verdict.SOFT_BOUNCE: "soft_bounce",
    Verdict.HARD_BOUNCE: "undeliverable",
    Verdict.WITHHELD: "complained",
}
_VERDICT_OF: dict[str | None, Verdict] = {reason: verdict for verdict, reason in _FAILED_FOR.items()}


@dataclass(frozen=True)
class SendStatus:
    state: SendState
    proof: Literal["accepted", "delivered"] | None = None
    reason: str | None = None
    detail: str | None = None


def known_verdict(status: SendStatus, channel: str) -> Verdict | None:
    """Return the strongest verdict that a provider has given about a send."""
    if status.state == "failed" and status.reason != SETTLED:
        return _VERDICT_OF.get(status.reason, Verdict.REFUSED)
    if status.proof == "accepted" and status.state != "sent":
        return {"email": Verdict.VAGUE_BOUNCE, "whatsapp": Verdict.INCONCLUSIVE}.get(channel)
    return {"accepted": Verdict.SAVED, "delivered": Verdict.DELIVERED}.get(status.proof or "")


def after_event(status: SendStatus, channel: str, event: DeliveryEvent) -> SendStatus:
    verdict, known = event.verdict, known_verdict(status, channel)
    if status.state == "skipped" or not outranks(verdict, known, settled=status.reason == SETTLED):
        return status
    if verdict in _FAILED_FOR:
        return SendStatus("failed", status.proof or "accepted", _FAILED_FOR[verdict], event.cause)
    if verdict in DOUBTS:
        return SendStatus("unknown", "accepted", UNCONFIRMED, event.cause)
    return SendStatus("sent", "accepted" if verdict in (Verdict.SAVED, Verdict.SENT) else "delivered")
