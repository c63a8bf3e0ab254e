"""The catalogue."""

from datetime import datetime
from typing import Self
from uuid import UUID

from pydantic import Field, model_validator

from infinito.wallet.rules.vocabulary import ContentStatus
from infinito.wallet.shapes.common import (
    Blurb,
    ForeignId,
    Hours,
    Input,
    Label,
    Moment,
    Output,
    Paging,
    Points,
    Prose,
    Reference,
)


class ContentPatch(Input):
    type: Label | None = None
    title: Label | None = None
    points: Points | None = None
    status: ContentStatus | None = None
    object_key: Reference | None = Field(None, description="A file under the tenant's `storage_base_url`.")
    external_ref: Reference | None = Field(None, description="A link or an identifier.")
    description: Prose | None = None
    summary: Blurb | None = Field(None, description="Goes into the message.")
    tags: list[Label] = Field([], max_length=50)
    community_ids: list[UUID] = Field([], max_length=100)
    valid_until: Moment | None = None
    send_from: Moment | None = None
    send_until: Moment | None = None
    target_course_id: ForeignId | None = None
    consume_within_hours: Hours | None = None
    penalty: Points | None = None


class NewContent(ContentPatch):
    type: Label
    title: Label
    points: Points
    status: ContentStatus = "draft"

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if (self.object_key is None) == (self.external_ref is None):
            raise ValueError("give exactly one of object_key and external_ref")
        if self.send_from and self.send_until and self.send_from >= self.send_until:
            raise ValueError("send_from must come before send_until")
        return self


class Content(Output):
    id: UUID
    type: str
    title: str
    points: int
    status: ContentStatus
    object_key: str | None
    external_ref: str | None
    description: str | None
    summary: str | None
    tags: list[str]
    community_ids: list[UUID]
    valid_until: datetime | None
    send_from: datetime | None
    send_until: datetime | None
    target_course_id: str | None
    consume_within_hours: int | None
    penalty: int | None
    created_at: datetime


class ChangedContent(Content):
    job_id: UUID | None = Field(description="Set while scores are still being recomputed.")


class ContentFilter(Paging):
    status: ContentStatus | None = None
    type: Label | None = None
    tag: Label | None = None
    community_id: UUID | None = None
    target_course_id: ForeignId | None = None
