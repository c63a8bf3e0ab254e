"""Enrolling a page of people with a fixed number of statements, and adopting their open activities."""

from collections.abc import Collection, Sequence

from infinito.nurture.cadence.aligning import owes_crm_an_opt_out
from infinito.nurture.context import Unit
from infinito.nurture.crm import activities
from infinito.nurture.crm.people import oddity_entry
from infinito.nurture.rules.cadence import interval_of
from infinito.nurture.rules.clusters import cluster_of, priority_of
from infinito.nurture.rules.eligibility import AddressFacts, stop_reason
from infinito.nurture.rules.lead import Enrolment, Lead
from infinito.nurture.rules.placement import Planner, earliest_day
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.store import enrolments, last_activities, leads, outbox, refreshes, timeline
from infinito.providers.pipedrive import Activity
from infinito.sending.channels import Channel


def enrol_new(unit: Unit, people: Sequence[Lead], taken: Collection[str] = ()) -> list[Enrolment]:
    """Store people who are not leads yet, each channel on the waiting list or with its reason.

    `taken` are addresses whose cadence a dry run has already given away.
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
            enrolment = _enrolment(
                unit, lead, channel, facts._replace(held_by_twin=True) if address_hash in held else facts
            )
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


def _enrolment(unit: Unit, lead: Lead, channel: Channel, facts: AddressFacts) -> Enrolment:
    cadence = unit.policy.cadence
    obstacle = stop_reason(lead, lead.cluster, channel, facts, cadence)
    enrolment = Enrolment(
        person_id=lead.person_id,
        channel=channel,
        reason=obstacle or Reason.WAITING_FOR_SLOT,
        address_hash=None if obstacle else lead.address_hash(channel),
        priority=priority_of(lead.cluster),
        last_turn_on=facts.last_outside_on,
    )
    if facts.last_outside_on or facts.last_claimed_on:
        interval = interval_of(lead, lead.cluster, channel, cadence)
        enrolment.not_before = earliest_day(
            (facts.last_outside_on, facts.last_claimed_on), None, interval, unit.calendar
        )
    return enrolment
