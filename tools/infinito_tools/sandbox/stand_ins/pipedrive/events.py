"""Webhooks v2, whose records are shaped differently from the REST API's."""

import base64
import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from uuid import uuid4

from infinito_tools.sandbox.stand_ins.base import Record, Webhook, utc_milliseconds
from infinito_tools.sandbox.stand_ins.pipedrive import defaults
from infinito_tools.sandbox.stand_ins.pipedrive.account import Account, Change

RETRY_SECONDS = (3, 30, 150)


def webhooks_for(account: Account, change: Change, now: datetime, *, through_api: bool) -> Iterator[Webhook]:
    action = "create" if change.before is None else "delete" if change.after["is_deleted"] else "change"
    user_id = str(defaults.TOKEN_USER_ID if through_api else defaults.OWNER_ID)
    for subscription in account.subscriptions:
        wanted = subscription["event_action"] in ("*", action) and subscription["is_active"]
        if not wanted or subscription["event_object"] not in ("*", change.entity):
            continue
        meta = {
            "id": str(uuid4()),
            "correlation_id": str(uuid4()),
            "action": action,
            "entity": change.entity,
            "entity_id": str(change.after["id"]),
            "version": "2.0",
            "timestamp": utc_milliseconds(now),
            "attempt": 1,
            "change_source": "api" if through_api else "app",
            "is_bulk_edit": False,
            "type": "general",
            "company_id": str(defaults.COMPANY_ID),
            "user_id": user_id,
            "webhook_id": str(subscription["id"]),
            "webhook_owner_id": str(defaults.TOKEN_USER_ID),
            "host": "exemplo.pipedrive.com",
            "permitted_user_ids": [str(user["id"]) for user in account.users],
            **change.meta,
        }
        body = json.dumps({"meta": meta, **_states(account, change, action)}).encode()
        yield Webhook(subscription["subscription_url"], body, _authorization(subscription))


def next_attempt(refused: Webhook, now: datetime) -> tuple[datetime, Webhook] | None:
    """When a refused webhook is sent again, and as what. After the fourth attempt it is dropped."""
    event = refused.json
    attempt = event["meta"]["attempt"]
    if attempt > len(RETRY_SECONDS):
        return None
    event["meta"]["attempt"] += 1
    return now + timedelta(seconds=RETRY_SECONDS[attempt - 1]), replace(
        refused, body=json.dumps(event).encode()
    )


def _states(account: Account, change: Change, action: str) -> Record:
    data = _shape(account, change.entity, change.after)
    if change.before is None:
        return {"data": data, "previous": None}
    before = _shape(account, change.entity, change.before)
    if action == "delete":
        return {"data": None, "previous": before}
    previous = _differing(before, data)
    if "custom_fields" in previous:
        previous["custom_fields"] = _differing(before["custom_fields"], data["custom_fields"])
    return {"data": data, "previous": previous}


def _differing(before: Record, after: Record) -> Record:
    return {key: before.get(key) for key in after if after[key] != before.get(key)}


def _shape(account: Account, entity: str, record: Record) -> Record:
    shaped = {key: value for key, value in record.items() if key not in ("is_deleted", "note", "busy")}
    if entity == "activity":
        due_time = record["due_time"] and {"value": f"{record['due_time']}:00", "timezone_id": None}
        shaped |= {"active_flag": not record["is_deleted"], "busy_flag": record["busy"], "due_time": due_time}
    if entity == "person":
        shaped["visible_to"] = "3"
        shaped["custom_fields"] = {
            field["key"]: _wrapped(field["field_type"], record["custom_fields"].get(field["key"]))
            for field in account.person_fields
            if defaults.is_custom(field)
        }
    return shaped


def _wrapped(field_type: str, value: object) -> Record | None:
    if value is None:
        return None
    if isinstance(value, list):
        return {"type": field_type, "values": [{"id": option} for option in value]}
    return {"type": field_type, "id" if field_type == "enum" else "value": value}


def _authorization(subscription: Record) -> dict[str, str]:
    if not subscription["http_auth_user"]:
        return {}
    pair = f"{subscription['http_auth_user']}:{subscription['http_auth_password'] or ''}"
    return {"authorization": f"Basic {base64.b64encode(pair.encode()).decode()}"}
