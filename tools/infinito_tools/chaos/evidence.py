"""What the judge is given. Nothing here, or in the judge, imports the product."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any

Row = Mapping[str, Any]
CHANNELS = ("email", "whatsapp")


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

    def bind(self, moment: datetime) -> None:
        self.binds_from = min(moment, self.binds_from or moment)


@dataclass(frozen=True)
class Person:
    """As the CRM shows them at the end."""

    id: int
    addresses: Mapping[str, str | None]  # by channel
    refuses: frozenset[str] = frozenset()
    is_junk: bool = False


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
    consumptions: set[tuple[str, str]] = field(default_factory=set)

    # What the stand-ins received, and Postgres logged.
    arrivals: list[Arrival] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    activities: list[Activity] = field(default_factory=list)
    markers_created_on_thaw: list[str] = field(default_factory=list)
    facts: list[Row] = field(default_factory=list)
    deadlocks: list[str] = field(default_factory=list)

    # What the product says, read from its tables. The judge checks it against the above.
    touches: list[Row] = field(default_factory=list)
    enrolments: list[Row] = field(default_factory=list)
    sends: list[Row] = field(default_factory=list)
    wallet_leads: list[Row] = field(default_factory=list)
    ledger: list[Row] = field(default_factory=list)  # in the order recorded
