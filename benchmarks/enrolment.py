"""A whole ignition: reading people and their activities, enrolling them, and booking both channels."""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks import nurture_data as data
from benchmarks.harness import (
    ROUNDS,
    Result,
    Scratch,
    Timing,
    Trial,
    Work,
    peak_megabytes,
    processes,
    repeatable,
    report,
    scratch_database,
    seconds_of,
)
from infinito.nurture import MIGRATIONS

PEOPLE, GROWTH = 60_000, 10
LARGE_ROUNDS = 1  # each takes minutes
HORIZON_DAYS = 20
TABLES = ("last_activities", "leads", "enrolments", "touches", "crm_outbox", "timeline")


def results(people: int = PEOPLE, rounds: int = ROUNDS, large_rounds: int = LARGE_ROUNDS) -> Iterator[Result]:
    with (
        scratch_database(MIGRATIONS) as empty,
        data.crm_pages(people) as few,
        data.crm_pages(GROWTH * people) as many,
        _bare_sql(empty, few, people) as bare_sql,
    ):
        bare, small, large = [], [], []
        for number in range(rounds):
            bare.append(seconds_of(bare_sql))
            small.append(_ignition(empty, few, people))
            if number < large_rounds:
                large.append(_ignition(empty, many, GROWTH * people))
    seconds, megabytes = map(median, zip(*small, strict=True))
    yield Timing(seconds, median(bare)).within(
        3.5,
        work=f"enrolling {people:,} leads and booking their touches",
        baseline="bare SQL of the same rows",
    )
    large_seconds, large_megabytes = map(median, zip(*large, strict=True))
    work, baseline = f"enrolling {GROWTH * people:,} leads (rounds: {len(large)})", f"our own {people:,}"
    yield Timing(large_seconds, seconds).within(12, work=work, baseline=baseline)
    growth = large_megabytes / megabytes
    figure = f"{growth:.2f} times ({large_megabytes:.0f} MB against {megabytes:.0f} MB)"
    yield Result(f"memory of {work}", baseline, figure, "within 1.2 times", growth <= 1.2)


@contextmanager
def _ready(empty: Scratch, people: int) -> Iterator[Scratch]:
    with empty.copy() as scratch:
        pace = -(-people // HORIZON_DAYS)
        data.set_up(scratch, emails_a_day=pace, whatsapps_a_day=pace, horizon_days=HORIZON_DAYS)
        yield scratch


def _ignition(empty: Scratch, pages: Path, people: int) -> tuple[float, float]:
    """Seconds and peak megabytes, in a process that does nothing else."""
    with _ready(empty, people) as scratch, processes(1) as process:
        measured = process.submit(_measure_ignition, scratch.options, pages).result()
        assert scratch.value("SELECT count(*) FROM touches") == 2 * people, "not everyone was booked"
    return measured


def _measure_ignition(options: dict[str, Any], pages: Path) -> tuple[float, float]:
    return seconds_of(repeatable(lambda: data.ignite(options, pages))), peak_megabytes()


@contextmanager
def _bare_sql(empty: Scratch, pages: Path, people: int) -> Iterator[Trial]:
    """One INSERT ... SELECT a table, from copies of the very rows that an ignition left."""
    with _ready(empty, people) as staged:
        data.ignite(staged.options, pages)
        for table in TABLES:
            staged.execute(f"CREATE TABLE staged_{table} AS TABLE {table}")
        staged.execute(f"TRUNCATE {', '.join(TABLES)} CASCADE")
        inserts = "".join(f"INSERT INTO {t} OVERRIDING SYSTEM VALUE TABLE staged_{t};" for t in TABLES)

        @contextmanager
        def trial() -> Iterator[Work]:
            with staged.copy() as scratch:
                yield lambda: scratch.execute(inserts)

        yield trial


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--large-rounds", type=int, choices=range(1, ROUNDS + 1), default=LARGE_ROUNDS)
    sys.exit(report(results(large_rounds=parser.parse_args().large_rounds)))
