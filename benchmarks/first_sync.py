"""An ignition of the whole base in a process of its own, whose memory `benchmarks.onboarding` measures."""

import json
import math
import sys
from collections.abc import Iterable
from typing import Any

import psycopg2

from infinito.nurture.context import Context
from infinito.nurture.operating import jobs, policy
from infinito.runtime.clock import SystemClock
from infinito.runtime.database import Database
from infinito.runtime.secrets import Secrets
from infinito.runtime.settings import Settings


class GivenSecrets(Secrets):
    def __init__(self, settings: Settings, documents: dict[str, dict[str, Any]]) -> None:
        super().__init__(settings)
        self._documents = documents

    def document(self, arn: str, *, fresh: bool = False) -> dict[str, Any]:
        return self._documents[arn]


class NoQueues:
    """The job is run here, so nobody needs the hint."""

    def hint(self, queue: str, ids: Iterable[object]) -> None:
        pass


def main(wiring: dict[str, Any]) -> None:
    settings = Settings(
        service="nurture", database_secret="", providers_secret="providers", signing_secret="signing"
    )
    providers = {"pipedrive_url": wiring["url"], "pipedrive_token": wiring["token"]}
    secrets = GivenSecrets(settings, {"providers": providers, "signing": {"key": "benchmark"}})
    database = Database(lambda: psycopg2.connect(**wiring["database"]))
    context = Context(settings, SystemClock(), secrets, database, NoQueues())
    policy.patch(context, {"pipedrive": wiring["policy"]}, "benchmark")
    job = jobs.ignite(context, jobs.Ignition(), "benchmark")
    jobs.run(context, job.id, lambda: math.inf)
    ended = jobs.find(context, job.id)
    if ended.state != "done":
        sys.exit(f"The ignition is {ended.state}: {ended.error}")
    print(json.dumps(ended.progress))


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
