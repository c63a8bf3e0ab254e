"""What a piece of news does to a send. News comes late, twice and out of order, and never causes a resend."""

from dataclasses import dataclass, replace
from typing import Literal

from infinito.wallet.rules.vocabulary import SendState

Proof = Literal["accepted", "delivered"]

SETTLED = "settled_by_operator"


@dataclass(frozen=True)
class Evidence:
    """`accepted`: the provider took it. `doubtful`: it may or may not have arrived."""

    kind: Literal["accepted", "delivered", "consumed", "doubtful", "failed"]
    reason: str | None = None
    detail: str | None = None
    provider_id: str | None = None


@dataclass(frozen=True)
class Belief:
    state: SendState
    proof: Proof | None = None
    reason: str | None = None
    detail: str | None = None


def weigh(belief: Belief, evidence: Evidence) -> Belief:
    if evidence.kind == "consumed":
        return Belief("sent", "delivered")
    # The provider's own word outranks an operator's guess, and nothing else undoes a failure.
    if belief.state == "skipped" or (belief.state == "failed" and belief.reason != SETTLED):
        return belief
    match evidence.kind:
        case "delivered":
            return Belief("sent", "delivered")
        case "accepted" if belief.proof is None:
            return Belief("sent", "accepted")
        case "doubtful" if belief.proof != "delivered" and belief.reason != SETTLED:
            return Belief("unknown", "accepted", evidence.reason, evidence.detail)
        case "failed":
            return Belief("failed", belief.proof or "accepted", evidence.reason, evidence.detail)
    return belief


def settled(belief: Belief, outcome: Literal["sent", "failed"]) -> Belief:
    return replace(belief, state=outcome, reason=SETTLED, detail=None)
