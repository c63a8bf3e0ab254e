"""Tenants, keys and jobs."""

from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import AfterValidator, Field

from infinito.runtime.jobs import JobState
from infinito.sending.placeholders import check_placeholders
from infinito.wallet.rules.vocabulary import Scope
from infinito.wallet.shapes.common import Input, Label, Output, Threshold, WebAddress
from infinito.wallet.shapes.leads import Email


def _template(subject: str, *, must_name_it: bool) -> AfterValidator:
    def check(text: str) -> str:
        check_placeholders(text, allowed=("tenant", subject), required=[subject] if must_name_it else [])
        return text

    return AfterValidator(check)


class TenantVoice(Input):
    """How its messages read. Null returns a field to its default."""

    from_name: Label | None = Field(None, description="The e-mails' sender; by default, `name`.")
    reply_to: Email | None = Field(None, description="Where answers to its e-mails go.")
    content_subject: Annotated[Label, _template("title", must_name_it=False)] | None = None
    content_text: Annotated[Label, _template("title", must_name_it=True)] | None = Field(
        None, description="The line after the greeting. It holds `{title}`, and may hold `{tenant}`."
    )
    invite_subject: Annotated[Label, _template("community", must_name_it=False)] | None = None
    invite_text: Annotated[Label, _template("community", must_name_it=True)] | None = Field(
        None, description="The line after the greeting. It holds `{community}`, and may hold `{tenant}`."
    )


class TenantSettings(TenantVoice):
    name: Label = Field(description="Leads see it in each message.")
    qualification_threshold: Threshold
    storage_base_url: WebAddress | None = Field(None, description="An `object_key` is appended to its path.")


class NewTenant(TenantSettings):
    id: UUID


class TenantPatch(TenantVoice):
    name: Label | None = None
    qualification_threshold: Threshold | None = None
    storage_base_url: WebAddress | None = None


class Tenant(Output):
    id: UUID
    name: str
    qualification_threshold: int
    storage_base_url: str | None
    from_name: str | None
    reply_to: str | None
    content_subject: str | None
    content_text: str | None
    invite_subject: str | None
    invite_text: str | None
    created_at: datetime


class CreatedTenant(Tenant):
    api_key: str = Field(description="A `manage` key. It is shown only this once.")


class ChangedTenant(Tenant):
    job_id: UUID | None = Field(description="Set while leads are still being re-evaluated.")


class NewKey(Input):
    name: Label
    scope: Scope


class Rotation(Input):
    overlap_hours: int = Field(0, strict=True, ge=0, le=168, description="How long the old key still works.")


AT_ONCE = Rotation()


class Key(Output):
    id: UUID
    name: str
    scope: Scope
    created_at: datetime
    expires_at: datetime | None


class IssuedKey(Key):
    api_key: str = Field(description="Shown only this once.")


class Job(Output):
    id: UUID
    kind: str
    state: JobState
    progress: dict[str, int]
    error: str | None
    created_at: datetime
    finished_at: datetime | None
