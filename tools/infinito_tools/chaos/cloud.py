"""The rest of AWS, and the network: schedules, queues, webhooks and requests become invocations."""

import json
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from functools import partial
from random import Random
from typing import Any, Literal

from functions.manifest import FUNCTIONS, Function
from infinito_tools.chaos.fleet import Fleet
from infinito_tools.sandbox import gateway
from infinito_tools.sandbox.host import Sandbox
from infinito_tools.sandbox.loopback import Request, Response
from infinito_tools.sandbox.queues import sqs_event
from infinito_tools.sandbox.schedules import fires
from infinito_tools.sandbox.stand_ins import Webhook
from infinito_tools.sandbox.stand_ins.pipedrive.events import next_attempt

CONCURRENCY = 6
Mishap = Literal["lost", "repeated", "reordered"]
Accepted = Callable[[], None]
_CONSUMERS = {queue: function for function in FUNCTIONS for queue in function.consumes}


class Cloud:
    def __init__(self, sandbox: Sandbox, fleet: Fleet, injected: Counter[str], seed: int) -> None:
        # What befalls the next messages of a queue, or the next webhooks of a provider.
        self.mishaps: dict[str, deque[Mishap]] = defaultdict(deque)
        self.awaited_bodies: dict[str, Accepted] = {}
        self.is_down = False
        self._sandbox, self._fleet, self._injected = sandbox, fleet, injected
        self._random = Random(seed)
        self._gateway = gateway.Gateway(FUNCTIONS)
        self._waiting: deque[Callable[[], None]] = deque()
        self._webhook_retries: list[tuple[datetime, Webhook]] = []
        fleet.aws = {
            "sqs.SendMessageBatch": self._send_batch,
            "events.PutEvents": sandbox.bus.put_events,
            **sandbox.buckets.operations,
        }

    def begin_tick(self, tick: datetime) -> None:
        queues, now = self._sandbox.queues, self._sandbox.clock.now()
        queues.release(*queues.held)
        queues.reveal()
        retries, self._webhook_retries = self._webhook_retries, []
        for due, webhook in retries:
            if due <= now:
                self.post("pipedrive", webhook)
            else:
                self._webhook_retries.append((due, webhook))
        for function in FUNCTIONS:
            if function.schedule and fires(function.schedule, tick) and not self.is_down:
                self.fire(function.name)

    def fire(self, name: str, retries: int = 2) -> None:
        """A scheduled invocation, which Lambda tries again when it fails."""

        def then(result: object) -> None:
            if isinstance(result, Exception) and retries:
                self.fire(name, retries - 1)

        self._waiting.append(partial(self._fleet.invoke, name, {}, then))

    def request(
        self,
        method: str,
        target: str,
        body: object = None,
        *,
        key: str | None = None,
        accepted: Accepted = lambda: None,
        gives_up_on: Collection[int] = (),
    ) -> None:
        """Make a request at once, and again for as long as the answer is a 5xx that is not given up on."""
        headers = {"content-type": "application/json"} | ({"authorization": f"Bearer {key}"} if key else {})
        request = Request(method, target, headers, b"" if body is None else json.dumps(body).encode())

        def then(response: Response, retries: int = 20) -> None:
            if response.ok:
                accepted()
            elif response.status in gives_up_on:
                return
            elif response.status >= 500 and retries:
                self._http(request, partial(then, retries=retries - 1))
            else:
                self._fleet.errors[f"{method} {target} answered {response.status}: {response.text}"] += 1

        self._http(request, then)

    def post(self, provider: str, webhook: Webhook, accepted: Accepted = lambda: None) -> None:
        """Only Pipedrive sends a webhook again."""

        def then(response: Response) -> None:
            if response.ok:
                accepted()
            elif provider == "pipedrive" and (retry := next_attempt(webhook, self._sandbox.clock.now())):
                self._webhook_retries.append(retry)

        if not self.is_down:
            self._carry("webhook", provider, partial(self._http, webhook.request, then), self._waiting)

    def start_work(self) -> None:
        """Start invocations until the workers are all busy, or nothing waits."""
        self._collect()
        queues = self._sandbox.queues
        while len(self._fleet.busy) < CONCURRENCY and not self.is_down:
            sources = [
                name for name, visible in queues.visible.items() if visible and name not in queues.held
            ]
            # Webhooks are the most numerous, and would otherwise trail far behind what they announce.
            sources += ["", "", ""] if self._waiting else []
            if not sources:
                return
            if queue := self._random.choice(sources):
                self._deliver(queue, _CONSUMERS[queue])
            else:
                self._waiting.popleft()()

    def _collect(self) -> None:
        outside = self._sandbox.outside
        outside.make.run()
        for provider in ("pipedrive", "chatwoot", "make"):
            for webhook in outside.by_name[provider].take_webhooks():
                self.post(provider, webhook)
        for event in outside.ses.take_events():
            self._send(
                "ses_events" if event.configuration_set == "nurture" else "wallet_ses_events", event.body
            )

    def _http(self, request: Request, then: Callable[[Response], None]) -> None:
        match = self._gateway.match(request)
        assert match is not None
        event = gateway.http_event(request, match, "chaos.example.com", self._sandbox.clock.now())
        self._fleet.invoke(match.function.name, event, lambda result: then(gateway.http_response(result)))

    def _deliver(self, queue: str, consumer: Function) -> None:
        queues = self._sandbox.queues
        batch = queues.receive(queue)

        def then(result: object) -> None:
            queues.finish(batch, consumer, result)
            for message in batch:
                if message.body in self.awaited_bodies and message not in queues.hidden:
                    self.awaited_bodies.pop(message.body)()

        self._fleet.invoke(consumer.name, sqs_event(batch), then)

    def _send_batch(self, params: Mapping[str, Any]) -> dict[str, Any]:
        for entry in params["Entries"]:
            self._send(params["QueueUrl"].rpartition("/")[2], entry["MessageBody"])
        return {"Successful": [{"Id": entry["Id"]} for entry in params["Entries"]]}

    def _send(self, queue: str, body: str) -> None:
        queues = self._sandbox.queues
        queues.send(queue, body)
        self._carry("queue message", queue, queues.visible[queue].pop(), queues.visible[queue])

    def _carry(self, what: str, source: str, item: Any, line: deque[Any]) -> None:
        mishap = self.mishaps[source].popleft() if self.mishaps[source] else None
        if mishap:
            self._injected[f"{what} {mishap}"] += 1
        if mishap == "reordered":
            line.appendleft(item)
        elif mishap != "lost":
            line.extend([item, item] if mishap == "repeated" else [item])
