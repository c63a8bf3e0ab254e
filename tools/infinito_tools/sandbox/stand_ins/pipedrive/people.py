"""People as the sandbox's controls describe them, and the Pipedrive records behind that description."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from infinito_tools.sandbox.stand_ins.base import Record
from infinito_tools.sandbox.stand_ins.pipedrive import defaults
from infinito_tools.sandbox.stand_ins.pipedrive.account import Account
from infinito_tools.sandbox.stand_ins.pipedrive.deals import status_values

Frequency = Annotated[
    Literal["mensal", "bimestral", "semestral"] | None,
    BeforeValidator(lambda value: value.lower() or None if isinstance(value, str) else value),
]
Day = Annotated[
    date | None, BeforeValidator(lambda value: value[:10] or None if type(value) is str else value)
]
MAX_DEALS = 1000
DealCount = Annotated[int, Field(ge=0, le=MAX_DEALS)] | None

STATUSES = ("won", "open", "lost")
HISTORY_SUBJECT = "Última conversa"
_FREQUENCY_FIELDS = {
    "email_frequency": (defaults.EMAIL_FREQUENCY_FIELD, defaults.EMAIL_FREQUENCIES),
    "whatsapp_frequency": (defaults.WHATSAPP_FREQUENCY_FIELD, defaults.WHATSAPP_FREQUENCIES),
}
_CHANNELS = {key: channel for channel, key in defaults.ACTIVITY_TYPES.items()}


class PersonEdit(BaseModel):
    """A field that is left out stays as it is."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    id: int = Field(gt=0, lt=10**18)
    name: str | None = None
    email: str | None = None
    phone: str | None = None
    organization: str | None = None
    job_title: str | None = None
    consent: int | None = None
    email_frequency: Frequency = None
    whatsapp_frequency: Frequency = None
    won: DealCount = None
    open: DealCount = None
    lost: DealCount = None
    last_activity: Day = None
    junk: bool | None = None
    owner_id: int = defaults.OWNER_ID
    added: Day = None


