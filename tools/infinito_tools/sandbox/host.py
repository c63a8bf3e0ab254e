"""The whole system in one process. It plays AWS: requests, queue messages and schedules become events."""

import threading
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from datetime import datetime, timedelta
from json import dumps
from pathlib import Path
from typing import Any, Literal, Self

from functions.manifest import FUNCTIONS, Function, Resources, Service
from infinito.runtime.clock import SystemClock
from infinito.runtime.entry import Event
from infinito_tools.sandbox import controls, databases, deployment, gateway
from infinito_tools.sandbox.account import local_account, read_secret
from infinito_tools.sandbox.buckets import Buckets
from infinito_tools.sandbox.bus import Bus
from infinito_tools.sandbox.clock import ManualClock
from infinito_tools.sandbox.lambdas import Lambdas, import_handler
from infinito_tools.sandbox.loopback import LoopbackServer, Request, Response
from infinito_tools.sandbox.outside import Outside
from infinito_tools.sandbox.postgres import postgres as start_postgres
from infinito_tools.sandbox.queues import Queues, sqs_event
from infinito_tools.sandbox.recording import Recording
from infinito_tools.sandbox.schedules import TICK, ZONE, fires, ticks
from infinito_tools.sandbox.state import (
    CLOCK_NAME,
    FILE_NAME,
    SandboxError,
    ServiceState,
    State,
    read_clock,
    read_state,
    sole_use_of,
    write_private,
)

LOG_FILE_NAME = "lambdas.log"
MAX_ROUNDS = 1_000
SAVE_SECONDS = 10


