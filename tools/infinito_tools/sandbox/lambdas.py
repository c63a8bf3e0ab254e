"""Runs the manifest's Lambdas in this process, each wired once, as one warm container would be."""

import importlib
import json
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from functions.manifest import Function, Resources, Service, settings_for
from infinito.providers.articles.web import Web
from infinito.runtime.clock import Clock
from infinito.runtime.entry import Event
from infinito.runtime.settings import Settings
from infinito_tools.sandbox.account import ACCOUNT_ID, REGION
from infinito_tools.sandbox.recording import Recording

MAX_PAYLOAD_BYTES = 6 * 1024 * 1024


@dataclass
class Context:
    function_name: str
    memory_limit_in_mb: int
    deadline: float
    aws_request_id: str = field(default_factory=lambda: str(uuid4()))

    @property
    def invoked_function_arn(self) -> str:
        return f"arn:aws:lambda:{REGION}:{ACCOUNT_ID}:function:{self.function_name}"

    def get_remaining_time_in_millis(self) -> int:
        return max(0, int((self.deadline - time.monotonic()) * 1000))


def import_handler(name: str) -> Any:
    return importlib.import_module(f"functions.{name}")


class Lambdas:
    def __init__(
        self,
        functions: Iterable[Function],
        resources: Mapping[Service, Resources],
        clock: Clock,
        recording: Recording,
        web: Web,
        load: Callable[[str], Any] = import_handler,
    ) -> None:
        self.functions = {function.name: function for function in functions}
        self._resources = resources
        self._clock = clock
        self._recording = recording
        self._web = web
        self._load = load
        self._warm: dict[str, tuple[Any, object]] = {}
        # Powertools' resolver is not thread-safe, and the console calls the wallet: one lock a service.
        self._locks = {function.service: threading.Lock() for function in self.functions.values()}

    def settings(self, name: str) -> dict[str, Any]:
        return settings_for(self.functions[name], self._resources[self.functions[name].service])

    def warm(self, name: str) -> tuple[Any, Any]:
        """The handler's module, and what its `wire` built."""
        if name not in self._warm:
            module = self._load(name)
            deps = module.wire(Settings(**self.settings(name)), self._clock)
            if hasattr(deps, "web"):
                deps.web = self._web  # articles are the one thing whose address no secret gives
            self._warm[name] = module, deps
        return self._warm[name]

    def invoke(self, name: str, event: Event) -> object:
        """The handler's result as Lambda would serialize it, or the exception that escaped from it."""
        function = self.functions[name]
        with self._locks[function.service], self._recording.invocation(name):
            try:
                module, deps = self.warm(name)
                context = Context(name, function.memory_mb, time.monotonic() + function.timeout_seconds)
                result = json.dumps(module.handle(event, context, deps))
                if len(result) > MAX_PAYLOAD_BYTES:
                    raise ValueError("The response is larger than Lambda's 6 MB")
                return json.loads(result)
            except Exception as error:
                self._recording.add_line(traceback.format_exc(), is_error=True)
                return error

    def cool_down(self) -> None:
        """The next invocations are cold starts, which read their secrets afresh."""
        self._warm.clear()
