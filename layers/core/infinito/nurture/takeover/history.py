"""When each person was last contacted by an earlier system, and which content they have had."""

from collections import Counter
from datetime import date
from typing import Annotated

from pydantic import AfterValidator, Field, StrictBool

from infinito.nurture.cadence.aligning import align
from infinito.nurture.context import Context, Unit
from infinito.nurture.outreach.waiting import rewrite
from infinito.nurture.rules.cadence import interval_of
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import Touch
from infinito.nurture.shapes import Id, Input, Output
from infinito.nurture.store import enrolments, last_activities, leads, takeover, touches
from infinito.runtime.problems import Invalid
from infinito.sending.channels import Channel

MOST_HISTORIES = 100

PastDay = Annotated[
    date, AfterValidator(lambda day: max(day, date(2000, 1, 1)))
]  # holidays are known from then


class History(Input):
    person_id: Id
    last_contacts: dict[Channel, PastDay] = Field(default_factory=dict)
    """The last day on which a message went, or may have gone. The next comes an interval after it."""
    content_ids: list[Id] = Field(default_factory=list, max_length=2000)


class Histories(Input):
    items: list[History] = Field(max_length=MOST_HISTORIES)
    dry_run: StrictBool = False


class HistoryCounts(Output):
    """Of what was not known before."""

    contacts: int = 0
    contents: int = 0
    touches_postponed: int = 0
    drafts_discarded: int = 0
    """They offered an item that the person has had."""
    erased_people: int = 0
    """Nothing is kept about them."""


def take_in(context: Context, wanted: Histories, operator: str) -> HistoryCounts:
    """Record past contacts and content. Those of someone who is not a lead yet wait for the enrolment."""
    with context.database.transaction() as tx:
        named = {content_id for item in wanted.items for content_id in item.content_ids}
        if unknown := named - takeover.existing_contents(tx, list(named)):
            raise Invalid.field("content_ids", f"the pool has no item {min(unknown)}")
    counts = Counter[str]()
    for item in wanted.items:
        with context.unit() as unit, unit.tx.savepoint(undo=wanted.dry_run):
            counts += record(unit, item)
    if not wanted.dry_run and (counts["contacts"] or counts["contents"]):
        with context.unit() as unit:
            unit.record_change(operator, "import.history", "leads", **counts)
    return HistoryCounts.model_validate(counts)


def record(unit: Unit, history: History) -> Counter[str]:
    """Record one person's history. What reached an address reached everyone who has it."""
    tx, person_id = unit.tx, leads.surviving_id(unit.tx, history.person_id)
    lead = leads.find(tx, person_id)
    hashes = [known for channel in Channel if lead and (known := lead.address_hash(channel))]
    everyone = leads.lock_with_address(tx, hashes, also=person_id)
    lead = next((other for other in everyone if other.person_id == person_id), None)
    if lead and lead.status == "erased":
        return Counter(erased_people=1)

    counts = Counter[str]()
    for channel, day in history.last_contacts.items():
        address_hash = lead.address_hash(channel) if lead else None
        twins = [
            t for t in everyone if t is not lead and address_hash and t.address_hash(channel) == address_hash
        ]
        for id_, reached in ((person_id, lead), *((twin.person_id, twin) for twin in twins)):
            counts += _contacted(unit, id_, reached, channel, min(day, unit.today))
    if history.content_ids:
        counts["contents"] += takeover.record_uses(tx, person_id, history.content_ids)
        for other in everyone:
            for channel in Channel:
                touch = touches.lock_open(tx, other.person_id, channel)
                if touch and touch.is_changeable and touch.content_id in history.content_ids:
                    rewrite(unit, touch)
                    counts["drafts_discarded"] += 1
    return counts


def _contacted(unit: Unit, person_id: int, lead: Lead | None, channel: Channel, day: date) -> Counter[str]:
    tx = unit.tx
    if day <= (takeover.last_contact(tx, person_id, channel) or date.min):
        return Counter()
    last_activities.record(tx, [last_activities.DoneActivity(person_id, channel, takeover.NO_ACTIVITY, day)])
    if lead is None or lead.status != "present":
        return Counter(contacts=1)
    unit.note(person_id, "contact_imported", channel=channel, day=day)
    before = touches.lock_open(tx, person_id, channel)
    if before and before.reason is not Reason.MOVED_BY_HAND and _is_too_soon(unit, lead, before, day):
        enrolments.note_chosen_day(tx, person_id, channel, None)  # a webhook cannot tell that n8n chose it
    align(unit, lead)
    after = touches.lock_open(tx, person_id, channel)
    return Counter(
        contacts=1, touches_postponed=int(bool(before and after and after.due_date > before.due_date))
    )


def _is_too_soon(unit: Unit, lead: Lead, touch: Touch, contacted_on: date) -> bool:
    interval = interval_of(lead, lead.cluster, touch.channel, unit.policy.cadence)
    return touch.due_date < interval.after(contacted_on, unit.calendar)