class Sandbox:
    """Serves inside `with`. It takes over boto3, so a process runs one at a time."""

    def __init__(
        self,
        *,
        now: datetime | None = None,
        data: Path | None = None,
        port: int = 0,
        postgres: Mapping[str, Any] | None = None,
        model: Literal["stand_in"] | tuple[str, str] | None = None,
        configure: bool = True,
        functions: Iterable[Function] = FUNCTIONS,
        load: Callable[[str], Any] = import_handler,
        snapshot: State | None = None,
    ) -> None:
        """`postgres` is psycopg2's keywords for a server to borrow, and `model` a URL and a key.

        Without `configure` it stays as a deploy leaves it: no policy, senders or webhooks.
        With a `snapshot` taken on the same server, it starts as a copy of that.
        """
        self._data, self._port, self._admin, self._model = data, port, postgres, model
        self._configure, self._functions, self._load = configure, tuple(functions), load
        self._is_copy = self._roles_are_shared = snapshot is not None
        saved = read_state(data) if data else snapshot
        self.is_new = saved is None or not saved.is_configured
        self._state = saved or State(now=now or SystemClock().now().replace(microsecond=0))
        # What was sent stays sent, so a kept clock moves forwards only.
        reached = max(self._state.now, (data and saved and read_clock(data)) or self._state.now)
        self.clock = ManualClock(max(reached, now or reached))
        # What the databases saw and the stand-ins did not, if the last run was killed.
        self.unsaved_span = (self._state.now, reached) if reached > self._state.now else None
        self._saved_at = time.monotonic()
        self.outside = Outside(self.clock)
        self.pipedrive, self.chatwoot = self.outside.pipedrive, self.outside.chatwoot
        self.make, self.model, self.ses = self.outside.make, self.outside.model, self.outside.ses
        self.blog, self.messages = self.outside.blog, self.outside.messages
        self.queues = Queues(self.clock)
        self.buckets = Buckets()
        self.bus = Bus()
        self.facts = self.bus.facts
        self.resources: dict[Service, Resources] = {}
        self._gateway = gateway.Gateway(self._functions)
        self._turn = threading.RLock()
        self._answering: Service | None = None
        self._stopping = False
        self._has_changed = False

    def __enter__(self) -> Self:
        with ExitStack() as stack, self._turn:
            self._start(stack)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stopping = True  # ends a long advance after the invocation in hand
        with self._turn, self._stack:
            self.save()

    @property
    def operator_key(self) -> str:
        return self._state.services["nurture"].first_keys["operator_key"]

    @property
    def callback_secret(self) -> str:
        return self._state.services["nurture"].first_keys["callback_secret"]

    @property
    def webhook_secret(self) -> str:
        return self._state.services["nurture"].first_keys["webhook_secret"]

    @property
    def wallet_admin_key(self) -> str:
        return self._state.services["wallet"].first_keys["wallet_admin_key"]

    def database_options(self, service: Service = "nurture") -> dict[str, Any]:
        """psycopg2's keywords for looking into a service's database."""
        return {**(self._admin or {}), "dbname": self._state.services[service].database}

    def rows(self, sql: str, service: Service = "nurture", /, **params: object) -> list[dict[str, Any]]:
        """Run one statement, with `%(name)s` parameters, on a service's database."""
        return databases.query(self.database_options(service), sql, params)

    def request(
        self,
        method: str,
        target: str,
        json: object = None,
        *,
        key: str | None = None,
        body: bytes = b"",
        headers: Mapping[str, str] | None = None,
    ) -> Response:
        """What the same request over HTTP would get. `key` is sent as a bearer token."""
        sent = {"authorization": f"Bearer {key}"} if key else {}
        if json is not None:
            body, sent["content-type"] = dumps(json, default=str).encode(), "application/json"
        sent |= {name.lower(): value for name, value in (headers or {}).items()}
        return self.answer(Request(method, target.removeprefix(self.url), sent, body))

    def api(self, method: str, target: str, json: object = None, *, key: str | None = None) -> Any:
        """The JSON of a request that must succeed, by default with its service's first key."""
        if key is None and target.startswith(("/api/", "/wallet/")):
            key = self.operator_key if target.startswith("/api/") else self.wallet_admin_key
        response = self.request(method, target, json, key=key)
        if not response.ok:
            cause = (
                f"\n{self.recording.errors[-1].text}"
                if response.status >= 500 and self.recording.errors
                else ""
            )
            raise SandboxError(f"{method} {target} answered {response.status}: {response.text}{cause}")
        return response.json() if response.body else None

    def answer(self, request: Request) -> Response:
        match = self._gateway.match(request)
        if self._answering == "nurture" and request.path.startswith("/wallet/"):
            # The console is calling the wallet, in a turn that cannot end before this is answered.
            return self._through_gateway(request)
        with self._turn:
            if self._stopping:
                return gateway.gateway_error(503, "Service Unavailable")
            self._has_changed |= request.method not in ("GET", "HEAD")
            self.settle()
            if request.path.startswith(controls.PREFIX):
                response = controls.answer(self, request)
            else:
                self._answering = match.function.service if match else None
                try:
                    response = self._through_gateway(request)
                finally:
                    self._answering = None
            self.settle()
            return response

    def advance(self, until: datetime | timedelta | str, step: timedelta = TICK) -> None:
        """Fire the schedules up to a time, settling after each. With a longer step, ticks are missed."""
        with self._turn:
            if isinstance(until, str):
                until = datetime.fromisoformat(until)
            end = self.clock.now() + until if isinstance(until, timedelta) else until
            end = end if end.tzinfo else end.replace(tzinfo=ZONE)
            if end < self.clock.now():
                raise SandboxError("The clock moves forwards only.")
            self._has_changed = True
            self.settle()
            for tick in ticks(self.clock.now(), end, step):
                if self._stopping:
                    return
                self._move_clock(tick)
                self.settle()
                for function in self._functions:
                    if function.schedule and fires(function.schedule, tick):
                        self.lambdas.invoke(function.name, {})
                        self.settle()
            self._move_clock(end)
            self.settle()

    def invoke(self, name: str, event: Event | None = None) -> Any:
        """Run one Lambda and nothing else. An exception that escapes from it is raised."""
        with self._turn:
            result = self.lambdas.invoke(name, event or {})
        if isinstance(result, Exception):
            raise result
        return result

    def deliver(self, queue: str) -> bool:
        """Give a queue's consumer what it holds now, held or not. Returns whether there was anything."""
        (consumer,) = (function for function in self._functions if queue in function.consumes)
        with self._turn:
            waiting = total = len(self.queues.visible[queue])
            while waiting > 0 and not self._stopping and (batch := self.queues.receive(queue)):
                self.queues.finish(batch, consumer, self.lambdas.invoke(consumer.name, sqs_event(batch)))
                waiting -= len(batch)
        return waiting < total

    def settle(self) -> None:
        """Deliver webhooks and SES events and drain the queues, until nothing more is due now."""
        with self._turn:
            self.queues.reveal()
            for _ in range(MAX_ROUNDS):
                called_back = self.outside.call_back(self._through_gateway)
                self._queue_ses_events()
                if not self._drain_queues() and not called_back:
                    return
            raise SandboxError(
                f"The handlers were still making work for each other after {MAX_ROUNDS} rounds."
            )

    def save(self, *, if_changed: bool = False) -> None:
        if self._data is None or (if_changed and not self._has_changed):
            return
        with self._turn:
            self._has_changed, self._saved_at = False, time.monotonic()
            write_private(self._data / FILE_NAME, self._current_state().model_dump_json())

    def take_snapshot(self) -> State:
        """A copy that outlives this sandbox, for others to start from. `databases.drop` disposes of it."""
        with self._turn:
            self.lambdas.cool_down()
            self._roles_are_shared = True
            return databases.copy_of(self._admin or {}, self._current_state())

    def _move_clock(self, to: datetime) -> None:
        if self._data:
            if time.monotonic() - self._saved_at > SAVE_SECONDS:  # a long move lets no other thread save
                self.save()
                self._has_changed = True
            write_private(self._data / CLOCK_NAME, to.isoformat())
        self.clock.set(to)

    def _current_state(self) -> State:
        state = self._state
        state.now, state.url, state.stand_ins = self.clock.now(), self.url, self.outside.dump()
        state.messages, state.facts = self.messages, self.facts
        state.queued, state.dead_letters = self.queues.pending(), self.queues.dead_letters
        state.objects = self.buckets.objects
        return state

    def _start(self, stack: ExitStack) -> None:
        try:
            server = LoopbackServer(self.answer, self._port)
        except OSError as error:
            raise SandboxError(f"Port {self._port} cannot be used: {error.strerror}.") from None
        stack.callback(server.stop)
        self.url = server.url
        log_file = None
        if self._data:
            stack.enter_context(sole_use_of(self._data))
            log_file = stack.enter_context((self._data / LOG_FILE_NAME).open("a", encoding="utf-8"))
        self.recording = Recording(log_file)
        stack.enter_context(self.recording.capturing_logs())
        self._admin = self._admin or stack.enter_context(start_postgres(self._data))
        if self._is_copy:
            self._state = databases.copy_of(self._admin, self._state)
        if self._data is None:
            stack.callback(self._drop_databases)
        operations = {
            "sqs.SendMessage": self.queues.send_message,
            "sqs.SendMessageBatch": self.queues.send_message_batch,
            "events.PutEvents": self.bus.put_events,
            **self.buckets.operations,
        }
        stack.enter_context(local_account(operations, self.recording))
        self._restore()
        self.outside.serve(stack)
        self._deploy(stack, self._admin)
        if self._data and not self._configure:
            self._state.is_configured = True  # by its user, so a later start must not do it again
        self.save()
        if self._configure and self.is_new:
            self._set_up()
        if "callback_secret" in self._state.services.get("nurture", ServiceState()).first_keys:
            self.make.callback_url = f"{self.url}/webhook/nutricao-cadencia?secret={self.callback_secret}"

    def _restore(self) -> None:
        if self._state.stand_ins:
            self.outside.load(self._state.stand_ins, self._state.messages)
            self.outside.move_to(self._state.url, self.url)
        self.facts += self._state.facts
        self.buckets.objects |= {name: dict(objects) for name, objects in self._state.objects.items()}
        self.queues.hidden += self._state.queued
        self.queues.dead_letters += self._state.dead_letters

    def _deploy(self, stack: ExitStack, admin: Mapping[str, Any]) -> None:
        model = (self.model.base_url, self.model.key) if self._model == "stand_in" else self._model
        for service in sorted({function.service for function in self._functions}):
            state = self._state.services.setdefault(service, ServiceState())
            self.resources[service] = deployment.create_resources(
                service,
                state,
                admin=admin,
                providers=deployment.credentials(self.outside, service, model),
                queues=self.queues.declared,
                public_url=self.url,
            )
        self.lambdas = Lambdas(
            self._functions, self.resources, self.clock, self.recording, self.blog.web, self._load
        )
        stack.callback(self.lambdas.cool_down)
        for function in self._functions:
            if function.runs_on_deploy and not self._is_copy:
                self.invoke(function.name)
                secret = self.resources[function.service].secrets["first_keys"]
                self._state.services[function.service].first_keys = read_secret(secret)

    def _drop_databases(self) -> None:
        databases.drop(self._admin or {}, self._state, with_roles=not self._roles_are_shared)

    def _set_up(self) -> None:
        if "nurture" in self.resources:
            deployment.configure_nurture(self.api, self.outside, self.url, self.webhook_secret)
        if "wallet" in self.resources:
            deployment.configure_wallet(self.api, self.outside, self.url)
        self._state.is_configured = True
        self.save()

    def _through_gateway(self, request: Request) -> Response:
        match = self._gateway.match(request)
        if match is None:
            return gateway.gateway_error(404, "Not Found")
        event = gateway.http_event(request, match, self.url.removeprefix("http://"), self.clock.now())
        return gateway.refusal(request, event) or gateway.http_response(
            self.lambdas.invoke(match.function.name, event)
        )

    def _queue_ses_events(self) -> None:
        for event in self.ses.take_events():
            for queue in self.queues.declared.values():
                if queue.receives_ses_events and queue.service == event.configuration_set:
                    self.queues.send(queue.name, event.body)

    def _drain_queues(self) -> bool:
        """What a delivery adds to its own queue waits for the next round."""
        delivered = False
        for queue in (queue for function in self._functions for queue in function.consumes):
            if self.queues.visible[queue] and queue not in self.queues.held:
                delivered |= self.deliver(queue)
        return delivered
