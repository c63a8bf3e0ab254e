"""What every stand-in shares: a server, routing, a request log, injected faults and queued webhooks."""

import re
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal, Self, TypeVar
from urllib.parse import urlsplit

from infinito.runtime.clock import Clock
from infinito_tools.sandbox.loopback import LoopbackServer, Request, Response, text_response

Fault = Literal["throttle", "error", "lost_reply", "lost_evidence"]
Record = dict[str, Any]
Endpoint = TypeVar("Endpoint", bound=Callable[..., Any])

KEPT_REQUESTS = 50_000


class Refusal(Exception):
    """Ends a request early, with this answer."""

    def __init__(self, response: Response) -> None:
        super().__init__(response.status, response.text)
        self.response = response


@dataclass(frozen=True)
class Message:
    """A message that left for a real person."""

    channel: Literal["email", "whatsapp"]
    to: str
    sender: str
    at: datetime
    text: str | None
    subject: str | None = None
    html: str | None = None
    headers: dict[str, str] = field(default_factory=dict)
    provider_id: str = ""
    tags: dict[str, Any] = field(default_factory=dict)  # SES's tags, or Chatwoot's content attributes


@dataclass(frozen=True)
class Webhook:
    url: str
    body: bytes
    headers: dict[str, str] = field(default_factory=dict)

    @property
    def request(self) -> Request:
        parts = urlsplit(self.url)
        target = f"{parts.path}?{parts.query}" if parts.query else parts.path
        return Request("POST", target, {"content-type": "application/json", **self.headers}, self.body)

    @property
    def json(self) -> Any:
        return self.request.json


@dataclass(frozen=True)
class Exchange:
    method: str
    path: str
    query: Mapping[str, str]
    headers: Mapping[str, str]
    json: Any
    at: datetime
    status: int | None  # None: the reply was lost
    tokens: int = 0


@dataclass(frozen=True)
class Route:
    name: str
    pattern: re.Pattern[str]
    endpoint: Callable[..., Any]
    tokens: int


class Routes:
    """`{id}` matches digits and is passed as an int; any other `{name}` matches one path segment."""

    def __init__(self) -> None:
        self._routes: list[Route] = []

    def __call__(self, name: str, *, tokens: int = 0) -> Callable[[Endpoint], Endpoint]:
        pattern = re.sub(r"\{\w+\}", lambda part: r"(\d{1,18})" if part[0] == "{id}" else "([^/]+)", name)

        def register(endpoint: Endpoint) -> Endpoint:
            self._routes.append(Route(name, re.compile(pattern), endpoint, tokens))
            return endpoint

        return register

    def find(self, method: str, path: str) -> tuple[Route, list[Any]] | None:
        for route in self._routes:
            if found := route.pattern.fullmatch(f"{method} {path}"):
                names = re.findall(r"\{(\w+)\}", route.name)
                return route, [int(v) if n == "id" else v for n, v in zip(names, found.groups(), strict=True)]
        return None


@dataclass
class _Injection:
    outcome: Fault | Response
    times: int
    on: str | None


class StandIn:
    """Serves inside `with`. Its Python controls work with or without the server, from any thread."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.lock = threading.RLock()
        self.requests: list[Exchange] = []
        self.webhooks: list[Webhook] = []
        # Runs outside the lock before each request is handled: a place to force a race or a delay.
        self.before_request: Callable[[Request], object] = lambda request: None
        self._injections: list[_Injection] = []
        self._server: LoopbackServer | None = None
        self._wished_port = 0

    def __enter__(self) -> Self:
        try:
            self._server = LoopbackServer(self.answer, self._wished_port)
        except OSError:
            self._server = LoopbackServer(self.answer)
        return self

    def __exit__(self, *exception: object) -> None:
        if self._server is not None:
            self._server.stop()

    @property
    def url(self) -> str:
        if self._server is None:
            raise RuntimeError("A stand-in has an address only inside `with`")
        return self._server.url

    def fail(self, outcome: Fault | Response, times: int = 1, *, on: str | None = None) -> None:
        """Spoil the next message sends or writes; with `on`, the requests whose "METHOD target" it finds.

        A `Response` is given as it is, and nothing is done.
        """
        with self.lock:
            if times > 0:
                self._injections.append(_Injection(outcome, times, on))

    def recover(self) -> None:
        with self.lock:
            self._injections.clear()

    def take_webhooks(self) -> list[Webhook]:
        with self.lock:
            taken, self.webhooks = self.webhooks, []
            return taken

    def dump(self) -> Record:
        """What must outlive a restart, as JSON values."""
        return {}

    def load(self, state: Record) -> None:
        """The inverse of `dump`."""

    def answer(self, request: Request) -> Response | None:
        self.before_request(request)
        with self.lock:
            spent_before = self.tokens_spent
            response = self._answer_or_fail(request)
            if len(self.requests) >= 2 * KEPT_REQUESTS:
                del self.requests[:KEPT_REQUESTS]
            self.requests.append(
                Exchange(
                    request.method,
                    request.path,
                    request.query,
                    request.headers,
                    request.json if request.body else None,
                    self.clock.now(),
                    response.status if response else None,
                    self.tokens_spent - spent_before,
                )
            )
            return response

    @property
    def tokens_spent(self) -> int:
        return 0

    def _answer_or_fail(self, request: Request) -> Response | None:
        outcome = self._next_injection(request)
        if isinstance(outcome, Response):
            return outcome
        if outcome == "throttle":
            return self._throttled()
        if outcome == "error":
            return self._failed()
        reported = len(self._reports())
        try:
            response = self._handle(request)
        except Refusal as refusal:
            response = refusal.response
        if outcome == "lost_evidence":
            del self._reports()[reported:]
        return None if outcome else response

    def _reports(self) -> list[Any]:
        """Return the list of what waits to be reported to the product."""
        return self.webhooks

    def _next_injection(self, request: Request) -> Fault | Response | None:
        for injection in self._injections:
            line = f"{request.method} {request.target}"
            if re.search(injection.on, line) if injection.on is not None else self._is_write(request):
                injection.times -= 1
                if not injection.times:
                    self._injections.remove(injection)
                return injection.outcome
        return None

    def _handle(self, request: Request) -> Response:
        raise NotImplementedError

    def _is_write(self, request: Request) -> bool:
        return request.method != "GET"

    def _throttled(self) -> Response:
        return text_response("Too many requests", 429)

    def _failed(self) -> Response:
        return text_response("Internal Server Error", 500)


def utc_seconds(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z")


def utc_milliseconds(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
