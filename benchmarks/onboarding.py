"""A preview and a first full sync against the Pipedrive stand-in: `python -m benchmarks.onboarding`."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from benchmarks.harness import Result, report, scratch_database
from benchmarks.people_file import PEOPLE, people_csv
from infinito.nurture import MIGRATIONS
from infinito.nurture.rules.crm_policy import PipedrivePolicy
from infinito.runtime.clock import SystemClock
from infinito_tools.demo.people import people_of
from infinito_tools.forecast.people_file import read_people
from infinito_tools.sandbox.deployment import PIPEDRIVE_POLICY
from infinito_tools.sandbox.stand_ins import Pipedrive

MEGABYTES = 300
TOKENS = PipedrivePolicy().daily_tokens // 5


def results() -> Iterator[Result]:
    clock = SystemClock()
    with ExitStack() as stack:
        crm = stack.enter_context(Pipedrive(clock))
        scratch = stack.enter_context(scratch_database(MIGRATIONS))
        account = ["--pipedrive-url", crm.url, "--pipedrive-token", crm.token]
        wiring = {"database": scratch.options, "url": crm.url, "token": crm.token, "policy": PIPEDRIVE_POLICY}
        # A child's peak memory starts from its parent's, so both start, and wait, before the base is made.
        command = str(Path(sys.executable).with_name("infinito"))
        preview = stack.enter_context(_waiting([command, "preview", *account, "--yes", "--json"]))
        sync = stack.enter_context(
            _waiting([sys.executable, "-m", "benchmarks.first_sync", json.dumps(wiring)])
        )
        crm.put_people(people_of(read_people(people_csv(clock.now().date()), PipedrivePolicy()).profiles))
        yield _measure("a preview", preview, crm, "people")
        yield _measure("a first full sync", sync, crm, "people_read")


def _waiting(command: list[str]) -> "subprocess.Popen[bytes]":
    environment = {name: value for name, value in os.environ.items() if not name.startswith("INFINITO_")}
    return subprocess.Popen(
        ["sh", "-c", 'read -r go && exec "$@"', "sh", *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
    )


def _measure(work: str, process: "subprocess.Popen[bytes]", crm: Pipedrive, count: str) -> Result:
    assert process.stdin and process.stdout
    spent_before, started = crm.tokens_spent, time.perf_counter()
    process.stdin.write(b"\n")
    process.stdin.flush()
    output = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    seconds, tokens = time.perf_counter() - started, crm.tokens_spent - spent_before
    answer: dict[str, Any] = {} if status else json.loads(output)
    if answer.get(count) != PEOPLE:
        raise RuntimeError(f"{work} did not read everyone")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    busy = usage.ru_utime + usage.ru_stime
    return Result(
        work=f"{work} of {PEOPLE:,} people and as many activities",
        baseline="a fixed budget",
        figure=f"{seconds:.0f} s ({busy:.0f} s of its own CPU), {megabytes:.0f} MB, {tokens:,} tokens",
        target=f"{MEGABYTES} MB, {TOKENS:,} tokens",
        met=megabytes < MEGABYTES and tokens <= TOKENS,
    )


if __name__ == "__main__":
    sys.exit(report(results()))
