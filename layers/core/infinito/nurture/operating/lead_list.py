"""Lists of leads: by search, by state, and as a spreadsheet."""

import re
from collections import defaultdict
from collections.abc import Callable
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from infinito.nurture.context import Context
from infinito.nurture.operating.lead_view import Explained, LeadSummary
from infinito.nurture.operating.status import moment_of
from infinito.nurture.shapes import LARGEST_ID, Id, Input, Output
from infinito.nurture.store import lead_lists
from infinito.runtime.translatable import _
from infinito.sending.addresses import normalize
from infinito.sending.channels import Channel
from infinito.sending.words import bare_words

MAX_SEARCH_WORDS = 8
MAX_EXPORTED = 10_000  # a file, so that it fits in Lambda's answer
MAX_OFFSET = 10_000_000
COLUMNS = {
    "person_id": _("Id"),
    "name": _("Name"),
    "organization": _("Company"),
    "email": _("E-mail"),
    "phone": _("Phone"),
    "cluster": _("Cluster"),
    "owner": _("Owner"),
    "consent": _("Consent"),
}

LeadState = Literal[
    "due", "late", "put_off", "booked", "waiting", "held", "sent", "replied", "bounced", "opted_out",
    "complained", "crm_queued", "crm_failing", "opt_out_not_in_crm", "interested", "clicked",
]  # fmt: skip
Day = Annotated[date, Field(ge=date(2000, 1, 1))]


class LeadFilter(Input):
    q: str = Field("", max_length=300)
    """An id, an address in any spelling, or words of the name, company or address."""
    state: LeadState | None = None
    channel: Channel | None = None
    """Narrows a state that belongs to a channel."""
    cluster: int | None = Field(None, ge=0, le=99)
    """0 finds those in no cluster."""
    owner: Id | None = None
    """A Pipedrive user's id."""
    since: Day | None = None
    """With `until`, the days of the messages that were sent, are booked, or had the outcome in `state`."""
    until: Day | None = None

    def without_effect(self) -> list[str]:
        """Return the filters that are set, and that mean nothing for this state."""
        unused = [] if self.state in lead_lists.TAKE_DAYS else ["since", "until"]
        unused += [] if self.state and "%(channels)s" in lead_lists.STATES[self.state] else ["channel"]
        return [name for name in unused if getattr(self, name)]


class NextTouch(Explained):
    channel: Channel
    due_date: date | None
    """None when the cadence has no open touch."""


class ListedLead(LeadSummary):
    owner: str | None
    next: list[NextTouch]


class LeadList(Output):
    items: list[ListedLead]
    total: int
    ignored: list[str]
    """The query's parameters that had no effect."""


def listing(context: Context, wanted: LeadFilter, *, offset: int = 0, limit: int = 50) -> LeadList:
    """Return a page of the leads that pass every filter."""
    search = _search(context, wanted)
    if search is None:
        return LeadList(items=[], total=0, ignored=wanted.without_effect())
    with context.unit() as unit:
        total, rows = lead_lists.find(unit.tx, moment_of(unit), search, offset=offset, limit=limit)
        upcoming = defaultdict(list)
        for row in lead_lists.outlooks(unit.tx, [row["person_id"] for row in rows]):
            upcoming[row["person_id"]].append(row)
    items = [ListedLead(**row, next=upcoming[row["person_id"]]) for row in rows]
    return LeadList(items=items, total=total, ignored=wanted.without_effect())


def as_csv(
    context: Context, wanted: LeadFilter, operator: str, *, offset: int = 0, say: Callable[[str], str] = str
) -> str:
    """Return up to `MAX_EXPORTED` leads as a spreadsheet, and log who took them."""
    from infinito.files import csv_lines  # its readers are slow to import

    found = listing(context, wanted, offset=offset, limit=MAX_EXPORTED).items
    with context.unit() as unit:
        filters = wanted.model_dump(mode="json", exclude={"q"}, exclude_none=True)  # a search names a person
        unit.record_change(operator, "leads.export", "leads", count=len(found), **filters)
    rows = ([getattr(lead, name) for name in COLUMNS] for lead in found)
    return "".join(csv_lines([say(heading) for heading in COLUMNS.values()], rows))


def owners(context: Context) -> dict[int, str]:
    with context.database.transaction() as tx:
        return lead_lists.owners(tx)


def _search(context: Context, wanted: LeadFilter) -> lead_lists.Search | None:
    """Read a query. One with no letter or digit can match nobody."""
    query = wanted.q.strip()
    words = bare_words(query).split()[:MAX_SEARCH_WORDS]
    if query and not words:
        return None
    is_id = re.fullmatch(r"[0-9]{1,19}", query) and int(query) <= LARGEST_ID
    return lead_lists.Search(
        person_id=int(query) if is_id else None,
        hashes=[context.hash_of(each, address) for each in Channel if (address := normalize(each, query))],
        words=words,
        channels=[channel.value for channel in Channel if wanted.channel in (None, channel)],
        **wanted.model_dump(exclude={"q", "channel"}),
    )
