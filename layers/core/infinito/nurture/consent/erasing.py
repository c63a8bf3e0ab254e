"""Erasing one person's records. Ids and keyed hashes stay, so that the person cannot come back."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from infinito.nurture.cadence.aligning import align
from infinito.nurture.context import Unit
from infinito.nurture.rules.experiment import address_keys
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import deals, experiments, history, leads, outbox, suppressions, touches
from infinito.sending.channels import Channel


def records_of(unit: Unit, person_id: int) -> dict[int, Lead]:
    """Return every record of one person: the survivor of their merges, and those merged into it."""
    survivor_id = leads.surviving_id(unit.tx, person_id)
    return leads.find_many(unit.tx, [survivor_id, *history.merged_into(unit.tx, survivor_id)])


def addresses_of(records: Iterable[Lead]) -> dict[str, Channel]:
    return {
        known: channel for lead in records for channel in Channel if (known := lead.address_hash(channel))
    }


def lock(unit: Unit, records: Mapping[int, Lead]) -> list[Lead]:
    """Lock the records' addresses, then the records and their twins, and return those as they are now."""
    addresses = leads.lock_addresses(unit.tx, addresses_of(records.values()))
    return leads.lock_many(unit.tx, [*records, *leads.ids_with_address(unit.tx, addresses)])


def erase(unit: Unit, person_ids: Collection[int], everyone: Sequence[Lead], *, by: str) -> None:
    """Erase these among `lock`'s `everyone`, and suppress their addresses for the rest."""
    erased = [lead for lead in everyone if lead.person_id in person_ids]
    addresses = addresses_of(erased)
    for address_hash, channel in addresses.items():
        suppressions.add(unit.tx, address_hash, channel, Reason.ERASED, "erasure", unit.now)
    for lead in erased:
        _forget(unit, lead)
    for twin in (lead for lead in everyone if lead.person_id not in person_ids):
        for channel in (channel for channel in Channel if twin.address_hash(channel) in addresses):
            unit.note(twin.person_id, "suppressed", channel=channel, source="twin_erased", by=by)
        align(unit, twin)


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
