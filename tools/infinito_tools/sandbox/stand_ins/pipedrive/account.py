"""The records of a Pipedrive account, and the changes that its API and its users both make."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from infinito.runtime.clock import Clock
from infinito_tools.sandbox.stand_ins.base import Record, utc_seconds
from infinito_tools.sandbox.stand_ins.pipedrive import defaults
from infinito_tools.sandbox.stand_ins.pipedrive.table import Table

FIRST_IDS = {"person": 1, "activity": 70_001, "organization": 501, "deal": 3_001}
_BLANKS: dict[str, Record] = {
    "person": {"org_id": None, "label_ids": [], "emails": [], "phones": [], "custom_fields": {}},
    "organization": {"address": None, "website": None, "label_ids": [], "custom_fields": {}},
    "deal": {
        "value": 0,
        "currency": "BRL",
        "is_archived": False,
        **dict.fromkeys(("org_id", "won_time", "lost_time", "close_time")),
    },
    "activity": {
        "type": "task",
        "creator_user_id": defaults.TOKEN_USER_ID,
        "done": False,
        "busy": False,
        **dict.fromkeys(("person_id", "org_id", "deal_id", "lead_id", "due_time", "duration")),
        **dict.fromkeys(("marked_as_done_time", "note", "public_description", "outcome")),
    },
}


@dataclass(frozen=True)
class Change:
    entity: str
    before: Record | None
    after: Record
    meta: dict[str, str]


class Account:
    def __init__(self, clock: Clock, announce: Callable[[Change], None]) -> None:
        self._clock = clock
        self._announce = announce
        self.tables = {entity: Table(first_id) for entity, first_id in FIRST_IDS.items()}
        self.users = defaults.users()
        self.person_fields = defaults.person_fields()
        self.activity_fields = defaults.activity_fields()
        self.activity_types = defaults.activity_types()
        self.filters: list[Record] = []
        self.subscriptions: list[Record] = []

    @property
    def now(self) -> str:
        return utc_seconds(self._clock.now())

    def create(self, entity: str, values: Record) -> Record:
        table, now = self.tables[entity], self.now
        record = {
            "id": table.next_id(),
            "owner_id": defaults.TOKEN_USER_ID,
            "add_time": now,
            "update_time": now,
            "is_deleted": False,
            **_BLANKS[entity],
            **({"due_date": now[:10]} if entity == "activity" else {}),
            **({"marked_as_done_time": now} if values.get("done") else {}),
            **values,
        }
        table.put(record)
        self._announce(Change(entity, None, record, {}))
        return record

    def update(self, entity: str, id_: int, values: Record, **meta: str) -> Record:
        before = self.tables[entity].rows[id_]
        after = {**before, **values}
        if "custom_fields" in values:
            merged = before["custom_fields"] | values["custom_fields"]
            after["custom_fields"] = {key: value for key, value in merged.items() if value is not None}
        if after.get("done") != before.get("done") and "marked_as_done_time" not in values:
            after["marked_as_done_time"] = self.now if after["done"] else None
        if after == before and not meta:
            return before
        after["update_time"] = self.now
        self.tables[entity].put(after)
        self._announce(Change(entity, before, after, meta))
        return after

    def delete(self, entity: str, id_: int) -> None:
        self.update(entity, id_, {"is_deleted": True})

    def merge(self, removed_id: int, survivor_id: int) -> Record:
        """The survivor's values win, and its empty ones are filled: an opt-out can be lost this way."""
        removed, survivor = (self.tables["person"].rows[id_] for id_ in (removed_id, survivor_id))
        for entity in ("activity", "deal"):
            for record in self.tables[entity].of_person(removed_id):
                self.update(entity, record["id"], {"person_id": survivor_id})
        self.update("person", removed_id, {"is_deleted": True}, merged_to_id=str(survivor_id))
        filled = {key: survivor[key] or removed[key] for key in ("emails", "phones", "org_id", "label_ids")}
        filled["custom_fields"] = removed["custom_fields"] | survivor["custom_fields"]
        return self.update("person", survivor_id, filled, merged_from_id=str(removed_id))

    def person_field(self, key: str) -> Record | None:
        return next((field for field in self.person_fields if field["key"] == key), None)

    def last_activity(self, person_id: int) -> Record | None:
        """Of any type, as in Pipedrive: nurturing messages count too."""
        done = (activity for activity in self.tables["activity"].of_person(person_id) if activity["done"])
        return max(done, key=lambda activity: (activity["marked_as_done_time"], activity["id"]), default=None)

    def counters(self, person_id: int) -> dict[str, Any]:
        statuses = [deal["status"] for deal in self.tables["deal"].of_person(person_id)]
        activities = self.tables["activity"].of_person(person_id)
        undone = [activity for activity in activities if not activity["done"]]
        last = self.last_activity(person_id)
        upcoming = min(undone, key=lambda activity: activity["due_date"] or "", default=None)
        return {
            "won_deals_count": statuses.count("won"),
            "open_deals_count": statuses.count("open"),
            "lost_deals_count": statuses.count("lost"),
            "closed_deals_count": len(statuses) - statuses.count("open"),
            "activities_count": len(activities),
            "done_activities_count": len(activities) - len(undone),
            "undone_activities_count": len(undone),
            "last_activity_id": last and last["id"],
            "next_activity_id": upcoming and upcoming["id"],
        }
