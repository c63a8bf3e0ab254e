"""What the demo found. `--json` prints a `Report` as it is."""

from datetime import date, datetime
from typing import Any

from pydantic import BaseModel, Field


class Event(BaseModel):
    at: datetime
    event: str
    channel: str | None
    reason: str | None
    detail: dict[str, Any] | None


class Sample(BaseModel):
    channel: str
    kind: str
    name: str
    organization: str
    writer: str
    subject: str | None
    text: str


class Timeline(BaseModel):
    person_id: int
    name: str
    cluster: int | None
    events: list[Event]


class Incident(BaseModel):
    kind: str
    person_id: int
    name: str
    at: datetime
    description: str
    recorded: list[Event]
    in_pipedrive: list[str] = []


class Total(BaseModel):
    state: str
    reason: str
    email: int
    whatsapp: int


class Tokens(BaseModel):
    per_touch: float | None
    polling_per_day: float
    touches: int
    polling: int
    other: int  # ignition, sweeps, and writes to a person's cluster and consent
    by_operation: dict[str, int]


class Wallet(BaseModel):
    tenant_key: str = Field("", exclude=True)
    threshold: int
    publications: list[dict[str, Any]]
    leads: list[dict[str, Any]]
    facts: list[dict[str, Any]]


class Sales(BaseModel):
    """What Results shows. The demo plants the effect, so none of it is evidence of anything."""

    planted_effect: float
    total: dict[str, Any]
    lift: dict[str, Any]
    calls: int


class Report(BaseModel):
    leads: int
    first_day: date
    days: int
    mode: str
    sent: dict[str, int]  # counted at the providers' stand-ins, by channel
    clusters: dict[str, int]
    writers: dict[str, int]
    model_usd: float
    samples: list[Sample]
    timeline: Timeline | None
    incidents: list[Incident]
    touches: list[Total]
    without_touch: list[Total]
    pipedrive_tokens: Tokens
    audit: dict[str, Any]
    errors_logged: int
    wallet: Wallet
    sales: Sales | None = None
