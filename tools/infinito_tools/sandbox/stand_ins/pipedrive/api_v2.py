"""API v2: persons, activities, organizations, deals and person fields."""

import hashlib
import re
from datetime import date, datetime, timedelta
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, RootModel

from infinito_tools.sandbox.loopback import Request, Response
from infinito_tools.sandbox.stand_ins.base import Record, Routes
from infinito_tools.sandbox.stand_ins.pipedrive import defaults
from infinito_tools.sandbox.stand_ins.pipedrive.account import Account
from infinito_tools.sandbox.stand_ins.pipedrive.answers import Rejected, StrictBody, ok, parsed
from infinito_tools.sandbox.stand_ins.pipedrive.listing import (
    CommaSeparated,
    Flag,
    ListQuery,
    Paging,
    decode_cursor,
    encode_cursor,
    page,
)

routes = Routes()

MAX_NOTE_BYTES = 100_000
DELETIONS_LISTED_FOR = timedelta(days=30)
_UNTRACKED_FIELDS = {
    **{f"related_{status}_deals_count": 0 for status in ("won", "open", "lost", "closed")},
    **{f"participant_{status}_deals_count": 0 for status in ("open", "closed")},
    **{f"{things}_count": 0 for things in ("email_messages", "files", "notes", "followers")},
    **dict.fromkeys(("last_incoming_mail_time", "last_outgoing_mail_time", "smart_bcc_email")),
}


class PersonView(BaseModel):
    model_config = ConfigDict(extra="forbid")

    include_fields: Annotated[list[str], CommaSeparated] = []
    custom_fields: Annotated[list[str], CommaSeparated, Field(max_length=15)] | None = None
    include_option_labels: Flag = "false"
    include_labels: Flag = "false"


class PersonQuery(ListQuery, PersonView):
    org_id: int | None = None
    deal_id: int | None = None


class ActivityQuery(ListQuery):
    person_id: int | None = None
    org_id: int | None = None
    deal_id: int | None = None
    done: Flag | None = None
    include_fields: Literal["attendees"] | None = None
    sort_by: str = Field("id", pattern="^(id|update_time|add_time|due_date)$")


class DealQuery(ListQuery):
    person_id: int | None = None
    org_id: int | None = None
    status: Annotated[list[Literal["open", "won", "lost", "deleted"]], CommaSeparated] | None = None
    custom_fields: str | None = None


class OrganizationQuery(ListQuery):
    custom_fields: str | None = None


class Contact(StrictBody):
    value: str
    primary: bool = False
    label: str = "work"


class PersonBody(StrictBody):
    name: str = ""
    owner_id: int = 0
    org_id: int | None = None
    emails: list[Contact] = Field(default_factory=list)
    phones: list[Contact] = Field(default_factory=list)
    label_ids: list[int] = Field(default_factory=list)
    custom_fields: dict[str, Any] = Field(default_factory=dict)


class Participant(StrictBody):
    person_id: int
    primary: bool = False


class ActivityBody(StrictBody):
    """It has no `person_id`, which is read-only."""

    subject: str = Field("", min_length=1)
    type: str = ""
    owner_id: int = 0
    org_id: int | None = None
    deal_id: int | None = None
    due_date: date | None = None
    due_time: Annotated[str, Field(pattern=r"^([01]\d|2[0-3]):[0-5]\d$")] | None = None
    duration: str | None = None
    busy: bool = False
    done: bool = False
    participants: list[Participant] = Field(default_factory=list)
    note: str | None = None
    public_description: str | None = None


class Option(StrictBody):
    label: str = Field(min_length=1, max_length=255)


class FieldBody(StrictBody):
    field_name: str = Field(min_length=1, max_length=255)
    field_type: Literal["enum", "set", "varchar", "text", "double", "date"]
    options: list[Option] = Field(default_factory=list)
    description: str | None = None


@routes("GET /api/v2/persons", tokens=10)
def list_persons(account: Account, request: Request) -> Response:
    query = parsed(PersonQuery, request)
    persons, cursor = page(account, "person", query)
    return ok([_person(account, person, query) for person in persons], next_cursor=cursor)


@routes("GET /api/v2/persons/search", tokens=20)
def search_persons(account: Account, request: Request) -> Response:
    term, exact = request.query.get("term", "").casefold(), request.query.get("exact_match") == "true"
    if len(term) < (1 if exact else 2):
        raise Rejected("The term is too short")
    items = []
    for person in account.tables["person"].rows.values():  # deleted ones too, unflagged, as reported
        contacts = {key: [entry["value"] for entry in person[key]] for key in ("emails", "phones")}
        texts = [text.casefold() for text in (person["name"], *contacts["emails"], *contacts["phones"])]
        if any(term == text if exact else term in text for text in texts):
            item = {"id": person["id"], "type": "person", "name": person["name"], **contacts}
            items.append({"result_score": 1, "item": item})
    return ok({"items": items[:100]}, next_cursor=None)


@routes("GET /api/v2/persons/{id}", tokens=1)
def get_person(account: Account, request: Request, id_: int) -> Response:
    return ok(_person(account, _stored(account, "person", id_), parsed(PersonView, request)))


