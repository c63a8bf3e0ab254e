"""Pipedrive's webhooks, version 2. They come in no order, so each only says to read a record again."""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from infinito.providers import values
from infinito.providers.pipedrive.records import read_date


class WebhookEvent(NamedTuple):
    """A change of one record. A deletion carries the record's last state."""

    id: str
    action: str  # create, change or delete
    entity: str  # person, activity, deal and so on
    entity_id: int | None  # None for entities whose ids are not numbers, such as Pipedrive's leads
    person_id: int | None
    previous_person_id: int | None  # set when a deal or an activity moved to someone else
    merged_to_id: int | None
    merged_from_id: int | None
    custom_fields: Mapping[str, Any]  # in the shape of `Person.custom_fields`
    activity_type: str | None
    due_date: date | None
    done: bool | None
    changed_fields: frozenset[str]  # on a change: the names of standard fields, and the keys of custom ones
    through_api: bool  # our own writes are, and those of any other integration


def parse_webhook(body: str | bytes) -> WebhookEvent:
    """Read a version 2 event. Raises `Unreadable`, a ValueError, for anything else."""
    event = values.document(body)
    meta, data, previous = (values.mapping(event.get(part)) for part in ("meta", "data", "previous"))
    event_id, action, entity = (values.text(meta.get(name)) for name in ("id", "action", "entity"))
    if not (event_id and action and entity):
        raise values.Unreadable("expected a version 2 webhook, with meta.id, meta.action and meta.entity")

    state = data or previous
    numbered = entity in ("person", "activity", "deal", "organization")
    entity_id = values.integer(meta.get("entity_id")) if numbered else None
    activity = state if entity == "activity" else {}
    return WebhookEvent(
        id=event_id,
        action=action,
        entity=entity,
        entity_id=entity_id,
        person_id=entity_id if entity == "person" else values.optional_integer(state.get("person_id")),
        previous_person_id=values.optional_integer(previous.get("person_id")) if data else None,
        merged_to_id=values.optional_integer(meta.get("merged_to_id")),
        merged_from_id=values.optional_integer(meta.get("merged_from_id")),
        custom_fields=_custom_fields(state),
        activity_type=values.text(activity.get("type")) or None,
        due_date=read_date(activity.get("due_date")),
        done=None if activity.get("done") is None else values.flag(activity["done"]),
        changed_fields=frozenset({*previous, *_custom_fields(previous)} - {"custom_fields", "update_time"}),
        through_api=meta.get("change_source") == "api",
    )


def _custom_fields(state: dict[str, Any]) -> dict[str, Any]:
    return {key: _unwrap(value) for key, value in values.mapping(state.get("custom_fields")).items()}


def _unwrap(field: object) -> object:
    if not isinstance(field, dict):
        return field
    if field.get("type") == "set":
        options = values.sequence(field.get("values"))
        return [values.integer(values.mapping(option).get("id")) for option in options] or None
    if field.get("type") == "enum":
        return values.optional_integer(field.get("id"))
    value = field.get("value", field.get("id"))
    return values.text(value) if isinstance(value, str) else value
