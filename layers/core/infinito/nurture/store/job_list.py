"""Jobs taken together. Running one is `runtime.jobs`."""

from collections.abc import Sequence
from datetime import datetime

from infinito.runtime.database import Transaction
from infinito.runtime.jobs import Job
from infinito.runtime.rows import from_row


def latest(tx: Transaction, *, kind: str | None, limit: int) -> list[Job]:
    rows = tx.rows(
        """
        SELECT * FROM jobs WHERE %(kind)s IS NULL OR kind = %(kind)s
        ORDER BY state = 'running' DESC, created_at DESC LIMIT %(limit)s
        """,
        kind=kind,
        limit=limit,
    )
    return [from_row(Job, row) for row in rows]


def any_running(tx: Transaction, kinds: Sequence[str]) -> bool:
    """Dry runs aside."""
    return bool(
        tx.value(
            """
            SELECT EXISTS (
                SELECT FROM jobs
                WHERE state = 'running' AND kind = ANY(%(kinds)s) AND NOT params @> '{"dry_run": true}'
            )
            """,
            kinds=list(kinds),
        )
    )


def abandon(tx: Transaction, kind: str, why: str, now: datetime) -> None:
    """Its worker finds its lease gone at the next save."""
    tx.run(
        """
        UPDATE jobs SET state = 'failed', error = %(why)s, lease_token = NULL, next_look_at = NULL,
            finished_at = %(now)s
        WHERE kind = %(kind)s AND state = 'running'
        """,
        kind=kind,
        why=why,
        now=now,
    )
