"""One planned contact with one lead on one channel."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import Literal
from uuid import UUID, uuid4

from infinito.nurture.rules.reasons import Reason
from infinito.sending.channels import Channel
from infinito.sending.evidence import next_look

Delivery = Literal["soft_bounce", "delivered", "read", "returned", "bounced", "complained"]
LEASE = timedelta(minutes=4)  # longer than the timeout of the Lambdas that hold one
TOUCH_TAG = "touch_id"  # on each e-mail, so that SES's events name their touch


class Kind(StrEnum):
    NURTURE = "nurture"
    REACTIVATION = "reactivation"


class State(StrEnum):
    SCHEDULED = "scheduled"
    COMPOSING = "composing"
    REVIEW = "review"
    READY = "ready"
    SENDING = "sending"
    SENT = "sent"
    UNKNOWN = "unknown"
    FAILED = "failed"
    SKIPPED = "skipped"
    CANCELLED = "cancelled"


BEFORE_SENDING = (State.SCHEDULED, State.COMPOSING, State.REVIEW, State.READY)
OPEN = (*BEFORE_SENDING, State.SENDING)


@dataclass(kw_only=True, slots=True)
class Touch:
    """One planned contact with one lead on one channel."""

    id: UUID = field(default_factory=uuid4)
    person_id: int
    channel: Channel
    kind: Kind
    cluster: int | None
    state: State = State.SCHEDULED
    reason: Reason
    due_date: date
    slot_on: date | None = None  # the day whose ignition slot it took
    created_at: datetime
    next_look_at: datetime | None  # set exactly while it is open; under a lease, when the lease ends
    released_on: date | None = None
    lease_token: UUID | None = None
    attempts: int = 0
    deferrals: int = 0  # a provider's "not now" answers, which lengthen the wait and use no attempt
    crm_read_at: datetime | None = None

    content_id: int | None = None
    subject: str | None = None
    body: str | None = None
    link: str | None = None
    writer: str | None = None
    model: str | None = None
    prompt_version: str | None = None
    cost_usd: float = 0
    drafted_at: datetime | None = None

    address_hash: str | None = None
    sender_id: int | None = None
    conversation_id: int | None = None
    claimed_at: datetime | None = None
    claimed_on: date | None = None
    provider_message_id: str | None = None
    delivery: Delivery | None = None
    evidence_due_at: datetime | None = None
    replied_at: datetime | None = None
    opted_out_at: datetime | None = None  # the last touch before an opt-out is blamed for it
    closed_at: datetime | None = None

    # The activity as we last wrote or saw it: only a difference from this is a person's edit.
    activity_id: int | None = None
    activity_type: str | None = None
    activity_due_date: date | None = None
    activity_done: bool = False
    activity_note: str | None = None  # what a person wrote in it, kept when we add ours
    activity_updated_at: datetime | None = None

    @property
    def is_open(self) -> bool:
        return self.state in OPEN

    @property
    def is_changeable(self) -> bool:
        return self.state in BEFORE_SENDING

    def take_lease(self, state: State, today: date, now: datetime) -> bool:
        """Lease the touch if it is released, in `state`, and held by nobody. Return whether it was."""
        if self.state is not state or self.released_on != today or (self.next_look_at or now) > now:
            return False
        self.lease_token, self.next_look_at = uuid4(), now + LEASE
        return True


def next_evidence_look(touch: Touch, now: datetime) -> datetime | None:
    if touch.conversation_id is None or touch.claimed_at is None:
        return None
    return next_look(touch.claimed_at, now)
