"""Pipedrive's records in our words. Nothing here reads or writes anything."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

from infinito.nurture.rules.consent import Consent, consent_of
from infinito.nurture.rules.crm_policy import PipedrivePolicy
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.policy import Policy
from infinito.nurture.store.last_activities import DoneActivity
from infinito.providers.pipedrive import Activity, Person
from infinito.providers.pipedrive.records import PERSON_FIELDS
from infinito.sending.addresses import first_valid, hash_of_normalized
from infinito.sending.channels import Channel
from infinito.sending.words import bare_words

MAX_TEXT = 255
Meaning = TypeVar("Meaning")


def lead_of(person: Person, policy: Policy, signing_key: str, read_at: datetime) -> Lead:
    """Return the person as a lead, whose cluster, organization and last activity are still to come."""
    crm, fields = policy.pipedrive, person.custom_fields
    email, phone = first_valid(Channel.EMAIL, person.emails), first_valid(Channel.WHATSAPP, person.phones)
    consent = consent_in(fields, crm)
    email_option = _option(fields, crm.email_frequency.key)
    whatsapp_option = _option(fields, crm.whatsapp_frequency.key)
    email_frequency = _meaning(email_option, crm.email_frequency.options)
    whatsapp_frequency = _meaning(whatsapp_option, crm.whatsapp_frequency.options)
    oddities = {
        "blank_name": not person.name,
        "invalid_email": person.emails and not email,
        "invalid_phone": person.phones and not phone,
        "unknown_consent": consent is Consent.UNKNOWN,
        "unknown_frequency": (email_option is not None and not email_frequency)
        or (whatsapp_option is not None and not whatsapp_frequency),
    }
    return Lead(
        person_id=person.id,
        name=person.name[:MAX_TEXT],
        first_name=person.first_name[:MAX_TEXT],
        job_title=person.job_title[:MAX_TEXT],
        org_id=person.org_id,
        owner_id=person.owner_id,
        email=email,
        phone=phone,
        email_hash=email and hash_of_normalized(signing_key, Channel.EMAIL, email),
        phone_hash=phone and hash_of_normalized(signing_key, Channel.WHATSAPP, phone),
        consent=consent,
        email_frequency=email_frequency,
        whatsapp_frequency=whatsapp_frequency,
        junk=_is_junk(person, crm),
        won_deals=person.won,
        open_deals=person.open,
        lost_deals=person.lost,
        added_on=person.added_at.astimezone(ZoneInfo(policy.calendar.time_zone)).date(),
        oddities=[name for name, found in oddities.items() if found],
        cluster_in_crm=cluster_in(fields, crm),
        crm_updated_at=person.updated_at,
        read_at=read_at,
    )


def search_text(lead: Lead) -> str:
    return f"{bare_words(f'{lead.name} {lead.organization}')} {lead.email or ''} {lead.phone or ''}"


def consent_in(fields: Mapping[str, Any], crm: PipedrivePolicy) -> Consent:
    if crm.consent.key is None:
        return Consent.UNKNOWN
    return consent_of(_option(fields, crm.consent.key), crm.consent)


def cluster_in(fields: Mapping[str, Any], crm: PipedrivePolicy) -> int | None:
    return _meaning(_option(fields, crm.cluster.key), crm.cluster.options)


def fields_read(crm: PipedrivePolicy) -> set[str | None]:
    """Return the names and keys of the person's fields that `lead_of` depends on."""
    custom = (crm.consent, crm.email_frequency, crm.whatsapp_frequency, crm.cluster, crm.junk)
    return {*PERSON_FIELDS, *(field.key for field in custom)}


def due_day(activity: Activity, policy: Policy) -> date | None:
    return activity.due_day(ZoneInfo(policy.calendar.time_zone))


def done_activity(activity: Activity, policy: Policy) -> DoneActivity | None:
    if not activity.done or activity.person_id is None:
        return None
    done_on = (activity.done_at or activity.updated_at).astimezone(ZoneInfo(policy.calendar.time_zone)).date()
    if channel := policy.pipedrive.activity_types.channel_of(activity.type):
        return DoneActivity(activity.person_id, channel, activity.id, done_on)
    # Ticking off an old task, or logging last year's call, does not make a person active today.
    return DoneActivity(
        activity.person_id, "other", activity.id, min(done_on, due_day(activity, policy) or done_on)
    )


def _option(fields: Mapping[str, Any], key: str | None) -> object:
    value = fields.get(key) if key else None
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def _meaning(option: object, option_ids: Mapping[Meaning, int]) -> Meaning | None:
    if option is None:
        return None
    return next((meaning for meaning, option_id in option_ids.items() if option_id == option), None)


def _is_junk(person: Person, crm: PipedrivePolicy) -> bool:
    value = person.custom_fields.get(crm.junk.key) if crm.junk.key else None
    options = value if isinstance(value, list) else [value]
    return any(label in crm.junk.label_ids for label in person.label_ids) or any(
        option in crm.junk.option_ids for option in options
    )
