"""Pipedrive's webhooks. They come in no order, so each becomes a cue to read the record again."""

from infinito.nurture.context import Context, Unit
from infinito.nurture.crm.profiles import consent_in
from infinito.nurture.store import last_activities, leads, provider_events, refreshes, touches
from infinito.providers.pipedrive import WebhookEvent


def receive(context: Context, event: WebhookEvent) -> None:
    """It calls nothing outside, since Pipedrive bans a webhook that answers slowly."""
    with context.unit() as unit:
        cued = _wanted(unit, event)
        if not cued or not provider_events.is_new(
            unit.tx, "pipedrive", event.id, f"{event.action}.{event.entity}", unit.now
        ):
            return
        for subject, subject_id, detail in cued:
            refreshes.add(unit.tx, subject, subject_id, unit.now, **detail)
    context.queues.hint("refreshes", [event.id])


def _wanted(unit: Unit, event: WebhookEvent) -> list[tuple[refreshes.Subject, int, dict[str, object]]]:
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
    return [("person", lead.person_id, {}) for lead in known if lead.status not in ("erased", "merged")]


def _activity_matters(unit: Unit, event: WebhookEvent, activity_id: int) -> bool:
    """The echo of our own write costs no token."""
    types = unit.policy.pipedrive.activity_types
    if touch := touches.owning_activity(unit.tx, activity_id):
        seen = (touch.person_id, touch.activity_type, touch.activity_due_date, touch.activity_done)
        return event.action == "delete" or seen != (
            event.person_id,
            event.activity_type,
            event.due_date,
            event.done,
        )
    if last_activities.recorded(unit.tx, [activity_id]):
        return True
    if event.action == "delete" or event.person_id is None:
        return False
    if event.done:
        return leads.find(unit.tx, event.person_id) is not None
    return types.channel_of(event.activity_type) is not None
