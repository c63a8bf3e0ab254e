"""What the judge is given. Nothing here, or in the judge, imports the product."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any

Row = Mapping[str, Any]
CHANNELS = ("email", "whatsapp")
MAKE_INBOX = "Make1"


@dataclass(frozen=True)
class Arrival:
    """A message that a provider passed on to a person."""

    service: str
    channel: str
    address: str
    sender: str  # "email", or the name of a WhatsApp inbox
    send_id: str  # the touch or send that it was tagged with; through Make, its activity
    claimed_at: datetime
    link: str | None = None
    unsubscribe_url: str | None = None


@dataclass
class OptOut:
    service: str
    channel: str
    address: str
    how: str
    binds_from: datetime | None = None  # None while the product could not know of it
    is_owed_to_crm: bool = True
    must_be_heard: bool = False  # it is said once, and the product cannot read it back

    def bind(self, moment: datetime) -> None:
        self.binds_from = min(moment, self.binds_from or moment)


@dataclass(frozen=True)
class Reply:
    """What a lead wrote back, as their only story."""

    person_id: int
    channel: str
    text: str


@dataclass(frozen=True)
class Person:
    """As the CRM shows them at the end."""

    id: int
    addresses: Mapping[str, str | None]  # by channel
    refuses: frozenset[str] = frozenset()
    is_junk: bool = False
    has_no_cluster: bool = False  # long inactive, and never won a deal


@dataclass(frozen=True)
class Activity:
    id: int
    person_id: int
    channel: str
    is_done: bool
    marker: str | None = None


@dataclass
class Evidence:
    # What the harness did.
    opt_outs: list[OptOut] = field(default_factory=list)
    dead_addresses: set[str] = field(default_factory=set)  # bounced, or not on WhatsApp
    shared_addresses: set[str] = field(default_factory=set)
    deleted_activities: set[tuple[int, str]] = field(default_factory=set)  # by person and channel
    restricted_by_hand: set[str] = field(default_factory=set)  # the addresses of those people
    caps: dict[tuple[str, str], int] = field(default_factory=dict)  # by service and sender
    calm_day: date = date.max  # on which the caps were lifted
    requested_sends: set[tuple[str, str]] = field(default_factory=set)  # by wallet lead and link
    approvals: dict[str, datetime] = field(default_factory=dict)  # when each touch's was first asked for
    rejections: set[str] = field(default_factory=set)
    erased: dict[int, tuple[str, ...]] = field(default_factory=dict)  # each person's addresses
    replies: list[Reply] = field(default_factory=list)
    control_share: float = 0
    is_in_clusters: bool = False
    calm_ticks: int = 0  # in business hours
    ticks: int = 0
    incidents: int = 0  # what people and providers did, which the product may have to read or write again
    consumptions: set[tuple[str, str]] = field(default_factory=set)

    # What the stand-ins received, and Postgres logged.
    arrivals: list[Arrival] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    activities: list[Activity] = field(default_factory=list)
    markers_created_on_thaw: list[str] = field(default_factory=list)
    facts: list[Row] = field(default_factory=list)
    deadlocks: list[str] = field(default_factory=list)
    task_notes: list[tuple[int, str]] = field(default_factory=list)  # by person
    pipedrive_tokens: int = 0

    # What the product says, read from its tables. The judge checks it against the above.
    touches: list[Row] = field(default_factory=list)
    enrolments: list[Row] = field(default_factory=list)
    timeline: list[Row] = field(default_factory=list)  # in the order recorded
    stored_replies: list[Row] = field(default_factory=list)
    arms: list[str] = field(default_factory=list)  # of each unit of the experiment
    held_out_since: dict[str, datetime] = field(default_factory=dict)  # by "person:ID" or "address:HASH"
    tables_with_erased: list[tuple[str, str]] = field(default_factory=list)  # and the address found
    sends: list[Row] = field(default_factory=list)
    wallet_leads: list[Row] = field(default_factory=list)
    ledger: list[Row] = field(default_factory=list)  # in the order recorded
