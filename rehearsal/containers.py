"""Lambda's side of the runtime API: one emulated process a function, which asks for its next event."""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any
from uuid import uuid4

from functions.manifest import WAKE_UP
from infinito.runtime.clock import Clock, SystemClock
from infinito.runtime.entry import Event
from infinito.runtime.settings import Settings
from infinito_tools.sandbox.account import ACCOUNT_ID, REGION
from infinito_tools.sandbox.loopback import LoopbackServer, Request, Response
from rehearsal.assembly import Deployed
from rehearsal.toolchain import RehearsalError, Toolchain

# Emulation is tens of times slower, so no function is held to its own timeout.
PATIENCE_SECONDS = 300


@dataclass
class Host:
    """What the containers share."""

    toolchain: Toolchain
    root: Path  # the emulator looks here first for any absolute path, such as /opt
    logs: Path
    functions: Mapping[str, Deployed]
    stack: ExitStack
    announce: Callable[[str], None]
    aws_url: str = ""
    containers: dict[str, "Container"] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for folder in ("lib", "lib64"):
            (self.root / folder).symlink_to(self.toolchain.system_libraries)
        shutil.copy(Path(__file__).with_name("bootstrap.py"), self.root)
        self.logs.mkdir()

    def load(self, name: str) -> "Container":
        """Return what the sandbox takes for a handler's module."""
        if name not in self.containers:
            self.containers[name] = Container(name, self)
        return self.containers[name]


class Container:
    def __init__(self, name: str, host: Host) -> None:
        self.log = host.logs / f"{name}.log"
        self._name, self._host = name, host
        self._events: SimpleQueue[Event] = SimpleQueue()
        self._answers: SimpleQueue[Request] = SimpleQueue()
        self._process: subprocess.Popen[bytes] | None = None

    def wire(self, settings: Settings, clock: Clock) -> Clock:
        if self._process is None:
            began = time.monotonic()
            self._start(settings)
            self.handle(WAKE_UP, None, clock)
            self._host.announce(f"{self._name:<17}started in {time.monotonic() - began:.0f} s")
        return clock

    def handle(self, event: Event, context: object, clock: Clock) -> object:
        (self._host.root / "clock").write_text(clock.now().isoformat())
        self._events.put(event)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self._process and self._process.poll() is None and time.monotonic() < deadline:
            try:
                answer = self._answers.get(timeout=1)
            except Empty:
                continue
            if answer.path.endswith("/response"):
                return answer.json
            raise RehearsalError(f"{self._name} failed: {answer.body.decode()}\n{self._last_lines()}")
        raise RehearsalError(f"{self._name} died or hung:\n{self._last_lines()}")

    def errors(self) -> list[str]:
        return [line for line in self.log.read_text().splitlines() if '"ERROR"' in line or "[ERROR]" in line]

    def _last_lines(self) -> str:
        return self.log.read_text()[-2000:]

    def _start(self, settings: Settings) -> None:
        host, deployed = self._host, self._host.functions[self._name]
        server = LoopbackServer(self._answer)
        host.stack.callback(server.stop)
        environment = {
            # The sandbox's dummy credentials, and its stand-in for SES.
            **{name: value for name, value in os.environ.items() if name.startswith("AWS_")},
            "AWS_ENDPOINT_URL": host.aws_url,
            "AWS_REGION": REGION,
            "AWS_LAMBDA_RUNTIME_API": server.url.removeprefix("http://"),
            "AWS_LAMBDA_FUNCTION_NAME": self._name,
            "AWS_LAMBDA_FUNCTION_MEMORY_SIZE": str(deployed.memory_mb),
            "LAMBDA_RUNTIME_DIR": str(host.toolchain.runtime_client),
            "LAMBDA_TASK_ROOT": "/var/task",
            "LANG": "en_US.UTF-8",
            "TZ": ":UTC",
            "USER": "nobody",
            "PYTHONDONTWRITEBYTECODE": "1",
            "REHEARSAL_CLOCK": str(host.root / "clock"),
            **deployed.environment(settings.model_dump()),
        }
        unprivileged: dict[str, Any] = {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}
        emulated = (host.toolchain.emulator, "-L", host.root, host.toolchain.python)
        with self.log.open("wb") as log:
            self._process = subprocess.Popen(
                [*emulated, "-u", host.root / "bootstrap.py", deployed.handler],
                env=environment,
                cwd=host.root / "var/task",
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                **unprivileged,
            )
        host.stack.callback(self._process.wait)
        host.stack.callback(self._process.kill)

    def _answer(self, request: Request) -> Response:
        if request.method == "POST":
            self._answers.put(request)
            return Response(202)
        body = json.dumps(self._events.get()).encode()
        arn = f"arn:aws:lambda:{REGION}:{ACCOUNT_ID}:function:{self._name}"
        headers = {
            "content-type": "application/json",
            "lambda-runtime-aws-request-id": str(uuid4()),
            "lambda-runtime-deadline-ms": str(int(SystemClock().now().timestamp() + PATIENCE_SECONDS) * 1000),
            "lambda-runtime-invoked-function-arn": arn,
        }
        return Response(200, body, headers)
