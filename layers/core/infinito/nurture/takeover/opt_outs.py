"""Opt-outs that were asked for before we ran."""

from collections.abc import Sequence
from typing import Literal, Self

from pydantic import Field, StrictBool, model_validator

from infinito.nurture.consent import opting
from infinito.nurture.context import Context, Unit
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.reasons import OPT_OUTS
from infinito.nurture.shapes import Id, Input, Output
from infinito.nurture.store import enrolments, leads, suppressions, takeover
from infinito.nurture.takeover.crm_reading import reading
from infinito.providers.pipedrive import Person
from infinito.sending.addresses import first_valid, normalize
from infinito.sending.channels import CHANNELS, Channel

MOST_OPT_OUTS = 100

Outcome = Literal["recorded", "already_recorded", "lifted_since", "no_such_person"]


class PastOptOut(Input):
    channel: Channel
    person_id: Id | None = None
    """Covers the address that Pipedrive holds for this person now."""
    address: str | None = Field(None, max_length=320)

    @model_validator(mode="after")
    def _names_someone(self) -> Self:
        if self.person_id is None and self.address is None:
            raise ValueError("give a person_id or an address")
        if self.address is not None and normalize(self.channel, self.address) is None:
            raise ValueError("address is not valid for this channel")
        return self


class PastOptOuts(Input):
    items: list[PastOptOut] = Field(max_length=MOST_OPT_OUTS)
    dry_run: StrictBool = False


class OptOutOutcomes(Output):
    outcomes: list[Outcome]
    """One for each item. `lifted_since`: it was imported before, and the person has since asked to return."""


def take_in(context: Context, wanted: PastOptOuts, operator: str) -> OptOutOutcomes:
    """Record past opt-outs. People are read now, so that twins are covered even in shadow mode."""
    with context.database.transaction() as tx:
        named = {item.person_id for item in wanted.items if item.person_id}
        survivors = {person_id: leads.surviving_id(tx, person_id) for person_id in named}
        stored = leads.find_many(tx, list(survivors.values()))
    with reading(context, context.policy(), Urgency.OPT_OUT) as crm:
        page = crm.persons_by_ids(survivors.values())
    people = {person.id: person for person in page.items}
    known = {*people, *page.unreadable, *stored}

    outcomes: list[Outcome] = []
    for item in wanted.items:
        person_id = survivors.get(item.person_id or 0, 0)
        hashes = _address_hashes(context, item, people.get(person_id), stored.get(person_id))
        outcomes.append(
            _take_in(context, item.channel, person_id if person_id in known else None, hashes, wanted.dry_run)
        )
    if not wanted.dry_run and (recorded := outcomes.count("recorded")):
        with context.unit() as unit:
            unit.record_change(operator, "import.opt_outs", "leads", recorded=recorded)
    return OptOutOutcomes(outcomes=outcomes)


def _address_hashes(
    context: Context, item: PastOptOut, person: Person | None, lead: Lead | None
) -> list[str]:
    channel = item.channel
    typed = getattr(person, f"{CHANNELS[channel].address_field}s") if person else ()
    addresses = filter(None, (item.address, first_valid(channel, typed)))
    hashes = [context.hash_of(channel, address) for address in addresses]
    return sorted({*hashes, *filter(None, [lead.address_hash(channel) if lead else None])})


def _take_in(
    context: Context, channel: Channel, person_id: int | None, hashes: Sequence[str], dry_run: bool
) -> Outcome:
    if person_id is None and not hashes:
        return "no_such_person"
    outcomes: list[Outcome] = []
    # One transaction for each address, because its lock must come before any lead's.
    for address_hash in hashes:
        with context.unit() as unit:
            leads.lock_address(unit.tx, address_hash)
            outcomes.append(_outcome_at(unit, address_hash))
            if outcomes[-1] != "lifted_since" and not dry_run:
                opting.opt_out(
                    unit, channel, address_hash, source=takeover.IMPORT_SOURCE, person_id=person_id
                )
    if person_id and not hashes:
        with context.unit() as unit:
            outcomes.append(_outcome_for(unit, person_id, channel))
            if outcomes[-1] == "recorded" and not dry_run:
                opting.opt_out_person(unit, person_id, channel, source=takeover.IMPORT_SOURCE)
    if "recorded" in outcomes:
        return "recorded"
    return "lifted_since" if "lifted_since" in outcomes else "already_recorded"


def _outcome_at(unit: Unit, address_hash: str) -> Outcome:
    if any(row["reason"] in OPT_OUTS for row in suppressions.in_force(unit.tx, [address_hash])):
        return "already_recorded"
    return "lifted_since" if takeover.was_imported_and_lifted(unit.tx, address_hash) else "recorded"


def _outcome_for(unit: Unit, person_id: int, channel: Channel) -> Outcome:
    """Judge a person with no address on the channel, whose refusal only the consent field can keep."""
    lead = leads.find(unit.tx, person_id)
    refuses = lead and (
        lead.consent.refuses(channel) or enrolments.address_facts(unit.tx, lead, channel).refusal_pending
    )
    return "already_recorded" if refuses else "recorded"
