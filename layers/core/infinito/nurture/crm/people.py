"""Keeping leads equal to Pipedrive's people."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields, replace
from datetime import datetime

from infinito.nurture.cadence.aligning import align
from infinito.nurture.context import Context, Unit
from infinito.nurture.crm import consent_field
from infinito.nurture.crm.profiles import lead_of, search_text
from infinito.nurture.rules.cadence import interval_of
from infinito.nurture.rules.clusters import cluster_of
from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.lead import Lead, Profile
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.reasons import OPT_OUTS, Reason
from infinito.nurture.store import enrolments, last_activities, leads, outbox, refreshes, timeline, touches
from infinito.providers.pipedrive import Page, Person, Pipedrive
from infinito.runtime.database import Row
from infinito.sending.channels import Channel

_LEARNT_ELSEWHERE = ("organization", "last_activity_on")
_FROM_THE_PERSON = (
    *(field.name for field in fields(Profile) if field.name not in _LEARNT_ELSEWHERE),
    *("status", "email_hash", "phone_hash", "cluster_in_crm"),
)


def read(
    context: Context,
    crm: Pipedrive,
    policy: Policy,
    people: Sequence[Person],
    read_at: datetime,
    stored: Mapping[int, Lead] | None = None,
) -> list[tuple[Lead | None, Lead]]:
    """Return each person as stored, and as Pipedrive showed them in a request made at `read_at`."""
    signing_key = context.secrets.signing_key()
    just_read = [lead_of(person, policy, signing_key, read_at) for person in people]
    return with_stored(context, crm, policy, just_read, stored)


def with_stored(
    context: Context,
    crm: Pipedrive,
    policy: Policy,
    just_read: Sequence[Lead],
    stored: Mapping[int, Lead] | None = None,
) -> list[tuple[Lead | None, Lead]]:
    """Pair each lead with its stored self. A refusal that has vanished has the consent field checked."""
    if stored is None:
        with context.database.transaction() as tx:
            stored = leads.find_many(tx, [fresh.person_id for fresh in just_read])
    pairs = [(stored.get(fresh.person_id), fresh) for fresh in just_read]
    if any(old and fresh.consent is Consent.BOTH and refuses_any(old) for old, fresh in pairs):
        consent_field.verify(context, crm, policy)
    return pairs


def refuses_any(lead: Lead) -> bool:
    return any(map(lead.consent.refuses, Channel))


def differs(stored: Lead, fresh: Lead) -> bool:
    ignored = stored.status in ("erased", "merged")
    return not ignored and any(getattr(stored, name) != getattr(fresh, name) for name in _FROM_THE_PERSON)


def absorb_changes(
    context: Context, crm: Pipedrive, policy: Policy, people: Sequence[Person], read_at: datetime
) -> None:
    """Update the leads among these people. A stranger who refuses is stored too, for their twins' sake."""
    for stored, fresh in read(context, crm, policy, people, read_at):
        if differs(stored, fresh) if stored else refuses_any(fresh):
            with context.unit() as unit:
                absorb(unit, leads.lock_or_add(unit.tx, fresh.person_id), fresh)


def absorb_page(
    context: Context, crm: Pipedrive, policy: Policy, page: Page[Person], read_at: datetime
) -> None:
    """Absorb a page's changes, and note the leads whose records could not be read."""
    absorb_changes(context, crm, policy, page.items, read_at)
    for person_id in page.unreadable:
        with context.unit() as unit:
            if lead := leads.lock(unit.tx, person_id):
                _note_unreadable(unit, lead)


def absorb(unit: Unit, lead: Lead, fresh: Lead) -> None:
    """Make the locked `lead` say what `fresh` says, unless a later read has been here first."""
    if lead.status in ("erased", "merged") or _is_older(fresh, lead):
        return
    before = replace(lead)
    for name in (*_FROM_THE_PERSON, "crm_updated_at", "read_at"):
        setattr(lead, name, getattr(fresh, name))
    if fresh.organization or lead.org_id != before.org_id:
        lead.organization = fresh.organization
    lead.search_text = search_text(lead)
    if before.status != "present":
        lead.last_activity_on = last_activities.last_active_days(unit.tx, [lead]).get(lead.person_id)
    leads.save(unit.tx, lead)
    if differs(before, lead):
        _react(unit, before, lead)


def for_each_present(
    context: Context, person_ids: Iterable[int], act: Callable[[Unit, Lead], object]
) -> None:
    """Lock each lead in a transaction of its own, and act on it if it is present."""
    for person_id in person_ids:
        with context.unit() as unit:
            if (lead := leads.lock(unit.tx, person_id)) and lead.status == "present":
                act(unit, lead)


