"""Consumptions, ledgers, contexts, dry runs, audits and facts."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from pydantic import Field

from infinito.wallet.rules.vocabulary import ConsumptionType, LeadState, Trigger
from infinito.wallet.shapes.common import IdentityRef, Input, Output, Page, Paging, Points, Threshold


class NewConsumption(Input):
    identity_ref: IdentityRef
    content_id: UUID
    type: ConsumptionType


class Consumption(Output):
    identity_ref: str
    content_id: UUID
    type: ConsumptionType = Field(description="The furthest reported so far.")
    consumed_at: datetime
    counted: bool = Field(description="False when it had been reported before.")


class RecentContent(Output):
    title: str
    type: str = Field(description="The content's type.")
    consumed_at: datetime


class Context(Output):
    score: int
    state: LeadState
    qualified_at: datetime | None
    recent: list[RecentContent] = Field(description="Newest first.")


class ContextSize(Input):
    limit: int = Field(5, ge=0, le=100)


class LedgerEntry(Output):
    number: int = Field(description="From 1, in the order recorded.")
    kind: Literal["consumption", "penalty"]
    content_id: UUID
    title: str
    points: int = Field(description="The content's current points, or minus the penalty as it was applied.")
    change: int = Field(description="What the score moved by: less than a penalty that met the floor.")
    score: int = Field(description="After this entry.")
    recorded_at: datetime


class Ledger(Page[LedgerEntry]):
    score: int = Field(description="The cached score.")
    ledger_score: int = Field(description="What the entries add up to.")


class DryRun(Paging):
    qualification_threshold: Threshold | None = None
    points: dict[UUID, Points] = Field({}, max_length=100, description="Other points, by content id.")


class WouldQualify(Output):
    identity_ref: str
    score: int
    simulated_score: int


class DryRunResult(Page[WouldQualify]):
    would_qualify: int = Field(description="How many `engaging` leads would qualify, over all pages.")


class AuditRange(Paging):
    limit: int = Field(10_000, ge=1, le=20_000, description="How many leads to check.")


class Breach(Output):
    identity_ref: str
    score: int
    ledger_score: int


class Audit(Output):
    checked: int
    breaches: list[Breach]
    next_cursor: str | None


class Recomputation(Output):
    job_id: UUID | None = Field(description="Null if it has already finished.")


class QualifiedFact(Output):
    """The detail of the event `ai_wallet.lead.qualified`."""

    id: UUID
    tenant_id: UUID
    identity_ref: str
    score: int
    state: Literal["qualified"] = "qualified"
    qualified_at: datetime
    trigger: Trigger


class Fact(QualifiedFact):
    """A fact as the outbox holds it."""

    relayed_at: datetime | None
