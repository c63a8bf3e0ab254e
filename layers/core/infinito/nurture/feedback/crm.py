"""Pipedrive's webhooks. They come in no order, so each only queues a refresh of its record."""

from infinito.nurture.context import Context, Unit
from infinito.nurture.crm.profiles import cluster_in, consent_in, fields_read
from infinito.nurture.rules.lead import Lead
from infinito.nurture.store import last_activities, leads, outbox, provider_events, refreshes, touches
from infinito.providers.pipedrive import WebhookEvent
from infinito.providers.pipedrive.deals import DEAL_FIELDS

_Wanted = list[tuple[refreshes.Subject, int, dict[str, object]]]


def receive(context: Context, event: WebhookEvent) -> None:
    """Queue what the event calls for. It calls nothing outside: Pipedrive bans a webhook that is slow."""
    with context.unit() as unit:
        wanted, event_type = _wanted(unit, event), f"{event.action}.{event.entity}"
        if not wanted or not provider_events.is_new(unit.tx, "pipedrive", event.id, event_type, unit.now):
            return
        for subject, subject_id, detail in wanted:
            refreshes.add(unit.tx, subject, subject_id, unit.now, **detail)
    context.queues.hint("refreshes", [event.id])


def _wanted(unit: Unit, event: WebhookEvent) -> _Wanted:
    if event.entity_id is None or unit.policy.pipedrive.consent.key is None:
        return []
    if event.entity == "activity":
        return [("activity", event.entity_id, {})] if _activity_matters(unit, event, event.entity_id) else []
    if event.entity == "person" and event.merged_to_id:
        consent = consent_in(event.custom_fields, unit.policy.pipedrive)
        return [("merge", event.merged_to_id, {"removed_id": event.entity_id, "consent": consent})]
    if event.entity == "person" and event.merged_from_id:
        return [("merge", event.entity_id, {"removed_id": event.merged_from_id})]
    person_ids = [person_id for person_id in (event.person_id, event.previous_person_id) if person_id]
    known = leads.find_many(unit.tx, person_ids).values()
    if event.entity == "deal" and event.changed_fields and not event.changed_fields & DEAL_FIELDS:
        return []
    deal: _Wanted = [("deal", event.entity_id, {})] if event.entity == "deal" else []
    return deal + [("person", lead.person_id, {}) for lead in known if _person_matters(unit, event, lead)]


def _person_matters(unit: Unit, event: WebhookEvent, lead: Lead) -> bool:
    """Return False for a change of fields that we never read, and for the echo of a cluster's write."""
    if lead.status in ("erased", "merged"):
        return False
    is_edit = (event.entity, event.action) == ("person", "change") and event.changed_fields
    if not is_edit or lead.status != "present":
        return True
    crm = unit.policy.pipedrive
    changed = event.changed_fields & fields_read(crm)
    if cluster_in(event.custom_fields, crm) == lead.cluster:
        changed -= {crm.cluster.key}
    return bool(changed)


def _activity_matters(unit: Unit, event: WebhookEvent, activity_id: int) -> bool:
    """Return False for the echo of our own write, and for an activity that bears on no lead."""
    # An echo can overtake the batch that records its write. Should it be another's, the poll finds it.
    may_be_echo = event.through_api and event.action != "delete"
    if may_be_echo and outbox.is_writing_activity(unit.tx, event.person_id):
        return False
    if touch := touches.owning_activity(unit.tx, activity_id):
        seen = (touch.person_id, touch.activity_type, touch.activity_due_date, touch.activity_done)
        announced = (event.person_id, event.activity_type, event.due_date, event.done)
        return event.action == "delete" or announced != seen
    if last_activities.recorded(unit.tx, [activity_id]):
        return True
    if event.action == "delete" or event.person_id is None:
        return False
    if event.done:
        return leads.find(unit.tx, event.person_id) is not None
    return unit.policy.pipedrive.activity_types.channel_of(event.activity_type) is not None