@routes("POST /api/v2/persons", tokens=5)
def create_person(account: Account, request: Request) -> Response:
    values = _person_values(account, request)
    if not values.get("name"):
        raise Rejected("Validation failed: name is required")
    return ok(_person(account, account.create("person", values), PersonView()))


@routes("PATCH /api/v2/persons/{id}", tokens=5)
def update_person(account: Account, request: Request, id_: int) -> Response:
    values = _person_values(account, request)
    _live(account, "person", id_)
    return ok(_person(account, account.update("person", id_, values), PersonView()))


@routes("DELETE /api/v2/persons/{id}", tokens=3)
def delete_person(account: Account, request: Request, id_: int) -> Response:
    account.delete("person", _live(account, "person", id_)["id"])
    return ok({"id": id_})


@routes("GET /api/v2/activities", tokens=10)
def list_activities(account: Account, request: Request) -> Response:
    query = parsed(ActivityQuery, request)
    states = (True, False) if query.done is None else (query.done == "true",)
    activities, cursor = page(account, "activity", query, lambda activity: activity["done"] in states)
    return ok([_activity(activity) for activity in activities], next_cursor=cursor)


@routes("GET /api/v2/activities/{id}", tokens=1)
def get_activity(account: Account, request: Request, id_: int) -> Response:
    return ok(_activity(_stored(account, "activity", id_)))


@routes("POST /api/v2/activities", tokens=5)
def create_activity(account: Account, request: Request) -> Response:
    values = _activity_values(account, request)
    if "subject" not in values:
        raise Rejected("Validation failed: subject is required")
    return ok(_activity(account.create("activity", values)))


@routes("PATCH /api/v2/activities/{id}", tokens=5)
def update_activity(account: Account, request: Request, id_: int) -> Response:
    values = _activity_values(account, request)
    _live(account, "activity", id_)
    return ok(_activity(account.update("activity", id_, values)))


@routes("DELETE /api/v2/activities/{id}", tokens=3)
def delete_activity(account: Account, request: Request, id_: int) -> Response:
    account.delete("activity", _live(account, "activity", id_)["id"])
    return ok({"id": id_})


@routes("GET /api/v2/organizations", tokens=10)
def list_organizations(account: Account, request: Request) -> Response:
    organizations, cursor = page(account, "organization", parsed(OrganizationQuery, request))
    return ok(organizations, next_cursor=cursor)


@routes("GET /api/v2/organizations/{id}", tokens=1)
def get_organization(account: Account, request: Request, id_: int) -> Response:
    return ok(_stored(account, "organization", id_))


@routes("GET /api/v2/deals", tokens=10)
def list_deals(account: Account, request: Request) -> Response:
    return _deals_page(account, parsed(DealQuery, request), archived=False)


@routes("GET /api/v2/deals/archived", tokens=20)
def list_archived_deals(account: Account, request: Request) -> Response:
    return _deals_page(account, parsed(DealQuery, request), archived=True)


@routes("GET /api/v2/deals/{id}", tokens=1)
def get_deal(account: Account, request: Request, id_: int) -> Response:
    return ok(_stored(account, "deal", id_))


@routes("GET /api/v2/personFields", tokens=10)
def list_person_fields(account: Account, request: Request) -> Response:
    return _fields_page(account.person_fields, parsed(Paging, request))


@routes("GET /api/v2/activityFields", tokens=10)
def list_activity_fields(account: Account, request: Request) -> Response:
    return _fields_page(account.activity_fields, parsed(Paging, request))


@routes("GET /api/v2/personFields/{code}", tokens=1)
def get_person_field(account: Account, request: Request, code: str) -> Response:
    return ok(_field(_known_field(account, code)))


@routes("POST /api/v2/personFields", tokens=5)
def create_person_field(account: Account, request: Request) -> Response:
    body = parsed(FieldBody, request)
    if bool(body.options) != (body.field_type in ("enum", "set")):
        raise Rejected("Validation failed: options go with enum and set fields, which need them")
    id_ = max(field["id"] for field in account.person_fields) + 1
    field = {
        "id": id_,
        "key": hashlib.sha1(f"{id_} {body.field_name}".encode(), usedforsecurity=False).hexdigest(),
        "name": body.field_name,
        "field_type": body.field_type,
        "options": _numbered(account, body.options) or None,
    }
    account.person_fields.append(field)
    return ok(_field(field))


@routes("POST /api/v2/personFields/{code}/options", tokens=5)
def add_options(account: Account, request: Request, code: str) -> Response:
    field, options = _known_field(account, code), parsed(RootModel[list[Option]], request).root
    if field["field_type"] not in ("enum", "set") or not options:
        raise Rejected("Options can be added to enum and set fields only")
    added = _numbered(account, options)
    field["options"] = [*field["options"], *added]
    return ok(added)


