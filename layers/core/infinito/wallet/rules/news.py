"""What each report from SES or Chatwoot means for a send, its address and its sender."""

from dataclasses import dataclass
from typing import Literal

from infinito.wallet.rules.evidence import Evidence
from infinito.wallet.rules.vocabulary import SuppressionReason

SOFT_BOUNCE = "soft_bounce"
NOT_REACHED = "not_reached"
BRIDGE_FAILURE = "bridge_failure"
SENDER_FAULT = "sender_fault"


@dataclass(frozen=True)
class News:
    evidence: Evidence
    suppression: SuppressionReason | None = None


def from_email(
    kind: str, *, bounce_type: str | None, subtype: str | None, not_spam: bool, message_id: str
) -> News | None:
    def evidence(
        verdict: Literal["accepted", "delivered", "doubtful", "failed"], reason: str | None = None
    ) -> Evidence:
        return Evidence(verdict, reason, subtype, message_id)

    match kind:
        case "Send":
            return News(evidence("accepted"))
        case "Delivery":
            return News(evidence("delivered"))
        case "Reject":
            return News(evidence("failed", "refused"))
        case "Bounce" if bounce_type == "Permanent":
            return News(evidence("failed", "undeliverable"), "undeliverable")
        case "Bounce" if subtype in ("General", "Undetermined"):  # an out-of-office reply looks like this
            return News(evidence("doubtful", "unconfirmed"))
        case "Bounce":
            return News(evidence("failed", SOFT_BOUNCE))
        case "Complaint" if subtype:  # SES kept it back, because of an earlier complaint
            return News(evidence("failed", "complained"), "complained")
        case "Complaint":
            return News(evidence("delivered"), None if not_spam else "complained")
    return None


def from_whatsapp(verdict: str, cause: str | None, message_id: str) -> News:
    match verdict:
        case "saved" | "sent":
            return News(Evidence("accepted", provider_id=message_id))
        case "delivered":
            return News(Evidence("delivered", provider_id=message_id))
        case "inconclusive":
            return News(Evidence("doubtful", "unconfirmed", cause, message_id))
        case "opted_out":
            return News(Evidence("failed", "unsubscribed", cause, message_id), "unsubscribed")
    reason = {"undeliverable": NOT_REACHED, "pause_sender": SENDER_FAULT}.get(verdict, "refused")
    return News(Evidence("failed", reason, cause, message_id))


def from_bridge_note(verdict: str, cause: str | None) -> News:
    return News(Evidence("failed", NOT_REACHED if verdict == "undeliverable" else BRIDGE_FAILURE, cause))
