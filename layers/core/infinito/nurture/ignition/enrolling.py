"""Enrolling a page of people with a fixed number of statements, and adopting their open activities."""

from collections.abc import Collection, Sequence

from infinito.nurture.cadence.aligning import inherits_a_stop, owes_crm_an_opt_out
from infinito.nurture.cadence.booking import earliest_for
from infinito.nurture.context import Unit
from infinito.nurture.crm import activities
from infinito.nurture.crm.people import oddity_entry
from infinito.nurture.rules.clusters import cluster_of, priority_of
from infinito.nurture.rules.eligibility import AddressFacts, stop_reason
from infinito.nurture.rules.lead import Enrolment, Lead
from infinito.nurture.rules.placement import Planner
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import enrolments, last_activities, leads, outbox, refreshes, timeline
from infinito.providers.pipedrive import Activity
from infinito.sending.channels import Channel


def enrol_new(
    unit: Unit, people: Sequence[Lead], taken: Collection[str] = (), *, restart: bool = True
) -> list[Enrolment]:
    """Store people who are not leads yet, each channel on the waiting list or with its reason.

    `taken` are addresses whose cadence a dry run has already given away.
    Without `restart`, an address that a salesperson stopped stays so.
    """
    tx, now, today, cadence = unit.tx, unit.now, unit.today, unit.policy.cadence
    last_active = last_activities.last_active_days(tx, people)
    for lead in people:
        lead.last_activity_on = last_active.get(lead.person_id)
        lead.cluster = cluster_of(lead, today, cadence)
    added = leads.add_many(tx, people)
    # Of twins on one page, the customer gets the cadence.
    new = sorted(
        (lead for lead in people if lead.person_id in added), key=lambda lead: priority_of(lead.cluster)
    )

    made, held, shared_addresses = [], set(taken), []
    for channel in Channel:
        for lead, facts in zip(new, enrolments.address_facts_of(tx, new, channel), strict=True):
            address_hash = lead.address_hash(channel)
            as_it_stands = facts._replace(held_by_twin=True) if address_hash in held else facts
            enrolment = _enrolment(unit, lead, channel, as_it_stands, restart=restart)
            made.append(enrolment)
            if enrolment.address_hash:
                held.add(enrolment.address_hash)
            if facts.held_by_twin and (lead.consent.refuses(channel) or facts.last_outside_on):
                shared_addresses.append(address_hash)
            if owes_crm_an_opt_out(lead, channel, facts):
                outbox.queue_consent(tx, lead.person_id, channel, now)
    timeline.add(tx, [oddity_entry(lead, now) for lead in new if lead.oddities])
    enrolments.add_many(tx, made, now)
    if shared_addresses:
        refreshes.add_for_twins(tx, shared_addresses, list(added), now)
    return made


def adopt_found(unit: Unit, channel: Channel, activity: Activity, planner: Planner | None) -> None:
    """Adopt an open activity if its person is enrolled on this channel."""
    lead = leads.lock(unit.tx, activity.person_id) if activity.person_id else None
    if lead and channel in enrolments.of_lead(unit.tx, lead.person_id):
        activities.adopt(unit, lead, channel, activity, "found", planner)


def _enrolment(unit: Unit, lead: Lead, channel: Channel, facts: AddressFacts, *, restart: bool) -> Enrolment:
    obstacle = stop_reason(lead, lead.cluster, channel, facts, unit.policy.cadence)
    enrolment = Enrolment(
        person_id=lead.person_id,
        channel=channel,
        reason=obstacle or Reason.WAITING_FOR_SLOT,
        address_hash=None if obstacle else lead.address_hash(channel),
        priority=priority_of(lead.cluster),
        last_turn_on=facts.last_outside_on,
    )
    if not restart and inherits_a_stop(facts):
        enrolment.reason, enrolment.address_hash = Reason.ACTIVITY_DELETED, lead.address_hash(channel)
    elif facts.last_outside_on or facts.last_claimed_on or facts.twin_last_turn_on or facts.twin_chosen_on:
        enrolment.not_before = earliest_for(unit, lead, enrolment, facts)
    return enrolment
