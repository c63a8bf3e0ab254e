"""Senders and suppressions, which the admin key manages for all tenants."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import Field, ValidationInfo, field_validator

from infinito.sending.senders import DEFAULT_DAILY_CAP, DEFAULT_SPACING_SECONDS
from infinito.wallet.rules.vocabulary import MessageChannel, SuppressionReason
from infinito.wallet.shapes.common import Input, Label, Output
from infinito.wallet.shapes.leads import Address, normalized_address

DailyCap = Annotated[int, Field(strict=True, ge=1, le=10_000_000)]
Spacing = Annotated[int, Field(strict=True, ge=0, le=86_400)]
InboxId = Annotated[int, Field(strict=True, ge=1, lt=2**31)]


class SenderSettings(Input):
    name: Label
    template_name: Label | None = Field(None, description="The approved template, on an official inbox.")
    daily_cap: DailyCap = DEFAULT_DAILY_CAP
    spacing_seconds: Spacing = DEFAULT_SPACING_SECONDS


class NewSender(SenderSettings):
    """A WhatsApp number. The e-mail sender exists from the start."""

    inbox_id: InboxId = Field(description="A Chatwoot inbox that only the wallet uses.")
    warmed_up: bool = Field(
        False, description="If not, its cap starts at 5 and gains 5 per two days of sending."
    )


class SenderPatch(Input):
    name: Label | None = None
    inbox_id: InboxId | None = None
    template_name: Label | None = None
    daily_cap: DailyCap | None = None
    spacing_seconds: Spacing | None = None


class Sender(Output):
    id: UUID
    channel: MessageChannel
    name: str
    inbox_id: int | None
    template_name: str | None
    daily_cap: int
    spacing_seconds: int
    cap_today: int
    sent_today: int
    enabled: bool = Field(description="False until someone resumes it.")
    pause_reason: str | None = Field(description="While it is still enabled, a probe will end the pause.")


class AddressOnChannel(Input):
    channel: MessageChannel
    address: Address

    @field_validator("address")
    @classmethod
    def _normalized(cls, text: str, info: ValidationInfo) -> str:
        return normalized_address(info.data["channel"], text) if "channel" in info.data else text


class Lifting(AddressOnChannel):
    because: Label = Field(description="It is kept, so it must hold nothing personal.")


class Suppression(Output):
    channel: MessageChannel
    reason: SuppressionReason
    source: str
    suppressed_at: datetime
    lifted_at: datetime | None
    lifted_because: str | None


class SuppressionHistory(Output):
    items: list[Suppression]


class Doubt(Output):
    """A WhatsApp reply that may have asked to stop, or come from the wrong person."""

    id: int
    suppressed_at: datetime
    conversation_id: int = Field(description="In Chatwoot. The wallet keeps no reply's text.")
    number_is_known: bool = Field(description="If not, nothing could be suppressed.")