def refresh_recency(unit: Unit, lead: Lead) -> None:
    """Take in what `last_activities` now holds for the locked lead."""
    before = replace(lead)
    lead.last_activity_on = last_activities.last_active_days(unit.tx, [lead]).get(lead.person_id)
    leads.save(unit.tx, lead)
    _react(unit, before, lead)


def mark_deleted(unit: Unit, lead: Lead) -> None:
    if lead.status not in ("present", "unread"):
        return
    before = replace(lead)
    lead.status = "deleted"
    leads.save(unit.tx, lead)
    unit.note(lead.person_id, "deleted", Reason.DELETED)
    # It may have been a merge whose webhook was lost, and then whoever shares the address is the survivor.
    for channel in filter(lead.consent.refuses, Channel):
        for twin_id in leads.ids_with_address(unit.tx, [lead.address_hash(channel)]):
            pass_on_refusal(unit, lead, twin_id, channel)
    _react(unit, before, lead)


def pass_on_refusal(unit: Unit, gone: Lead | None, heir_id: int, channel: Channel) -> None:
    """Write a vanished record's refusal to another. Note it, unless an opt-out of its address made it."""
    outbox.queue_consent(unit.tx, heir_id, channel, unit.now)
    if (
        gone
        and enrolments.address_facts(unit.tx, gone, channel).suppression in OPT_OUTS
        and (gone.consent.allows(channel) or timeline.restricted_by_us(unit.tx, gone.person_id, channel))
    ):
        return
    if (heir := leads.find(unit.tx, heir_id)) and heir.status != "erased":
        unit.note(heir_id, "opted_out", Reason.NO_CONSENT, channel)


def _note_unreadable(unit: Unit, lead: Lead) -> None:
    if lead.status in ("present", "unread") and "unreadable_record" not in lead.oddities:
        lead.oddities = [*lead.oddities, "unreadable_record"]
        leads.save(unit.tx, lead)
        timeline.add(unit.tx, [oddity_entry(lead, unit.now)])


def oddity_entry(lead: Lead, now: datetime) -> Row:
    return timeline.entry(lead.person_id, now, "odd_record", oddities=lead.oddities)


def _is_older(fresh: Lead, lead: Lead) -> bool:
    moments = ((fresh.crm_updated_at, lead.crm_updated_at), (fresh.read_at, lead.read_at))
    for theirs, ours in moments:
        if theirs and ours and theirs != ours:
            return theirs < ours
    return False


def _react(unit: Unit, before: Lead, lead: Lead) -> None:
    tx, cadence = unit.tx, unit.policy.cadence
    _note_changes(unit, before, lead)
    for channel in filter(lead.consent.refuses, Channel):
        if before.consent.allows(channel) and not timeline.restricted_by_us(tx, lead.person_id, channel):
            outbox.drop_overtaken_allowing(tx, lead.person_id, channel)
    shared = ("status", "consent", "email_hash", "phone_hash")
    if any(getattr(before, name) != getattr(lead, name) for name in shared):
        hashes = [known.address_hash(channel) for known in (before, lead) for channel in Channel]
        refreshes.add_for_twins(tx, hashes, [lead.person_id], unit.now)

    cluster = cluster_of(lead, unit.today, cadence)
    rebook = [
        channel
        for channel in Channel
        if interval_of(before, before.cluster, channel, cadence)
        != interval_of(lead, cluster, channel, cadence)
    ]
    align(unit, lead, rebook=rebook)
    if lead.owner_id != before.owner_id:
        for channel in Channel:
            if touch := touches.lock_open(tx, lead.person_id, channel):
                outbox.queue_activity(tx, touch, unit.now)


def _note_changes(unit: Unit, before: Lead, lead: Lead) -> None:
    if set(lead.oddities) - set(before.oddities):
        timeline.add(unit.tx, [oddity_entry(lead, unit.now)])
    if before.status == "unread":
        return
    if lead.consent is not before.consent:
        unit.note(lead.person_id, "consent_changed", before=before.consent, after=lead.consent)
    for channel in Channel:
        if lead.address(channel) != before.address(channel):
            unit.note(lead.person_id, "address_changed", channel=channel)
    deals_before, deals = (known.won_deals + known.open_deals + known.lost_deals for known in (before, lead))
    if deals > deals_before:
        unit.note(lead.person_id, "deal_opened")
    if lead.won_deals > before.won_deals:
        unit.note(lead.person_id, "deal_won")
