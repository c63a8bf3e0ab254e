"""Make scenarios behind custom webhooks: they queue, and only later send, complete and call back."""

import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from secrets import token_hex
from urllib.parse import urlsplit

from pydantic import TypeAdapter

from infinito.runtime.clock import Clock
from infinito_tools.sandbox.loopback import Request, Response, text_response
from infinito_tools.sandbox.stand_ins.base import Record, StandIn, Webhook
from infinito_tools.sandbox.stand_ins.chatwoot import Chatwoot
from infinito_tools.sandbox.stand_ins.pipedrive import Pipedrive

MAX_BODY_BYTES = 5 * 1024 * 1024


@dataclass
class Scenario:
    inbox_id: int
    api_key: str | None = None
    active: bool = True  # one that is off still answers "Accepted", and its queue grows
    deleted: bool = False
    queue_limit: int = 667
    queue: deque[Record] = field(default_factory=deque)


_SCENARIOS = TypeAdapter(dict[str, Scenario])


class Make(StandIn):
    def __init__(self, clock: Clock, pipedrive: Pipedrive, chatwoot: Chatwoot) -> None:
        super().__init__(clock)
        self.callback_url = "http://127.0.0.1/webhook/nutricao-cadencia"
        self.scenarios: dict[str, Scenario] = {}  # by the hook's path
        self._pipedrive = pipedrive
        self._chatwoot = chatwoot

    def add_scenario(self, inbox_id: int = 1, *, api_key: str | None = None) -> str:
        """Returns the hook's URL."""
        path = f"/{token_hex(16)}"
        with self.lock:
            self.scenarios[path] = Scenario(inbox_id, api_key)
        return self.url + path

    def scenario(self, hook_url: str) -> Scenario:
        return self.scenarios[hook_url.removeprefix(self.url)]

    def run(self) -> int:
        """Work through the queues, and return the number of runs. An error switches a scenario off."""
        runs = 0
        with self.lock:
            for scenario in self.scenarios.values():
                while scenario.active and scenario.queue:
                    runs += 1
                    try:
                        self._run_once(scenario, scenario.queue.popleft())
                    except (LookupError, ValueError, TypeError):
                        scenario.active = False
        return runs

    def dump(self) -> Record:
        with self.lock:
            return {
                "port": urlsplit(self.url).port,
                "scenarios": _SCENARIOS.dump_python(self.scenarios, mode="json"),
            }

    def load(self, state: Record) -> None:
        # Senders hold the hooks' URLs, so the port is part of the state.
        self._wished_port, self.scenarios = state["port"], _SCENARIOS.validate_python(state["scenarios"])

    def _run_once(self, scenario: Scenario, payload: Record) -> None:
        parsed = payload | _embedded_document(payload)
        activity_id, person_id, messages = int(payload["idatividade"]), int(parsed["id"]), parsed["messages"]
        phone = parsed.get("phone") or self._pipedrive.person(person_id)["phone"]
        if not phone:
            raise LookupError("phone")
        for text in [messages] if isinstance(messages, str) else messages:
            if not isinstance(text, str):
                raise TypeError("messages")
            self._chatwoot.send_as_agent(phone, text, scenario.inbox_id)
        self._pipedrive.edit_activity(activity_id, done=True)
        if payload.get("tag") == "nutricao":
            callback = {"activity_id": str(activity_id), "person_id": str(person_id), "canal": "whatsapp"}
            self.webhooks.append(Webhook(self.callback_url, json.dumps(callback).encode()))

    def _handle(self, request: Request) -> Response:
        scenario = self.scenarios.get(request.path)
        if scenario is None or scenario.deleted:
            return text_response("There is no scenario listening for this webhook.", 410)
        if scenario.api_key and request.headers.get("x-make-apikey") != scenario.api_key:
            return text_response("Unauthorized", 401)
        if len(request.body) > MAX_BODY_BYTES:
            return text_response("Request entity too large", 413)
        if not isinstance(request.json, dict):
            return text_response("Bad request", 400)
        if len(scenario.queue) >= scenario.queue_limit:
            return text_response("Queue is full", 400)
        scenario.queue.append(request.json)
        return text_response("Accepted")


def _embedded_document(payload: Record) -> Record:
    """The scenario parses one JSON text for `id` and `messages`. Which field holds it is unconfirmed."""
    for value in payload.values():
        with suppress(ValueError, TypeError):
            if isinstance(document := json.loads(value), dict) and "messages" in document:
                return document
    return {}
