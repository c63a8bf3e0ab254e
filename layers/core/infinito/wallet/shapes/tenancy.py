"""Tenants, keys and jobs."""

from datetime import datetime
from uuid import UUID

from pydantic import Field

from infinito.runtime.jobs import JobState
from infinito.wallet.rules.vocabulary import Scope
from infinito.wallet.shapes.common import Input, Label, Output, Threshold, WebAddress


class TenantSettings(Input):
    name: Label = Field(description="Leads see it as the sender's name.")
    qualification_threshold: Threshold
    storage_base_url: WebAddress | None = Field(None, description="An `object_key` is appended to its path.")


class NewTenant(TenantSettings):
    id: UUID


class TenantPatch(Input):
    name: Label | None = None
    qualification_threshold: Threshold | None = None
    storage_base_url: WebAddress | None = None


class Tenant(Output):
    id: UUID
    name: str
    qualification_threshold: int
    storage_base_url: str | None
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
