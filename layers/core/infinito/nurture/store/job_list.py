"""Listing jobs. Running them is `runtime.jobs`."""

from infinito.runtime.database import Transaction
from infinito.runtime.jobs import Job


def latest(tx: Transaction, *, kind: str | None, limit: int) -> list[Job]:
    rows = tx.rows(
        """
        SELECT * FROM jobs WHERE %(kind)s IS NULL OR kind = %(kind)s
        ORDER BY state = 'running' DESC, created_at DESC LIMIT %(limit)s
        """,
        kind=kind,
        limit=limit,
    )
    return [Job(**row) for row in rows]
