"""A person's rights of access and erasure (LGPD), and pruning what is past its retention."""

from datetime import datetime, timedelta
from typing import Any

from infinito.nurture.cadence.aligning import align
from infinito.nurture.context import Context, Unit
from infinito.nurture.operating import lift
from infinito.nurture.operating.lead_view import LeadView, describe, existing
from infinito.nurture.rules.experiment import address_keys
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.shapes import Output
from infinito.nurture.store import (
    changes,
    clicks,
    deals,
    experiments,
    history,
    leads,
    outbox,
    suppressions,
    timeline,
    touches,
    unsigned_opt_outs,
)
from infinito.runtime.entry import TimeLeft
from infinito.runtime.problems import Conflict, NotFound
from infinito.runtime.translatable import _
from infinito.sending.channels import Channel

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
        changes.record(tx, unit.now, operator, "lead.export", person_id)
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
        sharing = leads.find_many(
            unit.tx, leads.ids_with_address(unit.tx, list(_addresses(list(records.values()))))
        )
        return _reach(person_id, records, list(sharing.values()))


def erase(context: Context, person_id: int, operator: str) -> Erasure:
    """Erase a lead with its merged records. Ids and keyed hashes stay, so that it cannot come back."""
    with context.unit() as unit:
        tx, records = unit.tx, _records(unit, person_id)
        addresses = _addresses(list(records.values()))
        for address_hash in sorted(addresses):
            leads.lock_address(tx, address_hash)
        everyone = leads.lock_many(tx, [*records, *leads.ids_with_address(tx, list(addresses))])
        erased = [lead for lead in everyone if lead.person_id in records]
        if _addresses(erased) != addresses:
            raise Conflict(_("The lead's address changed at this very moment. Try again."))

        for address_hash, channel in addresses.items():
            suppressions.add(tx, address_hash, channel, Reason.ERASED, "erasure", unit.now)
        for lead in erased:
            _forget(unit, lead)
        for twin in (lead for lead in everyone if lead.person_id not in records):
            for channel in (channel for channel in Channel if twin.address_hash(channel) in addresses):
                blocked = timeline.entry(
                    twin.person_id, unit.now, "suppressed", None, channel, source="twin_erased", by=operator
                )
                timeline.add(tx, [blocked])
            align(unit, twin)
        reach = _reach(person_id, records, everyone)
        for other in reach.also_erased:
            changes.record(tx, unit.now, operator, "lead.erase", other.person_id, with_lead=person_id)
        for other in reach.silenced:
            changes.record(tx, unit.now, operator, "lead.silence", other.person_id, with_lead=person_id)
        changes.record(tx, unit.now, operator, "lead.erase", person_id)
        return reach


def _records(unit: Unit, person_id: int) -> dict[int, Lead]:
    """Return every record of one person: the survivor of their merges, and those merged into it."""
    survivor_id = leads.surviving_id(unit.tx, person_id)
    records = leads.find_many(unit.tx, [survivor_id, *history.merged_into(unit.tx, survivor_id)])
    if person_id not in records:
        raise NotFound(
            _("No lead has this id. Delete the person in Pipedrive, or an ignition may enrol them.")
        )
    return records


def _reach(person_id: int, records: dict[int, Lead], sharing: list[Lead]) -> Erasure:
    others = [lead for lead in records.values() if lead.person_id != person_id and lead.status != "erased"]
    return Erasure.model_validate(
        {
            "survivor": next((lead for lead in others if not lead.merged_into), None),
            "merged_records": [lead for lead in others if lead.merged_into],
            "silenced": [
                lead for lead in sharing if lead.person_id not in records and lead.status == "present"
            ],
        }
    )


def _addresses(records: list[Lead]) -> dict[str, Channel]:
    return {
        known: channel for lead in records for channel in Channel if (known := lead.address_hash(channel))
    }


def _forget(unit: Unit, lead: Lead) -> None:
    theirs = touches.of_lead(unit.tx, lead.person_id)
    for touch in theirs:
        if touch.activity_id and not touch.activity_done:
            outbox.queue_duplicate(unit.tx, lead.person_id, touch.activity_id, unit.now)
    history.erase(unit.tx, lead.person_id)
    deals.erase(unit.tx, lead.person_id)
    experiments.erase(
        unit.tx, address_keys(lead.email_hash, lead.phone_hash, *(t.address_hash for t in theirs))
    )
    leads.save(unit.tx, Lead(person_id=lead.person_id, status="erased", merged_into=lead.merged_into))


def prune(context: Context, time_left: TimeLeft) -> None:
    """Which content a lead has had is kept, so that nothing is sent to them again."""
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
