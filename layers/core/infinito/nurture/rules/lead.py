"""A lead: what the CRM says about a person, and what we have learnt since."""

from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Literal, cast

from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.crm_policy import Frequency
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import Kind
from infinito.sending.channels import CHANNELS, Channel

# `unread` is a person known only by id: they opted out before we read them, or their record is unreadable.
LeadStatus = Literal["present", "unread", "deleted", "merged", "erased"]


@dataclass(kw_only=True, slots=True)
class Profile:
    """A person as Pipedrive or a people file describes them. Addresses are normalised, or None."""

    person_id: int
    name: str = ""
    first_name: str = ""
    job_title: str = ""
    org_id: int | None = None
    organization: str = ""
    owner_id: int | None = None
    email: str | None = None
    phone: str | None = None
    consent: Consent = Consent.BOTH
    email_frequency: Frequency | None = None
    whatsapp_frequency: Frequency | None = None
    junk: bool = False
    won_deals: int = 0
    open_deals: int = 0
    lost_deals: int = 0
    added_on: date | None = None
    last_activity_on: date | None = None  # of the latest won deal, or done activity not of our types
    oddities: list[str] = field(default_factory=list)  # such as "invalid_phone"; never the value itself

    def address(self, channel: Channel) -> str | None:
        return cast("str | None", getattr(self, CHANNELS[channel].address_field))

    def frequency(self, channel: Channel) -> Frequency | None:
        return cast("Frequency | None", getattr(self, f"{channel}_frequency"))


@dataclass(kw_only=True, slots=True)
class Lead(Profile):
    """A Pipedrive person, with what we have learnt and decided about them."""

    status: LeadStatus = "present"
    merged_into: int | None = None
    search_text: str = ""
    email_hash: str | None = None
    phone_hash: str | None = None
    cluster: int | None = None
    cluster_in_crm: int | None = None
    lead_type: str | None = None
    sender_id: int | None = None
    held_until: date | None = None  # the first day on which touches may go again
    pilot_filter_id: int | None = None  # the pilot whose filter this lead was found in
    crm_updated_at: datetime | None = None
    read_at: datetime | None = None

    def address_hash(self, channel: Channel) -> str | None:
        return cast("str | None", getattr(self, f"{CHANNELS[channel].address_field}_hash"))


@dataclass(kw_only=True, slots=True)
class Enrolment:
    """A lead's cadence on one channel: it has an open touch, or `reason` says why not."""

    person_id: int
    channel: Channel
    reason: Reason | None
    address_hash: str | None = None  # set while this enrolment holds the address's one cadence
    priority: int = 0
    not_before: date | None = None  # on the waiting list, the earliest day that it may be given
    next_kind: Kind = Kind.NURTURE  # on the waiting list, the kind that it will be given
    chosen_on: date | None = None  # a salesperson's day for the next touch; nothing of ours hastens it
    last_turn_on: date | None = None  # when the last touch that counts for the cadence closed
    last_kind: str | None = None
