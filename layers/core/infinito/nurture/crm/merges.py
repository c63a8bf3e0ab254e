"""Two people become one: their history is united, and the stricter consent survives."""

from datetime import date

from infinito.nurture.cadence import booking, control_group
from infinito.nurture.cadence.aligning import align
from infinito.nurture.consent import erasing, opting
from infinito.nurture.context import Context, Unit
from infinito.nurture.crm import activities, people
from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.lead import Enrolment, Lead
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import OPT_OUTS, Reason
from infinito.nurture.store import enrolments, history, leads, refreshes, touches
from infinito.providers.errors import NotNow
from infinito.providers.pipedrive import Pipedrive
from infinito.runtime.database import Row
from infinito.sending.channels import Channel

BY = "merge"


def apply(
    context: Context,
    crm: Pipedrive,
    policy: Policy,
    survivor_id: int,
    *,
    removed_id: int,
    consent: str | None = None,
) -> None:
    """Fold a removed person into the survivor. `consent` is what a webhook said that they held last."""
    with context.database.transaction() as tx:
        survivor_id = leads.surviving_id(tx, survivor_id)  # a later merge may have been applied first
    if removed_id == survivor_id or crm.person(removed_id) is not None:
        return
    read_at = context.clock.now()
    person = crm.person(survivor_id)
    fresh = people.read(context, crm, policy, [person], read_at)[0][1] if person else None
    if fresh:
        _carry_suppressions(context, removed_id, fresh)
    with context.unit() as unit:
        _merge(unit, removed_id, survivor_id, Consent(consent) if consent else Consent.BOTH, fresh)


def _merge(unit: Unit, removed_id: int, survivor_id: int, last_consent: Consent, fresh: Lead | None) -> None:
    will_erase = _lock_for_erasure(unit, removed_id, survivor_id)
    if (known := leads.find(unit.tx, removed_id)) and known.status != "merged":
        leads.add_unread(unit.tx, survivor_id)
    locked = {lead.person_id: lead for lead in leads.lock_many(unit.tx, [removed_id, survivor_id])}
    removed, survivor = locked.get(removed_id), locked.get(survivor_id)
    if _is_erased(survivor) and not will_erase:
        raise NotNow("The survivor was erased at this very moment")
    for channel in Channel:
        if last_consent.refuses(channel) or (removed and _refused(unit, removed, channel)):
            people.pass_on_refusal(unit, removed, survivor_id, channel)
    if removed is None:
        leads.add_merged(unit.tx, removed_id, survivor_id)
    if survivor is None:
        return
    if removed is None or removed.status != "merged":
        # Only the first time: reading them may show this same merge again.
        refreshes.add(unit.tx, "activities", survivor_id, unit.now)
        if removed and removed.status != "erased":
            _unite(unit, removed, survivor)
    elif removed.merged_into == survivor_id and survivor.status != "erased":
        history.unite(unit.tx, removed_id, survivor_id)  # a touch that was being sent the first time
    if fresh:
        people.absorb(unit, survivor, fresh)
    align(unit, survivor)
    if will_erase:
        _erase_merged(unit, survivor_id)


def _is_erased(lead: Lead | None) -> bool:
    return lead is not None and lead.status == "erased"


def _lock_for_erasure(unit: Unit, removed_id: int, survivor_id: int) -> bool:
    """Return whether the survivor is erased, and if so lock the addresses, which come before any lead."""
    is_erased = _is_erased(leads.find(unit.tx, survivor_id))
    if is_erased:
        erasing.lock(unit, erasing.records_of(unit, removed_id) | erasing.records_of(unit, survivor_id))
    return is_erased


def _erase_merged(unit: Unit, survivor_id: int) -> None:
    """Erase what was merged into an erased lead: they are one person."""
    records = erasing.records_of(unit, survivor_id)
    if all(map(_is_erased, records.values())):
        return
    everyone = erasing.lock(unit, records)
    erasing.erase(unit, records, everyone, by=BY)
    for lead in everyone:
        if not _is_erased(lead):
            action = "lead.erase" if lead.person_id in records else "lead.silence"
            unit.record_change(BY, action, lead.person_id, with_lead=survivor_id)


def _carry_suppressions(context: Context, removed_id: int, survivor: Lead) -> None:
    """Extend the removed lead's opt-out or erasure to the survivor's addresses: they are one person."""
    for channel in Channel:
        with context.unit() as unit:
            removed, address_hash = leads.find(unit.tx, removed_id), survivor.address_hash(channel)
            if removed is None or removed.status == "merged" or address_hash is None:
                continue
            suppression = enrolments.address_facts(unit.tx, removed, channel).suppression
            reason = Reason.ERASED if removed.status == "erased" else suppression
            if reason and reason in (*OPT_OUTS, Reason.ERASED):
                everyone = opting.lock_everyone_at(unit, address_hash)
                opting.suppress(unit, everyone, channel, address_hash, reason, source="merge")


def _refused(unit: Unit, removed: Lead, channel: Channel) -> bool:
    if removed.status == "merged":
        return False  # carried over already, and the survivor's consent may have changed since
    facts = enrolments.address_facts(unit.tx, removed, channel)
    return removed.consent.refuses(channel) or facts.refusal_pending or facts.suppression in OPT_OUTS


def _unite(unit: Unit, removed: Lead, survivor: Lead) -> None:
    tx = unit.tx
    theirs = enrolments.of_lead(tx, removed.person_id)
    removed.status, removed.merged_into = "merged", survivor.person_id
    leads.save(tx, removed)
    align(unit, removed)
    if survivor.status == "erased":
        history.unite(tx, removed.person_id, survivor.person_id)
        return

    ours = enrolments.of_lead(tx, survivor.person_id)
    for channel, other in theirs.items():
        if in_flight := touches.lock_open(tx, removed.person_id, channel):
            other.last_turn_on, other.last_kind = unit.today, in_flight.kind
        _inherit(unit, survivor, ours.get(channel), other)
    history.unite(tx, removed.person_id, survivor.person_id)
    control_group.unite(unit, removed, survivor)
    survivor.held_until = max(filter(None, (survivor.held_until, removed.held_until)), default=None)
    survivor.sender_id = survivor.sender_id or removed.sender_id
    survivor.pilot_filter_id = survivor.pilot_filter_id or removed.pilot_filter_id
    leads.save(tx, survivor)
    ids: Row = {"removed_id": removed.person_id, "survivor_id": survivor.person_id}
    for person_id in ids.values():
        unit.note(person_id, "merged", Reason.MERGED, **ids)


def _inherit(unit: Unit, survivor: Lead, enrolment: Enrolment | None, other: Enrolment) -> None:
    """Put the survivor's next touch one interval after the later of the two people's last."""
    enrolment = enrolment or Enrolment(
        person_id=survivor.person_id, channel=other.channel, reason=Reason.MERGED
    )
    chosen_later = (other.chosen_on or date.min) > (enrolment.chosen_on or date.min)
    if chosen_later:
        enrolment.chosen_on = other.chosen_on
    is_later = (other.last_turn_on or date.min) > (enrolment.last_turn_on or date.min)
    if is_later:
        enrolment.last_turn_on, enrolment.last_kind = other.last_turn_on, other.last_kind
    enrolments.save(unit.tx, enrolment)
    if other.reason is Reason.ACTIVITY_DELETED:
        activities.stop_channel(unit, survivor, enrolment)
        return
    touch = touches.lock_open(unit.tx, survivor.person_id, other.channel)
    if touch and touch.is_changeable and (is_later or chosen_later):
        booking.postpone(unit, survivor, enrolment, touch)
