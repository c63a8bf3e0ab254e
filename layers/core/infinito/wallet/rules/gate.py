"""The last word on whether a message may leave. It runs in the transaction that marks the send `sending`."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from infinito.wallet.rules.catalogue import Offer, obstacle
from infinito.wallet.rules.evidence import SendStatus
from infinito.wallet.rules.states import ELIGIBLE_STATES
from infinito.wallet.rules.vocabulary import LeadState, MessageChannel, SuppressionReason

MAX_CRASHES = 5


@dataclass(frozen=True)
class Invitation:
    name: str
    description: str | None
    invite_url: str | None
    joined: bool


@dataclass(frozen=True)
class Voice:
    """A tenant as its leads see it. None stands for the default."""

    name: str
    from_name: str | None = None
    reply_to: str | None = None
    content_subject: str | None = None
    content_text: str | None = None
    invite_subject: str | None = None
    invite_text: str | None = None


@dataclass(frozen=True)
class Candidate:
    """A queued send, with all that decides whether it goes and what it says."""

    id: UUID
    channel: MessageChannel
    subject: Offer | Invitation
    tenant: Voice
    identity_ref: str
    lead_state: LeadState
    name: str
    address: str | None
    address_hash: str | None
    suppression: SuppressionReason | None
    repeats: bool  # the lead has consumed an earlier try, or has had a publication's content some other way
    has_left: bool  # it belongs to a publication, and the lead is no longer in that community
    crashes: int


def gate(candidate: Candidate, now: datetime) -> SendStatus | None:
    """Return what stops a send: `skipped` if it should not go, `failed` if it should and cannot."""
    if candidate.lead_state not in ELIGIBLE_STATES:
        return SendStatus("skipped", reason="lead_not_eligible")
    if isinstance(candidate.subject, Invitation):
        if candidate.subject.joined:
            return SendStatus("skipped", reason="already_joined")
    elif cause := obstacle(candidate.subject, candidate.channel, now):
        return SendStatus("skipped", reason=cause)
    if candidate.repeats:
        return SendStatus("skipped", reason="already_sent")
    if candidate.has_left:
        return SendStatus("skipped", reason="left_community")
    if candidate.address is None:
        return SendStatus("failed", reason="no_address")
    if candidate.suppression:
        return SendStatus("failed", reason=candidate.suppression)
    if candidate.crashes >= MAX_CRASHES:
        return SendStatus("failed", reason="attempts_used_up")
    return None
