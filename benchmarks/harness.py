"""What every benchmark shares: its result, side-by-side timing, and throw-away databases."""

import multiprocessing
import resource
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any
from uuid import uuid4

import psycopg2
from psycopg2 import sql

from infinito.runtime.database import Database
from infinito.runtime.migrations import ROLE_SETTINGS, migrate
from infinito_tools.sandbox.postgres import local_server, postgres

ROUNDS = 5

Work = Callable[[], object]
# Entering a trial sets up and leaving it cleans up. Only the work that it yields is timed.
Trial = Callable[[], AbstractContextManager[Work]]


@dataclass(frozen=True)
class Result:
    work: str
    baseline: str
    figure: str
    target: str
    met: bool


@dataclass(frozen=True)
class Timing:
    """Median seconds of each side."""

    ours: float
    baseline: float

    @property
    def ratio(self) -> float:
        return self.ours / self.baseline

    def within(self, times: float, *, work: str, baseline: str) -> Result:
        figure = f"{self.ratio:.2f} times ({self.ours:.3g} s against {self.baseline:.3g} s)"
        return Result(work, baseline, figure, f"within {times:g} times", self.ratio <= times)


def side_by_side(ours: Trial, baseline: Trial, *, rounds: int = ROUNDS) -> Timing:
    return Timing(*in_turns(ours, baseline, rounds=rounds))


def in_turns(*trials: Trial, rounds: int = ROUNDS) -> list[float]:
    """Each trial's median seconds. They take turns, so that a busy machine slows all alike."""
    measured = [[seconds_of(trial) for trial in trials] for _ in range(rounds)]
    return [median(column) for column in zip(*measured, strict=True)]


def repeatable(work: Work) -> Trial:
    """The trial of work that needs no set-up."""
    return lambda: nullcontext(work)


def peak_bytes(trial: Trial) -> int:
    """The most that Python had allocated at once during the work. Buffers of C libraries are not seen."""
    with trial() as work:
        tracemalloc.start()
        try:
            work()
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()


def peak_megabytes() -> float:
    """This process's largest resident size."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def processes(count: int) -> ProcessPoolExecutor:
    """Fresh interpreters, whose peak memory does not start from this one's."""
    return ProcessPoolExecutor(count, multiprocessing.get_context("forkserver"))


def no_deadline() -> float:
    return float("inf")


def seconds_of(trial: Trial) -> float:
    with trial() as work:
        started = time.perf_counter()
        work()
        return time.perf_counter() - started


@dataclass(frozen=True)
class Scratch:
    """A throw-away database. `options` are psycopg2's keywords, for further connections."""

    options: dict[str, Any]
    database: Database
    admin: dict[str, Any]

    def copy(self) -> AbstractContextManager["Scratch"]:
        """Another database with the same rows, so that each round of a trial starts alike."""
        self.database.close()
        return _created(self.admin, template=self.options["dbname"])

    def execute(self, statement: str, **params: object) -> None:
        with self.database.transaction() as tx:
            tx.run(statement, **params)

    def value(self, query: str) -> Any:
        with self.database.transaction() as tx:
            return tx.value(query)

    def vacuum(self) -> None:
        """Leave freshly loaded tables as autovacuum would."""
        _run_alone(self.options, sql.SQL("VACUUM ANALYZE"))


@contextmanager
def scratch_database(migrations: Path | None = None, *, durable: bool = False) -> Iterator[Scratch]:
    """A `durable` one waits for the disk at each commit."""
    with _durable_server() if durable else postgres() as admin, _created(admin, "template0") as scratch:
        if migrations:
            migrate(scratch.options, migrations)
        yield scratch


def results_alone(name: str) -> list[Result]:
    """A benchmark's results, from a process that has run no other."""
    with processes(1) as process:
        return process.submit(_results_of, name).result()


def _results_of(name: str) -> list[Result]:
    return list(import_module(f"benchmarks.{name}").results())


def report(results: Iterable[Result]) -> int:
    """Print one line per result and a summary, and return an exit status: 1 if a target was missed."""
    total, missed = 0, []
    for result in results:
        verdict = "met" if result.met else "MISSED"
        line = f"{verdict}: {result.work}, beside {result.baseline}: {result.figure}; target {result.target}"
        print(line, flush=True)
        total += 1
        missed += [] if result.met else [result.work]
    print(
        f"{total - len(missed)} of {total} targets met" + (f". Missed: {'; '.join(missed)}" if missed else "")
    )
    return int(bool(missed))


@contextmanager
def _durable_server() -> Iterator[dict[str, Any]]:
    with local_server(durable=True) as server:
        yield server.admin


@contextmanager
def _created(admin: dict[str, Any], template: str) -> Iterator[Scratch]:
    name = f"bench_{uuid4().hex}"
    options = {**admin, "dbname": name, "options": f"-c jit={ROLE_SETTINGS['jit']}"}
    create = sql.SQL("CREATE DATABASE {} TEMPLATE {} STRATEGY FILE_COPY")
    _run_alone(admin, create.format(sql.Identifier(name), sql.Identifier(template)))
    try:
        with closing(Database(lambda: psycopg2.connect(**options))) as database:
            yield Scratch(options, database, admin)
    finally:
        _run_alone(admin, sql.SQL("DROP DATABASE {} WITH (FORCE)").format(sql.Identifier(name)))


def _run_alone(options: dict[str, Any], statement: sql.Composable) -> None:
    """For statements that cannot run inside a transaction."""
    with closing(psycopg2.connect(**options)) as connection:
        connection.autocommit = True
        connection.cursor().execute(statement)
