"""Leads."""

from datetime import datetime
from typing import Annotated

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

from infinito.sending.channels import CHANNELS, Channel
from infinito.wallet.rules.vocabulary import LeadState, MessageChannel, SettableState
from infinito.wallet.shapes.common import (
    ForeignId,
    IdentityRef,
    Input,
    Label,
    Moment,
    Output,
    Paging,
    digits_as_text,
)


def normalized_address(channel: MessageChannel, text: str) -> str:
    # Imported here because the phone and e-mail libraries would slow every cold start of the API.
    from infinito.sending.addresses import normalize

    address = normalize(Channel(channel), text)
    if address is None:
        raise ValueError(f"is not a usable {CHANNELS[channel].address_name}")
    return address


Address = Annotated[str, StringConstraints(max_length=320)]
Email = Annotated[Address, AfterValidator(lambda text: normalized_address("email", text))]
Phone = Annotated[
    Address,
    AfterValidator(lambda text: normalized_address("whatsapp", text)),
    BeforeValidator(digits_as_text),
]


class LeadDetails(Input):
    """Replaces what was stored: a field that is left out is cleared."""

    name: Label
    email: Email | None = None
    phone: Phone | None = Field(None, description="Brazilian unless it starts with + and a country code.")
    bitrix_contact_id: ForeignId | None = None
    bitrix_deal_id: ForeignId | None = None

    @field_validator("email", "phone", "bitrix_contact_id", "bitrix_deal_id", mode="before")
    @classmethod
    def _blank_is_absent(cls, value: object) -> object:
        return None if isinstance(value, str) and not value.strip() else value

    @model_validator(mode="before")
    @classmethod
    def _has_no_cpf(cls, body: object) -> object:
        if isinstance(body, dict) and any(str(name).lower() == "cpf" for name in body):
            raise ValueError("cpf is refused: the wallet has no use for a CPF, so it stores none")
        return body


class StateChange(Input):
    state: SettableState = Field(description="Only a score makes a lead `qualified`.")


class CrmReference(Output):
    identity_ref: str
    bitrix_contact_id: str | None
    bitrix_deal_id: str | None


class Lead(CrmReference):
    name: str
    email: str | None
    phone: str | None
    state: LeadState
    score: int
    qualified_at: datetime | None
    created_at: datetime


class LeadFilter(Paging):
    state: LeadState | None = None
    min_score: int | None = Field(None, ge=0, le=1_000_000_000)
    qualified_since: Moment | None = None


class LeadSearch(LeadFilter):
    text: Label = Field(description="Part of a name, an e-mail address or a phone, or a whole identity_ref.")


class PerLeadFilter(Paging):
    identity_ref: IdentityRef | None = None


class Funnel(Output):
    """How many leads are in each state."""

    engaging: int = 0
    inactive: int = 0
    qualified: int = 0
    student: int = 0
