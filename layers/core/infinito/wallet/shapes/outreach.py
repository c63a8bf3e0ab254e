"""Sends, deliveries and publications."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import Field

from infinito.wallet.rules.vocabulary import Channel, ConsumptionType, SendState
from infinito.wallet.shapes.common import IdentityRef, Input, Output, Paging
from infinito.wallet.shapes.leads import PerLeadFilter


class NewDelivery(Input):
    identity_ref: IdentityRef
    content_id: UUID
    channel: Channel = Field(description="`external` records that the caller has sent it.")


class Send(Output):
    id: UUID
    identity_ref: str
    content_id: UUID | None
    community_id: UUID | None = Field(description="Set on an invite.")
    publication_id: UUID | None
    channel: Channel
    state: SendState
    reason: str | None
    detail: str | None
    requested_at: datetime
    attempted_at: datetime | None


class SendFilter(PerLeadFilter):
    state: SendState | None = None
    channel: Channel | None = None
    publication_id: UUID | None = None


class Settlement(Input):
    outcome: Literal["sent", "failed"]


class Delivery(Output):
    identity_ref: str
    content_id: UUID
    title: str
    publication_id: UUID | None
    channel: Channel = Field(description="Of the first send.")
    first_sent_at: datetime
    last_sent_at: datetime
    due_at: datetime | None = Field(description="Null unless the content has both a deadline and a penalty.")
    consumed_at: datetime | None
    consumption_type: ConsumptionType | None
    expired_at: datetime | None
    penalty_applied: int | None


class DeliveryFilter(PerLeadFilter):
    content_id: UUID | None = None
    publication_id: UUID | None = None
    consumed: bool | None = None
    expired: bool | None = None


class NewPublication(Input):
    content_id: UUID
    community_id: UUID
    channel: Channel


class Reach(Output):
    """Its sends by state, then how many of its deliveries were consumed and how many expired."""

    queued: int = 0
    sending: int = 0
    sent: int = 0
    unknown: int = 0
    failed: int = 0
    skipped: int = 0
    consumed: int = 0
    expired: int = 0


class Publication(Output):
    id: UUID
    content_id: UUID
    content_title: str
    community_id: UUID
    community_name: str
    channel: Channel
    published_at: datetime
    audience_size: int
    enrolled: int = Field(description="How many of the audience have been given a send so far.")
    enrolled_at: datetime | None = Field(description="When the last of them was.")
    reach: Reach


class Cause(Output):
    reason: str
    detail: str | None
    sends: int


class ExplainedPublication(Publication):
    not_sent: list[Cause] = Field(description="Why its failed and skipped sends did not go, commonest first.")


class PublicationFilter(Paging):
    content_id: UUID | None = None
    community_id: UUID | None = None
