"""Pipedrive and SES answering at once: the call is replaced, and all that surrounds it is the product's."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Any
from unittest.mock import patch
from uuid import uuid4

from benchmarks import people_file
from infinito.providers.pipedrive.api import PAGE_SIZE
from infinito.providers.transport import Answer
from infinito_tools.sandbox.stand_ins.pipedrive import defaults

Record = dict[str, Any]

LONG_AGO = "2018-01-02T12:00:00Z"
_CONSENT_FIELD = {
    "field_code": defaults.CONSENT_FIELD,
    "field_name": "aceita_comunicacao",
    "field_type": "enum",
    "is_custom_field": True,
    "options": [{"id": id_, "label": label} for label, id_ in defaults.CONSENT_OPTIONS.items()],
}


def people(count: int, today: date) -> Iterator[tuple[Record, Record]]:
    """Each person as API v2 shows them, with their one done activity."""
    for values in people_file.rows(today, count):
        row: Record = dict(zip(people_file.HEADINGS, values, strict=True))
        person = {
            "id": row["id"],
            "name": row["name"],
            "first_name": row["name"].split()[0],
            "emails": [{"label": "work", "value": row["email"], "primary": True}],
            "phones": [{"label": "work", "value": row["phone"], "primary": True}],
            "org_id": row["id"] % 5000 + 1,
            "owner_id": defaults.OWNER_ID,
            "label_ids": [],
            "custom_fields": {defaults.CONSENT_FIELD: row["consent"]},
            **{f"{status}_deals_count": row[status] for status in ("won", "open", "lost")},
            "add_time": LONG_AGO,
            "update_time": LONG_AGO,
        }
        call = {
            "id": row["id"],
            "type": "call",
            "subject": "Conversa",
            "person_id": row["id"],
            "due_date": str(row["last_activity"]),
            "done": True,
            "marked_as_done_time": f"{row['last_activity']}T12:00:00Z",
            "add_time": LONG_AGO,
        }
        yield person, call


def write_pages(folder: Path, records: Iterable[tuple[Record, Record]]) -> None:
    """Lists are kept on disk, ready to send, so that they cost the measured process no time or memory."""
    remaining, number = iter(records), 0
    page = list(islice(remaining, PAGE_SIZE))
    while page:
        following = list(islice(remaining, PAGE_SIZE))
        for name, rows in zip(("persons", "activities"), zip(*page, strict=True), strict=True):
            cursor = str(number + 1) if following else None
            (folder / f"{name}-{number}").write_bytes(_envelope(rows, next_cursor=cursor))
        page, number = following, number + 1


@dataclass
class Providers:
    pages: Path
    persons: dict[int, Record] = field(default_factory=dict)
    activities: dict[int, Record] = field(default_factory=dict)
    calls: Counter[str] = field(default_factory=Counter)

    @contextmanager
    def answering(self) -> Iterator[None]:
        with (
            patch("infinito.providers.pipedrive.api.request", self._request),
            patch("infinito.providers.ses.client._client", lambda: self),
        ):
            yield

    def send_email(self, **parameters: object) -> Record:
        self.calls["send"] += 1
        return {"MessageId": str(uuid4())}

    def close(self) -> None:
        """SES's client is closed when it has been idle."""

    def _request(
        self, provider: str, method: str, url: str, *, query: Mapping[str, Any] | None, body: Any, **_: object
    ) -> Answer:
        collection, _slash, key = url.partition("/api/")[2][len("v2/") :].partition("/")
        self.calls[f"{method} {collection}"] += 1
        if method == "GET" and not key:
            return Answer(provider, 200, {}, self._list(collection, query or {}))
        return Answer(provider, 200, {}, _envelope(self._record(method, collection, key, body)))

    def _list(self, collection: str, query: Mapping[str, Any]) -> bytes:
        if collection == "users":
            return _envelope(defaults.users())
        if collection == "organizations":
            return _envelope([self._record("GET", collection, id_, None) for id_ in query["ids"].split(",")])
        if collection == "persons" or query.get("done") == "true":
            return (self.pages / f"{collection}-{query.get('cursor', 0)}").read_bytes()
        return _envelope([])  # nobody has an open activity that is not the product's own

    def _record(self, method: str, collection: str, key: str, body: Any) -> Record:
        match method, collection:
            case "GET", "personFields":
                return _CONSENT_FIELD
            case "GET", "persons":
                return self.persons[int(key)]
            case "GET", "organizations":
                return {"id": int(key), "name": f"Construções {key}"}
            case "GET", "activities":
                return self.activities[int(key)]
            case "PATCH", "activities":
                return {**self.activities[int(key)], **body}
            case "POST", "activities":
                # Ids are random, because each worker has a copy of this object.
                id_, person_id = uuid4().int >> 66, body["participants"][0]["person_id"]
                self.activities[id_] = {**body, "id": id_, "person_id": person_id, "add_time": LONG_AGO}
                return self.activities[id_]
        raise LookupError(f"No answer is prepared for {method} {collection}")


def _envelope(data: object, **more: object) -> bytes:
    return json.dumps({"success": True, "data": data, "additional_data": more}).encode()
