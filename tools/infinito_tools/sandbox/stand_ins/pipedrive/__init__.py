"""A Pipedrive account: its API over HTTP, and what salespeople do to it as Python methods."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from infinito.runtime.clock import Clock
from infinito_tools.sandbox.loopback import Request, Response, json_response
from infinito_tools.sandbox.stand_ins.base import Record, StandIn
from infinito_tools.sandbox.stand_ins.pipedrive import api_v1, api_v2, defaults
from infinito_tools.sandbox.stand_ins.pipedrive.account import FIRST_IDS, Account, Change
from infinito_tools.sandbox.stand_ins.pipedrive.answers import Rejected
from infinito_tools.sandbox.stand_ins.pipedrive.budget import Budget
from infinito_tools.sandbox.stand_ins.pipedrive.deals import DealEdit, put_deal
from infinito_tools.sandbox.stand_ins.pipedrive.events import webhooks_for
from infinito_tools.sandbox.stand_ins.pipedrive.people import People, PersonEdit, describe_activity
from infinito_tools.sandbox.stand_ins.pipedrive.table import Table

LONGEST_HAND_MADE_LIST = 100
_SETTINGS = ("users", "person_fields", "activity_types", "filters", "subscriptions")


class Pipedrive(StandIn):
    token = "pipedrive-sandbox-token"

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock)
        self.account = Account(clock, self._announce)
        self.budget = Budget()
        self.null_for_empty_lists = False  # v1 always does this; whether v2 can is unconfirmed
        self._people = People(self.account)
        self._serving = self._importing = False

    @property
    def tokens_spent(self) -> int:
        return self.budget.by_operation.total()

    def put_people(self, people: Iterable[Mapping[str, Any] | PersonEdit]) -> None:
        """Create or edit people. One bad entry refuses them all.

        The new people of a long list count as an import, which fires no webhooks.
        """
        edits = [PersonEdit.model_validate(person) for person in people]
        with self.lock:
            for edit in edits:
                is_new = edit.id not in self.account.tables["person"].rows
                self._importing = is_new and len(edits) > LONGEST_HAND_MADE_LIST
                self._people.put(edit)
            self._importing = False

    def put_person(self, id: int, **fields: object) -> None:
        self.put_people([{"id": id, **fields}])

    def put_deals(self, deals: Iterable[Mapping[str, Any] | DealEdit]) -> None:
        """Create or edit deals. One bad entry refuses them all."""
        edits = [DealEdit.model_validate(deal) for deal in deals]
        with self.lock:
            for edit in edits:
                put_deal(self.account, edit)

    def person(self, id_: int) -> Record:
        """Raises KeyError for an id that never existed."""
        with self.lock:
            return self._people.describe(id_)

    def edit_person(self, id_: int, **record_values: object) -> None:
        """Set REST fields unchecked, for records odder than `put_person` can make."""
        with self.lock:
            self.account.update("person", id_, record_values)

    def delete_person(self, id_: int) -> None:
        with self.lock:
            self.account.delete("person", id_)

    def merge(self, removed_id: int, survivor_id: int) -> None:
        with self.lock:
            self.account.merge(removed_id, survivor_id)

    def add_activity(self, person_id: int, type: str, due_date: date | str, **values: object) -> int:
        """A hand-made activity. `type` is a channel or an activity type's key."""
        with self.lock:
            activity = {
                "subject": "Contato",
                "type": defaults.ACTIVITY_TYPES.get(type, type),
                "person_id": person_id,
                "owner_id": self.account.tables["person"].rows[person_id]["owner_id"],
                "creator_user_id": defaults.OWNER_ID,
                "due_date": str(due_date),
            }
            return int(self.account.create("activity", activity | values)["id"])

    def edit_activity(self, id_: int, *, deleted: bool = False, **values: object) -> Record:
        changes = {key: str(value) if isinstance(value, date) else value for key, value in values.items()}
        with self.lock:
            edited = self.account.update("activity", id_, changes | ({"is_deleted": True} if deleted else {}))
            return describe_activity(edited)

    def activities(self, person_id: int | None = None) -> list[Record]:
        """Live activities as the REST API stores them, oldest first."""
        with self.lock:
            table = self.account.tables["activity"]
            if person_id is not None:
                return table.of_person(person_id)
            return [activity for activity in table.rows.values() if not activity["is_deleted"]]

    def add_filter(self, name: str, conditions: Sequence[tuple[str, str, object]]) -> int:
        """A people filter from (field key, operator, value) triples, all of which must hold."""
        with self.lock:
            ids = {field["key"]: field["id"] for field in self.account.person_fields}
            every = [
                {"object": "person", "field_id": str(ids[key]), "operator": operator, "value": value}
                for key, operator, value in conditions
            ]
            groups = [{"glue": "and", "conditions": every}, {"glue": "or", "conditions": []}]
            body = api_v1.FilterBody(
                name=name, type="people", conditions={"glue": "and", "conditions": groups}
            )
            return int(api_v1.save_filter(self.account, body)["id"])

    def subscribe(self, url: str, password: str | None = None, *, entity: str = "*") -> None:
        """Queue a webhook to `url` for every change from now on."""
        body = {"name": "infinito", "subscription_url": url, "event_action": "*", "event_object": entity}
        credentials = {"http_auth_user": "infinito", "http_auth_password": password} if password else {}
        with self.lock:
            api_v1.subscribe(self.account, api_v1.WebhookBody.model_validate(body | credentials))

    def dump(self) -> Record:
        with self.lock:
            return {
                "tables": {
                    entity: list(table.rows.values()) for entity, table in self.account.tables.items()
                },
                "tokens": [self.budget.by_day, self.budget.by_operation],
                **{name: getattr(self.account, name) for name in _SETTINGS},
            }

    def load(self, state: Record) -> None:
        with self.lock:
            self.account.tables = {
                name: Table(FIRST_IDS[name], rows) for name, rows in state["tables"].items()
            }
            self.budget.by_day, self.budget.by_operation = (Counter(counts) for counts in state["tokens"])
            for name in _SETTINGS:
                setattr(self.account, name, state[name])
            self._people = People(self.account)

    def _announce(self, change: Change) -> None:
        if self.account.subscriptions and not self._importing:
            self.webhooks += webhooks_for(self.account, change, self.clock.now(), through_api=self._serving)

    def _handle(self, request: Request) -> Response:
        if request.headers.get("x-api-token") != self.token:
            return json_response({"success": False, "error": "unauthorized access", "errorCode": 401}, 401)
        self._serving = True
        try:
            response = self._route(request)
        except Rejected as rejection:
            response = rejection.render(request)
        finally:
            self._serving = False
        response.headers |= self.budget.headers(self.clock.now())
        return response

    def _route(self, request: Request) -> Response:
        api = api_v2 if request.path.startswith("/api/v2/") else api_v1
        found = api.routes.find(request.method, request.path)
        if found is None:
            if api.routes.find("GET", request.path):
                raise Rejected("Method not allowed", 405)
            raise Rejected("Unknown method", 404)
        route, arguments = found
        purpose = next((f"?{name}" for name in ("updated_since", "person_id") if name in request.query), "")
        operation = route.name + purpose
        self.budget.charge(operation, route.tokens, self.clock.now())
        response: Response = route.endpoint(self.account, request, *arguments)
        if self.null_for_empty_lists and response.json()["data"] == []:
            return json_response({"success": True, "data": None, "additional_data": None})
        return response

    def _throttled(self) -> Response:
        response = json_response({"success": False, "error": "request over limit", "errorCode": 429}, 429)
        response.headers |= self.budget.headers(self.clock.now()) | {"x-ratelimit-remaining": "0"}
        return response

    def _failed(self) -> Response:
        return json_response({"success": False, "error": "Internal server error"}, 500)
