"""Inside a worker: the points at which a fault can strike, around every commit and every outside call."""

import os
import re
import signal
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal
from unittest.mock import patch

import psycopg2
from urllib3.connectionpool import HTTPConnectionPool

from infinito.runtime.clock import Clock
from infinito.runtime.database import Database
from infinito.runtime.settings import Service

Action = Literal["kill", "freeze", "cut", "ambush"]
# A send is the one call that reaches a person, and a claim is the commit that marks it `sending`.
Point = Literal[
    "before_commit", "after_commit", "before_call", "after_call", "before_send", "after_send", "before_claim"
]
Ask = Callable[..., Any]

CLAIMED_AT_HEADER = "x-chaos-claimed-at"
THAWED_HEADER = "x-chaos-thawed"
_SEND_PATH = re.compile(r"/v2/email/outbound-emails|.*/conversations/\d+/messages|/[0-9a-f]{32}")
_CLAIMED_HERE = {
    "nurture": """
        SELECT channel, CASE channel WHEN 'email' THEN email ELSE phone END, person_id
        FROM touches JOIN leads USING (person_id)
        WHERE state = 'sending' AND touches.xmin = pg_current_xact_id_if_assigned()::xid
    """,
    "wallet": """
        SELECT channel, CASE channel WHEN 'email' THEN email ELSE phone END, lead_id
        FROM sends JOIN contacts USING (tenant_id, lead_id)
        WHERE state = 'sending' AND sends.xmin = pg_current_xact_id_if_assigned()::xid
    """,
}


@dataclass
class Trap:
    action: Action
    point: Point
    passes: int = 0  # how often the point is passed unharmed first, over any number of invocations
    frozen_ticks: int = 0


@dataclass(frozen=True)
class Claim:
    channel: str
    address: str
    lead_id: int


def claim_in_progress(database: Database, service: Service) -> Claim | None:
    """The send that the open transaction has marked `sending`."""
    row = database.execute(_CLAIMED_HERE[service], {}).fetchone()
    return Claim(*row) if row else None


def end_transaction_if_idle(database: Database, *, milliseconds: int) -> None:
    """Deployed, Postgres ends a frozen worker's transaction after a minute. Our clock cannot hasten that."""
    statement = "SELECT set_config('idle_in_transaction_session_timeout', %(limit)s, true)"
    database.execute(statement, {"limit": str(milliseconds)})


class Tripwires:
    """Springs the trap that the invocation was given. `ask` tells the conductor, and waits for its word."""

    def __init__(self, service: Service, clock: Clock, ask: Ask) -> None:
        self.trap: Trap | None = None
        self._service, self._clock, self._ask = service, clock, ask
        self._last_commit_at = clock.now()

    def install(self) -> None:
        commit, urlopen = Database.commit, HTTPConnectionPool.urlopen
        patch.object(Database, "commit", lambda database: self._commit(commit, database)).start()
        # Both requests and botocore end here.
        patch.object(HTTPConnectionPool, "urlopen", lambda *a, **k: self._urlopen(urlopen, *a, **k)).start()

    def reach(self, point: Point, database: Database | None = None) -> bool:
        """Returns whether the trap sprang, if the process lives to tell."""
        trap = self.trap
        if trap is None or trap.point != point:
            return False
        if trap.passes:
            trap.passes -= 1
            return False
        self.trap = None
        if trap.action == "freeze" and database and point == "before_commit":
            end_transaction_if_idle(database, milliseconds=50)
        self._ask("sprung")
        if trap.action == "kill":
            os.kill(os.getpid(), signal.SIGKILL)
        if trap.action == "cut" and database:
            _cut(database)
        return True

    def _commit(self, commit: Callable[[Database], None], database: Database) -> None:
        awaits_claim = self.trap is not None and self.trap.point == "before_claim"
        if awaits_claim and (claim := claim_in_progress(database, self._service)):
            self.trap = None
            self._ask("claiming", claim)
        self.reach("before_commit", database)
        self._last_commit_at = self._clock.now()
        commit(database)
        self.reach("after_commit", database)

    def _urlopen(
        self, urlopen: Callable[..., Any], pool: object, method: str, url: str, **options: Any
    ) -> Any:
        is_send = method == "POST" and bool(_SEND_PATH.fullmatch(url))
        thawed = self.reach("before_call") or (is_send and self.reach("before_send"))
        # Whatever the product calls it, the last commit before a send is the one that allowed it.
        marks = {CLAIMED_AT_HEADER: self._last_commit_at.isoformat(), THAWED_HEADER: str(int(thawed))}
        response = urlopen(pool, method, url, **{**options, "headers": {**options["headers"], **marks}})
        self.reach("after_call")
        if is_send:
            self.reach("after_send")
        return response


def _cut(database: Database) -> None:
    """After a commit, this is the worst case: it holds, and the worker is told that it failed."""
    with suppress(psycopg2.Error):
        database.execute("SELECT pg_terminate_backend(pg_backend_pid())", {})
    raise psycopg2.OperationalError("server closed the connection unexpectedly")
