"""A person's rights of access and erasure (LGPD), and pruning what is past its retention."""

from datetime import datetime, timedelta
from typing import Any

from infinito.nurture.consent import erasing
from infinito.nurture.context import Context, Unit
from infinito.nurture.operating import lift
from infinito.nurture.operating.lead_view import LeadView, describe, existing
from infinito.nurture.rules.lead import Lead
from infinito.nurture.shapes import Output
from infinito.nurture.store import clicks, deals, experiments, history, leads, touches, unsigned_opt_outs
from infinito.runtime.entry import TimeLeft
from infinito.runtime.problems import Conflict, NotFound
from infinito.runtime.translatable import _

PRUNE_BATCH = 5000
SECONDS_PER_BATCH = 30


class UnsignedRequest(Output):
    received_at: datetime
    state: str


class Export(LeadView):
    exported_at: datetime
    unsigned_opt_outs: list[UnsignedRequest]
    merged_records: list[LeadView]
    """What is still held under the ids that were merged into this one."""
    activity_notes: list[str]
    """What salespeople wrote in our activities, kept so that our own note does not replace it."""
    clicks: list[dict[str, Any]]
    deals: list[dict[str, Any]]
    experiments: list[dict[str, Any]]
    """The arm that the lead was in, in each."""


class Person(Output):
    person_id: int
    name: str


class Erasure(Output):
    """Whom erasing a lead reaches besides."""

    survivor: Person | None
    """The lead that this one was merged into. They are one person, so it is erased too."""
    merged_records: list[Person]
    silenced: list[Person]
    """Others with one of the addresses. They get nothing there until an operator lifts the block."""

    @property
    def also_erased(self) -> list[Person]:
        return [*filter(None, [self.survivor]), *self.merged_records]

    @property
    def live_ids(self) -> list[int]:
        """The others who would stop getting messages."""
        return sorted(one.person_id for one in filter(None, [self.survivor, *self.silenced]))


def export(context: Context, person_id: int, operator: str) -> Export:
    with context.unit() as unit:
        tx = unit.tx
        lead = existing(leads.find(tx, person_id))
        merged = leads.find_many(tx, history.merged_into(tx, person_id)).values()
        unit.record_change(operator, "lead.export", person_id)
        return Export(
            **dict(describe(unit, lead)) | {"twins": []},  # other people's data
            exported_at=unit.now,
            unsigned_opt_outs=[UnsignedRequest(**row) for row in unsigned_opt_outs.of_lead(tx, person_id)],
            clicks=clicks.of_lead(tx, person_id),
            deals=deals.of_lead(tx, person_id),
            experiments=experiments.of_lead(tx, person_id),
            merged_records=[describe(unit, record).model_copy(update={"twins": []}) for record in merged],
            activity_notes=[
                touch.activity_note for touch in touches.of_lead(tx, person_id) if touch.activity_note
            ],
        )


def preview_erasure(context: Context, person_id: int) -> Erasure:
    with context.unit() as unit:
        records = _records(unit, person_id)
        sharing = leads.ids_with_address(unit.tx, list(erasing.addresses_of(records.values())))
        return _reach(person_id, records, list(leads.find_many(unit.tx, sharing).values()))


def erase(context: Context, person_id: int, operator: str) -> Erasure:
    """Erase a lead with its merged records. Ids and keyed hashes stay, so that it cannot come back."""
    with context.unit() as unit:
        records = _records(unit, person_id)
        everyone = erasing.lock(unit, records)
        locked = _records(unit, person_id)  # a merge may have brought another record meanwhile
        addresses = erasing.addresses_of(records.values())
        if locked.keys() != records.keys() or erasing.addresses_of(locked.values()) != addresses:
            raise Conflict(_("The lead's address changed at this very moment. Try again."))

        erasing.erase(unit, records, everyone, by=operator)
        reach = _reach(person_id, records, everyone)
        for other in reach.also_erased:
            unit.record_change(operator, "lead.erase", other.person_id, with_lead=person_id)
        for other in reach.silenced:
            unit.record_change(operator, "lead.silence", other.person_id, with_lead=person_id)
        unit.record_change(operator, "lead.erase", person_id)
        return reach


def _records(unit: Unit, person_id: int) -> dict[int, Lead]:
    records = erasing.records_of(unit, person_id)
    if person_id not in records:
        raise NotFound(
            _("No lead has this id. Delete the person in Pipedrive, or an ignition may enrol them.")
        )
    return records


def _reach(person_id: int, records: dict[int, Lead], sharing: list[Lead]) -> Erasure:
    others = [lead for lead in records.values() if lead.person_id != person_id and lead.status != "erased"]
    reach = {
        "survivor": next((lead for lead in others if not lead.merged_into), None),
        "merged_records": [lead for lead in others if lead.merged_into],
        "silenced": [lead for lead in sharing if lead.person_id not in records and lead.status == "present"],
    }
    return Erasure.model_validate(reach)


def prune(context: Context, time_left: TimeLeft) -> None:
    """Delete what is past its retention. Which content a lead has had stays, so that none goes twice."""
    with context.unit() as unit:
        before = unit.now - timedelta(days=unit.policy.privacy.retention_days)
        history.prune_the_rest(unit.tx, before, unit.now)
        clicks.prune(unit.tx, before)
        deals.prune(unit.tx, before)
        lift.archive(unit, before)
    while time_left() > SECONDS_PER_BATCH:
        with context.database.transaction() as tx:
            if history.prune_texts(tx, before, limit=PRUNE_BATCH) < PRUNE_BATCH:
                return