def _deals_page(account: Account, query: DealQuery, *, archived: bool) -> Response:
    statuses, now = query.status or ("open", "won", "lost"), datetime.fromisoformat(account.now)

    def is_listed(deal: Record) -> bool:
        if deal.get("is_archived", False) != archived:
            return False
        if deal["is_deleted"]:
            is_recent = now - datetime.fromisoformat(deal["update_time"]) <= DELETIONS_LISTED_FOR
            return is_recent and "deleted" in statuses
        return deal["status"] in statuses

    deals, cursor = page(account, "deal", query, is_listed, with_deleted=True)
    return ok(deals, next_cursor=cursor)


def _stored(account: Account, entity: str, id_: int) -> Record:
    """A deleted record still answers 200, flagged."""
    if id_ not in account.tables[entity].rows:
        raise Rejected(f"{entity.capitalize()} not found", 404)
    return account.tables[entity].rows[id_]


def _live(account: Account, entity: str, id_: int) -> Record:
    if record := account.tables[entity].live(id_):
        return record
    raise Rejected(f"{entity.capitalize()} not found", 404)


def _person(account: Account, person: Record, view: PersonView) -> Record:
    first_name, _, last_name = person["name"].partition(" ")
    shown = {**person, "first_name": first_name, "last_name": last_name, "visible_to": 3, "custom_fields": {}}
    for field in account.person_fields:
        if defaults.is_custom(field) and (view.custom_fields is None or field["key"] in view.custom_fields):
            value = person["custom_fields"].get(field["key"])
            labelled = view.include_option_labels == "true" and field["options"] and value is not None
            shown["custom_fields"][field["key"]] = _with_labels(field, value) if labelled else value
    if view.include_labels == "true":
        shown["labels"] = _with_labels(_known_field(account, "label_ids"), person["label_ids"])
    if view.include_fields:
        optional = _UNTRACKED_FIELDS | account.counters(person["id"])
        if unknown := set(view.include_fields) - optional.keys():
            raise Rejected(f"Validation failed: include_fields: {min(unknown)} is not allowed")
        shown |= {name: optional[name] for name in view.include_fields}
    return shown


def _with_labels(field: Record, value: int | list[int]) -> object:
    if isinstance(value, list):
        return [_with_labels(field, option) for option in value]
    return next((option for option in field["options"] if option["id"] == value), {"id": value, "label": ""})


def _person_values(account: Account, request: Request) -> Record:
    body = parsed(PersonBody, request)
    for key, value in body.custom_fields.items():
        field = account.person_field(key)
        if field is None or not defaults.is_custom(field):
            raise Rejected(f"Validation failed: custom_fields: {key} is not allowed")
        if value is not None and not _suits(field, value):
            raise Rejected(f"Validation failed: custom_fields: invalid value for {key}")
    return body.model_dump(include=body.model_fields_set)


def _suits(field: Record, value: object) -> bool:
    options = [option["id"] for option in field["options"] or ()]
    match field["field_type"]:
        case "enum":
            return type(value) is int and value in options
        case "set":
            return isinstance(value, list) and bool(value) and all(option in options for option in value)
        case "double":
            return type(value) in (int, float)
        case "date":
            return isinstance(value, str) and bool(re.fullmatch(r"\d{4}-\d\d-\d\d", value))
    return isinstance(value, str)


def _activity(activity: Record) -> Record:
    participants = [{"person_id": activity["person_id"], "primary": True}] if activity["person_id"] else []
    return {**activity, "participants": participants}


def _activity_values(account: Account, request: Request) -> Record:
    body = parsed(ActivityBody, request)
    values = body.model_dump(mode="json", exclude_unset=True, exclude={"participants"})
    types = [kind["key_string"] for kind in account.activity_types if kind["active_flag"]]
    if "type" in values and body.type not in types:
        raise Rejected("Validation failed: type: unknown activity type")
    if "owner_id" in values and all(user["id"] != body.owner_id for user in account.users):
        raise Rejected("Validation failed: owner_id: unknown user")
    if len((body.note or "").encode()) > MAX_NOTE_BYTES:
        raise Rejected("Validation failed: note is too long")
    for participant in body.participants:
        if not account.tables["person"].live(participant.person_id):
            raise Rejected("Validation failed: participants: person not found")
        if participant.primary:
            values["person_id"] = participant.person_id
    return values


def _known_field(account: Account, code: str) -> Record:
    if field := account.person_field(code):
        return field
    raise Rejected("Field not found", 404)


def _field(field: Record) -> Record:
    return {
        "field_code": field["key"],
        "field_name": field["name"],
        "field_type": field["field_type"],
        "is_custom_field": defaults.is_custom(field),
        "options": field["options"],
    }


def _fields_page(fields: list[Record], paging: Paging) -> Response:
    _, after = decode_cursor(paging.cursor, "id") or (0, 0)
    rest = [field for field in fields if field["id"] > after]
    cursor = encode_cursor(rest[paging.limit - 1], "id") if len(rest) > paging.limit else None
    return ok([_field(field) for field in rest[: paging.limit]], next_cursor=cursor)


def _numbered(account: Account, options: list[Option]) -> list[Record]:
    last = max(option["id"] for field in account.person_fields for option in field["options"] or ())
    return [{"id": id_, "label": option.label} for id_, option in enumerate(options, last + 1)]
