"""Jobs taken together. Running one is `runtime.jobs`."""

from collections.abc import Sequence
from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Transaction
from infinito.runtime.jobs import Job
from infinito.runtime.translatable import _

CANCELLED = _("Cancelled by an operator.")
_END = """
    UPDATE jobs SET state = 'failed', error = %(why)s, lease_token = NULL, next_look_at = NULL,
        finished_at = %(now)s
    WHERE state = 'running'
"""


def latest(tx: Transaction, *, kind: str | None, limit: int) -> list[Job]:
    return tx.records(
        Job,
        """
        SELECT * FROM jobs WHERE %(kind)s IS NULL OR kind = %(kind)s
        ORDER BY state = 'running' DESC, created_at DESC LIMIT %(limit)s
        """,
        kind=kind,
        limit=limit,
    )


def any_running(tx: Transaction, kinds: Sequence[str]) -> bool:
    """Return whether a job of these kinds is running, dry runs aside."""
    return tx.exists(
        """
        SELECT FROM jobs
        WHERE state = 'running' AND kind = ANY(%(kinds)s) AND NOT params @> '{"dry_run": true}'
        """,
        kinds=list(kinds),
    )


def wake(tx: Transaction, now: datetime) -> list[UUID]:
    """Make the jobs that are waiting due at once, and return them."""
    return tx.column(
        """
        UPDATE jobs SET next_look_at = %(now)s
        WHERE state = 'running' AND lease_token IS NULL AND next_look_at > %(now)s RETURNING id
        """,
        now=now,
    )


def cancel(tx: Transaction, job_id: UUID, now: datetime) -> bool:
    """End one job, and return whether it was running. Its worker finds its lease gone at the next save."""
    return tx.changed(f"{_END} AND id = %(id)s", id=job_id, why=CANCELLED, now=now)


def abandon(tx: Transaction, kind: str, why: str, now: datetime) -> None:
    """End every running job of a kind."""
    tx.run(f"{_END} AND kind = %(kind)s", kind=kind, why=why, now=now)
