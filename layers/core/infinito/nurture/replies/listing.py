"""The list of replies, and how many wait for a decision."""

import datetime as dt
from uuid import UUID

from infinito.nurture.context import Context, Unit
from infinito.nurture.rules.reply import Reader
from infinito.nurture.shapes import Output
from infinito.nurture.store import replies, reply_list
from infinito.nurture.store.reply_tasks import State
from infinito.runtime.database import Row
from infinito.runtime.problems import NotFound
from infinito.runtime.translatable import _
from infinito.sending.channels import Channel
from infinito.sending.replies.reading import Finding, Intent


class OurMessage(Output):
    subject: str | None
    body: str
    link: str | None


class ReplyView(Output):
    id: int
    person_id: int | None
    """Null for a reply that matches nobody."""
    name: str | None
    organization: str | None
    owner_id: int | None
    owner: str | None
    channel: Channel
    sender: str | None
    """The address or name that it came from."""
    received_at: dt.datetime
    text: str | None
    """The person's own words, without quotes. Null once past the retention period."""
    intent: Intent
    date: dt.date | None
    """The day that the reply names."""
    findings: list[Finding]
    read_by: Reader | None
    needs_decision: bool
    held_until: dt.date | None
    task: State | None
    """The state of its task in Pipedrive, once that is written."""
    touch_id: UUID | None
    our_message: OurMessage | None


class Replies(Output):
    items: list[ReplyView]
    total: int


def listing(context: Context, *, limit: int = 50, offset: int = 0, **wanted: object) -> Replies:
    with context.database.transaction() as tx:
        rows = reply_list.page(tx, limit=limit, offset=offset, **wanted)
        return Replies(items=[_view(row) for row in rows], total=reply_list.count(tx, **wanted))


def find(context: Context, reply_id: int) -> ReplyView:
    for found in listing(context, id=reply_id).items:
        return found
    raise NotFound(_("No reply has this id."))


def undecided(unit: Unit) -> Row:
    """Count the replies that wait for a decision, and those that have waited `decision_days`."""
    calendar = unit.calendar
    day = calendar.subtract_business_days(unit.today, unit.policy.replies.decision_days)
    if not calendar.is_business_day(unit.today):  # no waiting is counted while nobody is at work
        return replies.undecided(unit.tx, calendar.at(day, dt.time()))
    return replies.undecided(unit.tx, unit.now - (unit.today - day))


def _view(row: Row) -> ReplyView:
    reply = replies.as_reply(row)
    read = {"intent": reply.reading.intent, "date": reply.named_day, "findings": reply.findings}
    return ReplyView.model_validate(row | read | {"our_message": row if row["body"] else None})
