"""A year's forecast from a CSV file, as the whole command: `python -m benchmarks.forecast`."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.harness import Result, Timing, report
from benchmarks.people_file import PEOPLE, people_csv

TODAY = date(2027, 1, 4)
ROUNDS = 3
SECONDS, MEGABYTES, GROWTH = 5, 300, 12


def results() -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        base, tenfold = Path(folder, "base.csv"), Path(folder, "tenfold.csv")
        base.write_bytes(people_csv(TODAY))
        # A child's peak memory starts from its parent's, so these run before the large file is made.
        runs = {mode: [_run(base, mode) for _ in range(ROUNDS)] for mode in ("frequency", "clusters")}
        tenfold.write_bytes(people_csv(TODAY, times=10))
        for mode, measured in runs.items():
            seconds, megabytes = median(run[0] for run in measured), max(run[1] for run in measured)
            yield Result(
                work=f"a year's forecast of {PEOPLE:,} people, mode {mode}",
                baseline="a fixed budget",
                figure=f"{seconds:.1f} s, {megabytes:.0f} MB",
                target=f"{SECONDS} s, {MEGABYTES} MB",
                met=seconds <= SECONDS and megabytes < MEGABYTES,
            )
            yield Timing(_run(tenfold, mode)[0], seconds).within(
                GROWTH, work=f"ten times the people, mode {mode}", baseline=f"{PEOPLE:,} people"
            )


def _run(people: Path, mode: str) -> tuple[float, float]:
    """Seconds and peak resident megabytes of the process."""
    command = Path(sys.executable).with_name("infinito")
    options = ["--people", str(people), "--today", str(TODAY), "--mode", mode, "--json"]
    # An installed copy has bytecode. The first round writes it, and the median leaves that round out.
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(people.parent)}
    started = time.perf_counter()
    with subprocess.Popen([command, "forecast", *options], stdout=subprocess.DEVNULL, env=env) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError("infinito forecast failed")
    return time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


if __name__ == "__main__":
    sys.exit(report(results()))
