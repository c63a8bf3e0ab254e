"""Why did this person get that, or nothing, and what comes next?"""

from datetime import date, datetime
from typing import Any
from uuid import UUID

from pydantic import computed_field

from infinito.nurture.context import Context, Unit
from infinito.nurture.crm.links import RecordLinks
from infinito.nurture.operating import pausing
from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.lead import Lead, LeadStatus
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import Delivery, Kind, State
from infinito.nurture.shapes import Output
from infinito.nurture.store import (
    enrolments,
    history,
    leads,
    owners,
    replies,
    senders,
    suppressions,
    timeline,
    touches,
    twins,
)
from infinito.runtime.problems import NotFound
from infinito.runtime.translatable import _
from infinito.sending.channels import Channel


class Explained(Output):
    reason: Reason | None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def explanation(self) -> str | None:
        return self.reason.explanation if self.reason else None


class TouchView(Explained):
    id: UUID
    person_id: int
    channel: Channel
    kind: Kind
    cluster: int | None
    state: State
    due_date: date
    next_look_at: datetime | None
    claimed_at: datetime | None
    closed_at: datetime | None
    content_id: int | None
    subject: str | None
    body: str | None
    link: str | None
    writer: str | None
    model: str | None
    prompt_version: str | None
    cost_usd: float
    sender_id: int | None
    delivery: Delivery | None
    replied_at: datetime | None
    activity_id: int | None


class CadenceView(Explained):
    """It has an open touch, or a `reason`."""

    channel: Channel
    not_before: date | None
    last_turn_on: date | None


class Entry(Explained):
    at: datetime
    event: str
    channel: Channel | None
    touch_id: UUID | None
    detail: dict[str, Any]


class Reply(Output):
    id: int
    channel: Channel
    touch_id: UUID | None
    nature: str
    intent: str | None
    named_day: date | None
    needs_decision: bool
    sender: str | None
    text: str | None
    received_at: datetime


class Suppression(Explained):
    channel: Channel
    source: str
    recorded_at: datetime


class ContentHad(Output):
    id: int
    title: str
    url: str | None


class Twin(Output):
    person_id: int
    name: str
    channels: list[Channel]
    """On which the address is shared."""
    held_until: date | None


class LeadSummary(Output):
    person_id: int
    status: LeadStatus
    name: str
    organization: str
    email: str | None
    phone: str | None
    cluster: int | None
    consent: Consent


class LeadView(LeadSummary):
    merged_into: int | None
    job_title: str
    lead_type: str | None
    owner: str | None
    sender: str | None
    junk: bool
    email_frequency: str | None
    whatsapp_frequency: str | None
    won_deals: int
    open_deals: int
    lost_deals: int
    added_on: date | None
    last_activity_on: date | None
    held_until: date | None
    twins: list[Twin]
    """Others with the same address. A hold on any of them holds this lead too."""
    outside_pilot: bool
    oddities: list[str]
    pipedrive_url: str | None
    cadences: list[CadenceView]
    touches: list[TouchView]
    """Oldest first."""
    timeline: list[Entry]
    replies: list[Reply]
    suppressions: list[Suppression]
    contents: list[ContentHad]
    pauses: list[pausing.PauseView]


def existing(lead: Lead | None) -> Lead:
    if lead is None:
        raise NotFound(_("No lead has this id: the person has not been enrolled."))
    if lead.status == "erased":
        raise NotFound(_("This lead was erased on request."))
    return lead


def view(context: Context, person_id: int) -> LeadView:
    link = RecordLinks.of(context).to("person", person_id)
    with context.unit() as unit:
        return describe(unit, existing(leads.find(unit.tx, person_id)), link)


def describe(unit: Unit, lead: Lead, pipedrive_url: str | None = None) -> LeadView:
    tx, person_id = unit.tx, lead.person_id
    stored = {name: getattr(lead, name) for name in LeadView.model_fields if hasattr(lead, name)}
    gathered = {
        "held_until": lead.held_until if lead.held_until and lead.held_until > unit.today else None,
        "twins": twins.of_leads(tx, [person_id], unit.today),
        "owner": owners.name_of(tx, lead.owner_id),
        "sender": senders.names(tx).get(lead.sender_id) if lead.sender_id else None,
        "outside_pilot": unit.policy.rollout.pilot_filter_id not in (None, lead.pilot_filter_id),
        "pipedrive_url": pipedrive_url,
        "cadences": enrolments.of_leads(tx, [person_id]),
        "touches": touches.of_lead(tx, person_id),
        "timeline": timeline.of_lead(tx, person_id),
        "replies": replies.of_lead(tx, person_id),
        "suppressions": suppressions.in_force(tx, [lead.email_hash, lead.phone_hash]),
        "contents": history.contents_had(tx, person_id),
        "pauses": pausing.in_force(unit),
    }
    return LeadView.model_validate(stored | gathered)
