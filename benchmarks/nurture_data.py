"""Nurture on a throw-away database, with its limits lifted and its queues in memory."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psycopg2

import functions  # noqa: F401 (it sets the garbage collector as in Lambda)
from benchmarks import instant_providers
from benchmarks.harness import Scratch, no_deadline
from infinito.nurture.context import Context
from infinito.nurture.operating import jobs
from infinito.nurture.rules.policy import Policy
from infinito.nurture.store import policies
from infinito.runtime.database import Database
from infinito.runtime.secrets import Secrets
from infinito.runtime.settings import Settings
from infinito_tools.sandbox.clock import ManualClock
from infinito_tools.sandbox.stand_ins.pipedrive import defaults

OPENING = datetime.fromisoformat("2027-01-04T08:00:00-03:00")
UNLIMITED = 10_000_000
SETTINGS = Settings(
    service="nurture",
    database_secret="database",
    providers_secret="providers",
    signing_secret="signing",
    public_url="https://nurture.example.com",
    email_from="contato@example.com",
)
_FIELDS = {
    "consent": {"key": defaults.CONSENT_FIELD},
    "email_frequency": {"key": defaults.EMAIL_FREQUENCY_FIELD, "options": defaults.EMAIL_FREQUENCIES},
    "whatsapp_frequency": {
        "key": defaults.WHATSAPP_FREQUENCY_FIELD,
        "options": defaults.WHATSAPP_FREQUENCIES,
    },
    "junk": {"label_ids": [defaults.JUNK_LABEL]},
}
_SECRETS = {
    "providers": {"pipedrive_url": "http://127.0.0.1", "pipedrive_token": "benchmark"},
    "signing": {"key": "benchmark"},
}


class Hints:
    def __init__(self) -> None:
        self._waiting = defaultdict[str, list[str]](list)

    def hint(self, queue: str, ids: Iterable[object]) -> None:
        self._waiting[queue] += map(str, ids)

    def take(self, queue: str) -> list[str]:
        return self._waiting.pop(queue, [])


class _FixedSecrets(Secrets):
    def document(self, arn: str, *, fresh: bool = False) -> dict[str, Any]:
        return _SECRETS[arn]


@contextmanager
def nurture_on(options: dict[str, Any], clock: ManualClock | None = None) -> Iterator[tuple[Context, Hints]]:
    hints = Hints()
    with closing(Database(lambda: psycopg2.connect(**options))) as database:
        yield (
            Context(SETTINGS, clock or ManualClock(OPENING), _FixedSecrets(SETTINGS), database, hints),
            hints,
        )


def set_up(scratch: Scratch, *, emails_a_day: int, whatsapps_a_day: int, horizon_days: int) -> None:
    """The pace of first touches is the only limit left."""
    changes = {
        "ignition": {
            "per_day": {"email": emails_a_day, "whatsapp": whatsapps_a_day},
            "horizon_days": horizon_days,
        },
        "email": {"daily_cap": UNLIMITED},
        "pipedrive": {**_FIELDS, "daily_tokens": 10**9, "requests_per_second": 100_000},
    }
    with scratch.database.transaction() as tx:
        policies.add(tx, 1, Policy().patched(changes), "benchmark", OPENING)
    scratch.execute(
        """
        INSERT INTO senders (name, transport, inbox_id, daily_cap, spacing_seconds)
        VALUES ('Vendas', 'bridge', 1, %(cap)s, 0)
        """,
        cap=UNLIMITED,
    )


@contextmanager
def crm_pages(people: int) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        instant_providers.write_pages(Path(folder), instant_providers.people(people, OPENING.date()))
        yield Path(folder)


def ignite(options: dict[str, Any], pages: Path) -> None:
    """The whole job, from the request to its report."""
    with nurture_on(options) as (context, _), instant_providers.Providers(pages).answering():
        job = jobs.ignite(context, jobs.Ignition(), "benchmark")
        jobs.run(context, job.id, no_deadline)
        assert jobs.find(context, job.id).state == "done", "the ignition did not finish"
