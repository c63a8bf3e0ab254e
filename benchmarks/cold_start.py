"""Each Lambda's import and wiring, in a fresh interpreter that sees only the staged assets."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple, get_args

import certifi

from benchmarks.harness import Result, Timing, report
from functions.manifest import BUCKETS, FUNCTIONS, QUEUES, Function, Resources, Secret, settings_for
from infra.assets import Assets, Target, stage

TIMES, MEGABYTES = 1.5, 150
ROUNDS = 15  # the worst of 21 ratios is judged, so each must be steady
THIS_MACHINE = Target(f"{sys.version_info.major}.{sys.version_info.minor}", None)
RESOURCES = Resources(
    secrets={secret: secret for secret in get_args(Secret)},
    queue_urls={queue.name: f"http://127.0.0.1/{queue.name}" for queue in QUEUES},
    buckets={bucket.name: bucket.name for bucket in BUCKETS},
    public_url="https://nurture.example.com",
    email_from="contato@example.com",
    ses_configuration_set="benchmark",
    event_bus="benchmark",
)
AWS = {
    "LAMBDA_TASK_ROOT": "/var/task",
    "AWS_ACCESS_KEY_ID": "benchmark",
    "AWS_SECRET_ACCESS_KEY": "benchmark",
    "AWS_DEFAULT_REGION": "sa-east-1",
    "AWS_EC2_METADATA_DISABLED": "true",
    "BOTO_DISABLE_CRT": "true",  # the command line's dependency, which the layer lacks
}

# Powertools and pydantic load nothing until asked, so the baseline names the parts that every Lambda uses.
LIBRARIES = """
import boto3, psycopg2.extras
from aws_lambda_powertools import Logger, Metrics
from aws_lambda_powertools.utilities.parameters import SecretsProvider
from pydantic import BaseModel, Field
"""
RESOLVER = "from aws_lambda_powertools.event_handler import APIGatewayHttpResolver"
HANDLER = """
from functions.{name} import wire
from infinito.runtime.clock import SystemClock
from infinito.runtime.settings import Settings
wire(Settings.from_environment(), SystemClock())
"""
_MEASURED = """
import resource, sys, time
sys.path += {paths}
started = time.process_time()
{code}
print([time.process_time() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss])
"""


class ColdStart(NamedTuple):
    name: str
    timing: Timing
    megabytes: float


def results(rounds: int = ROUNDS) -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        # Bytecode is compiled only for assets that have certificates. Any will do, since nothing connects.
        assets = stage(Path(folder), ca_bundle=Path(certifi.where()), target=THIS_MACHINE)
        starts = [_compare(assets, function, rounds) for function in FUNCTIONS]
    ratios, seconds = [start.timing.ratio for start in starts], [start.timing.ours for start in starts]
    slowest = max(starts, key=lambda start: start.timing.ratio)
    megabytes = max(start.megabytes for start in starts)
    missed = [start.name for start in starts if start.timing.ratio > TIMES or start.megabytes >= MEGABYTES]
    yield Result(
        work=f"the cold starts of {len(starts)} Lambdas",
        baseline="importing boto3, Powertools, pydantic and psycopg2",
        figure=f"{min(ratios):.2f} to {max(ratios):.2f} times, the last being {slowest.name} "
        f"({min(seconds):.3f} to {max(seconds):.3f} s), {megabytes:.0f} MB at most"
        + (f"; over the target: {', '.join(missed)}" if missed else ""),
        target=f"each within {TIMES} times, and under {MEGABYTES} MB",
        met=not missed,
    )


def _compare(assets: Assets, function: Function, rounds: int) -> ColdStart:
    settings = {
        f"INFINITO_{name.upper()}": value for name, value in settings_for(function, RESOURCES).items()
    }
    ours, baseline = HANDLER.format(name=function.name), LIBRARIES + (RESOLVER if function.routes else "")
    measured = [(*_start(assets, ours, settings), _start(assets, baseline, {})[0]) for _ in range(rounds)]
    seconds, megabytes, libraries = map(median, zip(*measured, strict=True))
    return ColdStart(function.name, Timing(seconds, libraries), megabytes)


def _start(assets: Assets, code: str, settings: dict[str, str]) -> tuple[float, float]:
    """Seconds of CPU, which other work on the machine disturbs less, and peak resident megabytes."""
    paths = [str(assets.code), str(assets.core / "python"), str(assets.vendor / "python")]
    command = [sys.executable, "-I", "-S", "-B", "-c", _MEASURED.format(paths=paths, code=code)]
    seconds, peak = json.loads(subprocess.check_output(command, env=AWS | settings))
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


if __name__ == "__main__":
    sys.exit(report(results()))
