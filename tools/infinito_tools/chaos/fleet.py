"""Lambda's part: a pool of worker processes for each function, and the traps that are set for them."""

import multiprocessing
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from functions.manifest import FUNCTIONS, Function
from infinito.runtime.entry import Event
from infinito_tools.chaos.traps import Claim, Trap
from infinito_tools.chaos.worker import Deployment, serve
from infinito_tools.sandbox.account import AwsRefusal

SILENCE_SECONDS = 240
KEPT_WARM = 10  # of each function, each with its connection
_BY_NAME = {function.name: function for function in FUNCTIONS}
# What a cut connection or a restart looks like to a handler.
_CONNECTION_ERRORS = {
    *("OperationalError", "InterfaceError", "DatabaseError"),
    *("AdminShutdown", "CrashShutdown", "IdleInTransactionSessionTimeout"),
}

Then = Callable[[object], None]


class HarnessError(Exception):
    """The run could not go on, so it proves nothing."""


class NoResult(Exception):
    """Stands for the result of a worker that died or froze."""


@dataclass(eq=False)
class Worker:
    function: Function
    process: BaseProcess
    pipe: Connection
    then: Then | None = None
    trap: Trap | None = None

    def answer(self, reply: object = None) -> None:
        self.pipe.send(reply)


class Fleet:
    def __init__(self, deployment: Deployment, injected: Counter[str]) -> None:
        self.aws: Mapping[str, Callable[[Mapping[str, Any]], object]] = {}
        self.on_claim: Callable[[Worker, Claim], None] = lambda worker, claim: worker.answer()
        self.on_freeze: Callable[[Worker, Trap], None] = lambda worker, trap: self.thaw(worker)
        self.traps: dict[str, deque[Trap]] = defaultdict(deque)
        self.busy: dict[Connection, Worker] = {}
        self.invocations = 0
        self.errors: Counter[str] = Counter()
        self._deployment, self._injected = deployment, injected
        self._idle: dict[str, list[Worker]] = defaultdict(list)
        self._alive: set[Worker] = set()
        self._last_heard = time.monotonic()
        self._context = multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload(["infinito_tools.chaos.preload"])

    def invoke(self, name: str, event: Event, then: Then) -> None:
        worker = self._idle[name].pop() if self._idle[name] else self._start(_BY_NAME[name])
        worker.then, worker.trap = then, self.traps[name].popleft() if self.traps[name] else None
        worker.answer((event, worker.trap))
        self.busy[worker.pipe] = worker
        self.invocations += 1
        self._last_heard = time.monotonic()

    def thaw(self, worker: Worker) -> None:
        self.busy[worker.pipe] = worker
        worker.answer()

    def listen(self, seconds: float) -> None:
        """Handle what the busy workers have to say, waiting this long at most for the first."""
        for pipe in wait(list(self.busy), seconds):
            assert isinstance(pipe, Connection)
            self._last_heard = time.monotonic()
            self._hear(self.busy[pipe])
        if time.monotonic() - self._last_heard > SILENCE_SECONDS:
            stuck = ", ".join(worker.function.name for worker in self.busy.values())
            raise HarnessError(f"No word for {SILENCE_SECONDS} seconds from: {stuck}.")

    def close(self) -> None:
        for worker in list(self._alive):
            worker.process.kill()
            self._retire(worker)

    def _start(self, function: Function) -> Worker:
        ours, theirs = self._context.Pipe()
        process = self._context.Process(target=serve, args=(function, self._deployment, theirs), daemon=True)
        process.start()
        theirs.close()
        worker = Worker(function, process, ours)
        self._alive.add(worker)
        return worker

    def _hear(self, worker: Worker) -> None:
        try:
            kind, *details = worker.pipe.recv()
        except (EOFError, OSError):
            raise HarnessError(f"A worker of {worker.function.name} died unasked.") from None
        if kind == "aws":
            try:
                worker.answer(self.aws[details[0]](details[1]))
            except AwsRefusal as refusal:
                worker.answer({"Error": {"Code": str(refusal), "Message": str(refusal)}})
        elif kind == "claiming":
            self.on_claim(worker, details[0])
        elif kind == "sprung":
            self._sprung(worker)
        else:
            self._done(worker, *details)

    def _sprung(self, worker: Worker) -> None:
        trap = worker.trap
        assert trap is not None
        self._injected[f"{trap.action} {trap.point.replace('_', ' ')}"] += 1
        if trap.action == "freeze":
            self._finish(worker, NoResult())
            self.on_freeze(worker, trap)
            return
        worker.answer()
        if trap.action == "kill":
            with suppress(EOFError, OSError):
                worker.pipe.recv()
            self._finish(worker, NoResult())
            self._retire(worker)

    def _done(
        self, worker: Worker, result: object, unsprung: Trap | None, logged: list[dict[str, Any]]
    ) -> None:
        name = worker.function.name
        if unsprung:
            self.traps[name].append(unsprung)
        for line in logged:
            if line.get("error") not in _CONNECTION_ERRORS:
                ours = [
                    frame.rpartition("infinito/")[2]
                    for frame in line.get("frames", ())
                    if "/runtime/" not in frame
                ]
                self.errors[
                    f"{name}: {line.get('error') or line['message']} at {' < '.join(ours[:-5:-1])}"
                ] += 1
        self._finish(worker, result)
        if len(self._idle[name]) < KEPT_WARM:
            self._idle[name].append(worker)
        else:
            self._retire(worker)

    def _finish(self, worker: Worker, result: object) -> None:
        """A frozen worker's caller has stopped waiting, so its result reaches nobody."""
        del self.busy[worker.pipe]
        then, worker.then = worker.then, None
        if then:
            then(result)

    def _retire(self, worker: Worker) -> None:
        self._alive.discard(worker)
        worker.pipe.close()
        worker.process.join()
        worker.process.close()
