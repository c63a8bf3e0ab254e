"""Writing an opt-out, or its undoing, to the consent field."""

from infinito.nurture.cadence.aligning import align
from infinito.nurture.consent.opting import opt_out
from infinito.nurture.context import Context
from infinito.nurture.crm import consent_field, people
from infinito.nurture.rules.consent import option_ids
from infinito.nurture.rules.policy import Policy
from infinito.nurture.store import leads, outbox, refreshes
from infinito.providers.errors import Gone, NotNow
from infinito.providers.pipedrive import Pipedrive
from infinito.sending.channels import Channel


def write_consent(context: Context, crm: Pipedrive, policy: Policy, write: outbox.Write) -> None:
    """Write the consent field, working the new value out from the one that it holds at this moment."""
    field, channel = policy.pipedrive.consent, Channel(write.payload["channel"])
    if field.key is None:
        raise consent_field.ConsentFieldBroken("pipedrive.consent.key is not set in the policy")
    read_at = context.clock.now()
    person = crm.person(write.person_id)
    if person is None:
        _person_is_gone(context, write)
        return
    ((_, fresh),) = people.read(context, crm, policy, [person], read_at)
    if (source := write.payload.get("suppress_as")) and (address_hash := fresh.address_hash(channel)):
        with context.unit() as unit:
            if not outbox.is_allowing(unit.tx, write.person_id, channel):  # they have come back since
                opt_out(unit, channel, address_hash, source=source)

    before = fresh.consent
    fresh.consent = before.including(channel) if write.payload["allow"] else before.without(channel)
    if fresh.consent is not before:
        try:
            crm.set_person_fields(person.id, {field.key: option_ids(field)[fresh.consent]})
        except Gone:
            _person_is_gone(context, write)
            return
        fresh.read_at = context.clock.now()
    with context.unit() as unit:
        lead = leads.lock(unit.tx, person.id)
        outbox.finish(unit.tx, [write], unit.now)  # first, so that the lead is judged without it pending
        if lead is None or lead.status == "erased":
            return
        unit.note(person.id, "consent_written", channel=channel, before=before, after=fresh.consent)
        people.absorb(unit, lead, fresh)
        align(unit, lead)


def _person_is_gone(context: Context, write: outbox.Write) -> None:
    with context.unit() as unit:
        if refreshes.any_merge_removing(unit.tx, write.person_id):
            raise NotNow("The person was merged, and the survivor inherits this write")
        if lead := leads.lock(unit.tx, write.person_id):
            if not write.payload["allow"] and lead.status != "erased":
                # Should a merge come to light later, this is what its survivor inherits.
                lead.consent = lead.consent.without(Channel(write.payload["channel"]))
                leads.save(unit.tx, lead)
            people.mark_deleted(unit, lead)
