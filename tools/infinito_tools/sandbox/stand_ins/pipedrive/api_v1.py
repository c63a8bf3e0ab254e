"""What is still supported of API v1. The routes that v2 replaced are absent on purpose."""

import re
import unicodedata
from copy import deepcopy
from typing import Any, Literal

from pydantic import BaseModel, Field

from infinito_tools.sandbox.loopback import Request, Response
from infinito_tools.sandbox.stand_ins.base import Record, Routes
from infinito_tools.sandbox.stand_ins.pipedrive import defaults, filters
from infinito_tools.sandbox.stand_ins.pipedrive.account import Account
from infinito_tools.sandbox.stand_ins.pipedrive.answers import Rejected, ok, parsed, webhook_refusal

routes = Routes()

MAX_WEBHOOKS = 40


class Paging(BaseModel):
    start: int = Field(0, ge=0)
    limit: int = Field(100, ge=1, le=500)


class FilterBody(BaseModel):
    name: str = Field(min_length=1)
    type: Literal["people", "activity"]
    conditions: dict[str, Any]


class WebhookBody(BaseModel):
    name: str = Field(min_length=1, max_length=255)
    subscription_url: str
    event_action: Literal["create", "change", "delete", "*"]
    event_object: Literal["person", "activity", "deal", "organization", "note", "user", "lead", "*"]
    version: Literal["2.0"] = "2.0"
    user_id: int = defaults.TOKEN_USER_ID
    http_auth_user: str | None = None
    http_auth_password: str | None = None


class ActivityTypeBody(BaseModel):
    name: str = Field(min_length=1)
    icon_key: str = Field(min_length=1)


class MergeBody(BaseModel):
    merge_with_id: int


@routes("GET /api/v1/users/me", tokens=2)
def get_token_user(account: Account, request: Request) -> Response:
    company = {"company_id": defaults.COMPANY_ID, "company_name": "Exemplo", "company_domain": "exemplo"}
    return ok(_find(account.users, defaults.TOKEN_USER_ID) | company)


@routes("GET /api/v1/users", tokens=20)
def list_users(account: Account, request: Request) -> Response:
    return ok(account.users)


@routes("GET /api/v1/users/{id}", tokens=2)
def get_user(account: Account, request: Request, id_: int) -> Response:
    return ok(_find(account.users, id_))


@routes("GET /api/v1/personFields", tokens=20)
def list_person_fields(account: Account, request: Request) -> Response:
    return _page([_field(field) for field in account.person_fields], request)


@routes("GET /api/v1/personFields/{id}", tokens=2)
def get_person_field(account: Account, request: Request, id_: int) -> Response:
    return ok(_field(_find(account.person_fields, id_)))


@routes("GET /api/v1/activityFields", tokens=20)
def list_activity_fields(account: Account, request: Request) -> Response:
    return _page([_field(field) for field in account.activity_fields], request)


@routes("GET /api/v1/activityTypes", tokens=20)
def list_activity_types(account: Account, request: Request) -> Response:
    return ok(account.activity_types or None)


@routes("POST /api/v1/activityTypes", tokens=10)
def create_activity_type(account: Account, request: Request) -> Response:
    body = parsed(ActivityTypeBody, request)
    # Pipedrive derives the key by a rule of its own. This one drops accented letters, to upset a guess.
    key = re.sub(r"[^a-z0-9_]", "", unicodedata.normalize("NFC", body.name).lower().replace(" ", "_"))
    while any(kind["key_string"] == key for kind in account.activity_types):
        key += "1"
    values = {**body.model_dump(), "key_string": key, "active_flag": True, "is_custom_flag": True}
    return ok(_append(account.activity_types, values), 201)


@routes("GET /api/v1/filters", tokens=20)
def list_filters(account: Account, request: Request) -> Response:
    wanted = [saved for saved in account.filters if request.query.get("type") in (None, saved["type"])]
    return ok([{key: saved[key] for key in saved if key != "conditions"} for saved in wanted] or None)


@routes("GET /api/v1/filters/helpers", tokens=20)
def filter_helpers(account: Account, request: Request) -> Response:
    operators = {kind: {name: name for name in names} for kind, names in filters.OPERATORS.items()}
    relative = {"Relative dates": {name: name.replace("_", " ") for name in filters.RELATIVE_DAYS}}
    return ok({"operators": operators, "relative_dates": relative})


@routes("GET /api/v1/filters/{id}", tokens=2)
def get_filter(account: Account, request: Request, id_: int) -> Response:
    saved = deepcopy(_find(account.filters, id_))
    if request.query.get("include_field_code") == "true":
        for group in saved["conditions"]["conditions"]:
            for condition in group["conditions"]:
                condition["field_code"] = filters.field_of(account, condition)["key"]
    return ok(saved)


@routes("POST /api/v1/filters", tokens=10)
def create_filter(account: Account, request: Request) -> Response:
    return ok(save_filter(account, parsed(FilterBody, request)))


@routes("DELETE /api/v1/filters/{id}", tokens=6)
def delete_filter(account: Account, request: Request, id_: int) -> Response:
    account.filters.remove(_find(account.filters, id_))
    return ok({"id": id_})


@routes("GET /api/v1/webhooks", tokens=10)
def list_webhooks(account: Account, request: Request) -> Response:
    return ok(account.subscriptions or None)


@routes("POST /api/v1/webhooks", tokens=10)
def create_webhook(account: Account, request: Request) -> Response:
    return ok(subscribe(account, parsed(WebhookBody, request)), 201)


@routes("DELETE /api/v1/webhooks/{id}", tokens=6)
def delete_webhook(account: Account, request: Request, id_: int) -> Response:
    account.subscriptions.remove(_find(account.subscriptions, id_))
    return ok(None)


@routes("PUT /api/v1/persons/{id}/merge", tokens=40)
def merge_persons(account: Account, request: Request, id_: int) -> Response:
    survivor_id, persons = parsed(MergeBody, request).merge_with_id, account.tables["person"]
    if id_ == survivor_id or not (persons.live(id_) and persons.live(survivor_id)):
        raise Rejected("Person not found", 404)
    return ok({"id": survivor_id, "name": account.merge(id_, survivor_id)["name"], "merge_what_id": id_})


def save_filter(account: Account, body: FilterBody) -> Record:
    filters.predicate(account, body.type, body.conditions)
    return _append(account.filters, {**body.model_dump(), "active_flag": True})


def subscribe(account: Account, body: WebhookBody) -> Record:
    if not re.match(r"https?://[^/\s]+", body.subscription_url):
        raise webhook_refusal("subscription_url", "invalid or non-reachable URL")
    if len(account.subscriptions) >= MAX_WEBHOOKS:
        raise Rejected("The limit of webhooks is reached", 422)
    return _append(account.subscriptions, {**body.model_dump(), "is_active": 1, "last_http_status": None})


def _append(records: list[Record], values: Record) -> Record:
    records.append({"id": max((record["id"] for record in records), default=0) + 1, **values})
    return records[-1]


def _find(records: list[Record], id_: int) -> Record:
    for record in records:
        if record["id"] == id_:
            return record
    raise Rejected("Not found", 404)


def _field(field: Record) -> Record:
    return {**field, "filtering_allowed": True, "active_flag": True, "edit_flag": defaults.is_custom(field)}


def _page(records: list[Record], request: Request) -> Response:
    paging = parsed(Paging, request)
    end = paging.start + paging.limit
    more = {"more_items_in_collection": True, "next_start": end}
    pagination = paging.model_dump() | (more if end < len(records) else {"more_items_in_collection": False})
    return ok(records[paging.start : end] or None, pagination=pagination)