class People:
    def __init__(self, account: Account) -> None:
        self._account = account
        self._organizations = {row["name"]: id_ for id_, row in account.tables["organization"].rows.items()}

    def put(self, edit: PersonEdit) -> None:
        account, known = self._account, self._account.tables["person"].rows.get(edit.id)
        values = self._values(edit, known)
        if known:
            account.update("person", edit.id, values | {"is_deleted": False})
            # A win makes a lead active, so one that comes with a last activity is no later than that.
            dealt_at = min(account.now, _noon(edit.last_activity) or account.now)
        else:
            first_seen = min(_noon(edit.added or edit.last_activity) or account.now, account.now)
            values["custom_fields"] = {k: v for k, v in values["custom_fields"].items() if v is not None}
            blank = {"id": edit.id, "name": f"Pessoa {edit.id}", "owner_id": edit.owner_id}
            account.create("person", {**blank, **values, "add_time": first_seen})
            dealt_at = min(first_seen, _noon(edit.last_activity) or first_seen)
        if edit.model_fields_set & set(STATUSES):
            self._set_deals(edit, dealt_at)
        if "last_activity" in edit.model_fields_set:
            self._set_last_activity(edit.id, edit.last_activity)

    def describe(self, id_: int) -> Record:
        person, counters = self._account.tables["person"].rows[id_], self._account.counters(id_)
        organization = self._account.tables["organization"].live(person["org_id"])
        history, fields = self._history(id_), person["custom_fields"]
        return {
            "id": id_,
            "name": person["name"],
            "email": next((entry["value"] for entry in person["emails"]), None),
            "phone": next((entry["value"] for entry in person["phones"]), None),
            "organization": organization and organization["name"],
            "job_title": person.get("job_title"),
            "consent": fields.get(defaults.CONSENT_FIELD),
            **{
                name: next((label for label, option in options.items() if option == fields.get(key)), None)
                for name, (key, options) in _FREQUENCY_FIELDS.items()
            },
            **{status: counters[f"{status}_deals_count"] for status in STATUSES},
            "last_activity": history and history["due_date"],
            "junk": defaults.JUNK_LABEL in person["label_ids"],
            "owner_id": person["owner_id"],
            "deleted": person["is_deleted"],
            "custom_fields": fields,
            "activities": [
                describe_activity(activity)
                for activity in self._account.tables["activity"].of_person(id_)
                if activity is not history
            ],
        }

    def _values(self, edit: PersonEdit, known: Record | None) -> Record:
        given = edit.model_dump(exclude_unset=True)
        values: Record = {"custom_fields": {}}
        if "name" in given:
            values["name"] = edit.name or ""
        values |= {key: given[key] for key in given.keys() & {"owner_id", "job_title"}}
        if edit.added:
            values["add_time"] = _noon(edit.added)
        for key in given.keys() & {"email", "phone"}:
            entry = {"value": given[key], "primary": True, "label": "work"}
            values[f"{key}s"] = [] if given[key] is None else [entry]
        if "organization" in given:
            values["org_id"] = self._organization_id(edit.organization) if edit.organization else None
        if "junk" in given:
            others = [label for label in (known or {}).get("label_ids", ()) if label != defaults.JUNK_LABEL]
            values["label_ids"] = [*others, defaults.JUNK_LABEL] if edit.junk else others
        if "consent" in given:
            values["custom_fields"][defaults.CONSENT_FIELD] = edit.consent
        for name in given.keys() & _FREQUENCY_FIELDS.keys():
            key, options = _FREQUENCY_FIELDS[name]
            values["custom_fields"][key] = options.get(given[name])
        return values

    def _organization_id(self, name: str) -> int:
        if name not in self._organizations:
            self._organizations[name] = self._account.create("organization", {"name": name})["id"]
        return self._organizations[name]

    def _set_deals(self, edit: PersonEdit, at: str) -> None:
        """Deals that are no longer wanted become the missing ones: open 1 to won 1 is one deal, won."""
        deals = self._account.tables["deal"].of_person(edit.id)
        spare: list[Record] = []
        missing: list[str] = []
        for status in STATUSES:
            if status in edit.model_fields_set:
                held, wanted = (
                    [deal for deal in deals if deal["status"] == status],
                    getattr(edit, status) or 0,
                )
                spare += held[wanted:]
                missing += [status] * (wanted - len(held))
        for status in missing:
            values = status_values(status, at)
            if spare:
                self._account.update("deal", spare.pop()["id"], values)
            else:
                self._account.create(
                    "deal", {"title": "Negócio", "person_id": edit.id, "add_time": at, **values}
                )
        for deal in spare:
            self._account.delete("deal", deal["id"])

    def _set_last_activity(self, person_id: int, day: date | None) -> None:
        history = self._history(person_id)
        if day is None:
            if history:
                self._account.delete("activity", history["id"])
            return
        values = {"due_date": day.isoformat(), "done": True, "marked_as_done_time": _noon(day)}
        if history:
            self._account.update("activity", history["id"], values)
        else:
            call = {"subject": HISTORY_SUBJECT, "type": "call", "owner_id": defaults.OWNER_ID}
            self._account.create(
                "activity", {**call, **values, "person_id": person_id, "add_time": _noon(day)}
            )

    def _history(self, person_id: int) -> Record | None:
        """The activity behind `last_activity`. A merge can bring a second one."""
        activities = self._account.tables["activity"].of_person(person_id)
        calls = (activity for activity in activities if activity["subject"] == HISTORY_SUBJECT)
        return max(calls, key=lambda activity: activity["due_date"], default=None)


def describe_activity(activity: Record) -> Record:
    shown = ("id", "person_id", "type", "subject", "note", "owner_id", "due_date", "done")
    return {"channel": _CHANNELS.get(activity["type"]), **{key: activity[key] for key in shown}}


def _noon(day: date | None) -> str | None:
    """The same calendar day in UTC and in Brazil."""
    return f"{day}T12:00:00Z" if day else None
