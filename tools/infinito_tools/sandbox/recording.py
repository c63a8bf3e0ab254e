"""What each Lambda logged, measured and asked of AWS. None of it reaches the terminal."""

import io
import json
import sys
import threading
from collections import Counter, deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from typing import Any, TextIO

from infinito.runtime.logs import log

KEPT = 100_000


@dataclass(frozen=True)
class LogLine:
    function: str | None
    text: str


@dataclass(frozen=True)
class Metric:
    function: str | None
    namespace: str
    name: str
    value: float
    dimensions: Mapping[str, str]


@dataclass(frozen=True)
class AwsCall:
    function: str
    service: str
    operation: str
    params: Mapping[str, Any]


class Recording:
    def __init__(self, log_file: TextIO | None = None) -> None:
        self.logs: deque[LogLine] = deque(maxlen=KEPT)
        self.errors: deque[LogLine] = deque(maxlen=KEPT)  # lines at level ERROR, and uncaught exceptions
        self.metrics: deque[Metric] = deque(maxlen=KEPT)
        self.aws_calls: deque[AwsCall] = deque(maxlen=KEPT)
        self.invocations: Counter[str] = Counter()
        self._log_file = log_file
        self._thread = threading.local()

    @property
    def function(self) -> str | None:
        """The Lambda that this thread is running."""
        return getattr(self._thread, "function", None)

    @contextmanager
    def capturing_logs(self) -> Iterator[None]:
        handler: Any = log.registered_handler
        terminal, handler.stream = handler.stream, _Output(self, None)
        try:
            yield
        finally:
            handler.stream = terminal

    @contextmanager
    def invocation(self, function: str) -> Iterator[None]:
        self.invocations[function] += 1
        self._thread.function = function
        try:
            # Metrics are printed, as in Lambda.
            with redirect_stdout(_Output(self, sys.stdout)):
                yield
        finally:
            self._thread.function = None

    def add_aws_call(self, service: str, operation: str, params: Mapping[str, Any]) -> None:
        if self.function:
            self.aws_calls.append(AwsCall(self.function, service, operation, params))

    def add_line(self, text: str, *, is_error: bool = False) -> None:
        if text.startswith('{"_aws"'):
            self.metrics.extend(self._embedded_metrics(json.loads(text)))
            return
        line = LogLine(self.function, text)
        self.logs.append(line)
        if is_error or text.startswith('{"level":"ERROR"'):
            self.errors.append(line)
        if self._log_file:
            print(line.function, text, file=self._log_file, flush=True)

    def _embedded_metrics(self, document: dict[str, Any]) -> Iterator[Metric]:
        for group in document["_aws"]["CloudWatchMetrics"]:
            dimensions = {name: document[name] for names in group["Dimensions"] for name in names}
            for name in (metric["Name"] for metric in group["Metrics"]):
                for value in document[name]:
                    yield Metric(self.function, group["Namespace"], name, value, dimensions)


class _Output(io.StringIO):
    """Records what a handler writes. With `elsewhere`, other threads go on writing there."""

    def __init__(self, recording: Recording, elsewhere: TextIO | None) -> None:
        super().__init__()
        self._recording = recording
        self._elsewhere = elsewhere

    def write(self, text: str, /) -> int:
        if self._elsewhere and not self._recording.function:
            return self._elsewhere.write(text)
        for line in filter(None, text.split("\n")):
            self._recording.add_line(line)
        return len(text)
