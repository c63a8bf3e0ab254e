"""Work that can outlast an invocation: a row with a cursor, advanced one slice at a time under a lease.

Each service has its own `jobs` table with these columns.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal
from uuid import UUID, uuid4

from infinito.runtime.clock import Clock
from infinito.runtime.database import Database, Transaction, as_json
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log_failure
from infinito.runtime.rows import from_row

LEASE = timedelta(minutes=4)
SLICE_SECONDS = 45  # a slice starts only when the invocation has this long left
MAX_CRASHES = 5

JobState = Literal["running", "done", "failed"]


class LeaseLost(Exception):
    """Another worker has taken over; this one must not write."""


class JobFailed(Exception):
    """Trying again cannot help. The text is shown to the operator."""


class JobPostponed(Exception):
    """Something outside says "not now". The text is shown to the operator."""

    def __init__(self, reason: str, until: datetime) -> None:
        super().__init__(reason)
        self.until = until


@dataclass
class Job:
    id: UUID
    kind: str
    params: dict[str, Any]
    state: JobState
    cursor: dict[str, Any]
    progress: dict[str, Any]
    error: str | None
    crashes: int
    unique_key: str | None
    lease_token: UUID | None
    next_look_at: datetime | None
    created_at: datetime
    finished_at: datetime | None


# One slice: it changes `job.cursor` and `job.progress`, and calls `save` in the transaction of its writes.
Step = Callable[[Job], None]


def start(
    tx: Transaction, kind: str, params: Mapping[str, object], now: datetime, *, unique_key: str | None = None
) -> Job:
    """Record a job, or return the running one that has the same `unique_key`."""
    row = tx.one(
        """
        INSERT INTO jobs (kind, params, unique_key, next_look_at, created_at)
        VALUES (%(kind)s, %(params)s, %(unique_key)s, %(now)s, %(now)s)
        ON CONFLICT (unique_key) WHERE state = 'running' DO UPDATE SET kind = jobs.kind
        RETURNING *
        """,
        kind=kind,
        params=as_json(params),
        unique_key=unique_key,
        now=now,
    )
    return from_row(Job, row)


def find(tx: Transaction, job_id: UUID) -> Job | None:
    return tx.record(Job, "SELECT * FROM jobs WHERE id = %(id)s", id=job_id)


def due(tx: Transaction, now: datetime) -> list[UUID]:
    """Running jobs that nobody holds, oldest first."""
    return tx.column(
        "SELECT id FROM jobs WHERE state = 'running' AND next_look_at <= %(now)s ORDER BY created_at", now=now
    )


def save(tx: Transaction, job: Job, now: datetime, *, done: bool = False) -> None:
    """Store the cursor and progress, and renew the lease. Raises `LeaseLost`, undoing the transaction."""
    job.state, job.error, job.crashes = "done" if done else "running", None, 0
    changed = tx.run(
        """
        UPDATE jobs SET state = %(state)s, cursor = %(cursor)s, progress = %(progress)s,
            error = NULL, crashes = 0,
            lease_token = CASE WHEN NOT %(done)s THEN lease_token END,
            next_look_at = CASE WHEN NOT %(done)s THEN %(next_look_at)s END,
            finished_at = CASE WHEN %(done)s THEN %(now)s END
        WHERE id = %(id)s AND lease_token = %(token)s
        """,
        id=job.id,
        token=job.lease_token,
        state=job.state,
        cursor=as_json(job.cursor),
        progress=as_json(job.progress),
        done=done,
        next_look_at=now + LEASE,
        now=now,
    )
    if not changed:
        raise LeaseLost


def run(
    database: Database, clock: Clock, job_id: UUID, steps: Mapping[str, Step], time_left: TimeLeft
) -> None:
    """Advance a job until it ends, must wait, or the invocation runs short of time."""
    job = _lease(database, job_id, clock.now())
    if job is None:
        return
    resume_at = clock.now()
    try:
        if job.crashes > MAX_CRASHES:
            raise JobFailed(
                f"Stopped after {MAX_CRASHES} failures in a row: {job.error or 'the worker died'}"
            )
        while job.state == "running" and time_left() > SLICE_SECONDS:
            steps[job.kind](job)
        if job.state != "running":
            return
        state, error, crashes = "running", None, 0
    except LeaseLost:
        return
    except JobPostponed as postponed:
        state, error, crashes, resume_at = "running", str(postponed), 0, postponed.until
    except JobFailed as failure:
        state, error, crashes = "failed", str(failure), job.crashes
    except Exception as unexpected:
        log_failure("job slice failed", unexpected, job_id=str(job.id))
        state, error, crashes, resume_at = "running", type(unexpected).__name__, None, clock.now() + LEASE
    with database.transaction() as tx:
        # Only the state is written: the cursor in memory may be ahead of what was committed.
        tx.run(
            """
            UPDATE jobs SET state = %(state)s, error = %(error)s, crashes = coalesce(%(crashes)s, crashes),
                lease_token = NULL, next_look_at = CASE WHEN %(state)s = 'running' THEN %(resume_at)s END,
                finished_at = CASE WHEN %(state)s = 'failed' THEN %(now)s END
            WHERE id = %(id)s AND lease_token = %(token)s
            """,
            id=job.id,
            token=job.lease_token,
            state=state,
            error=error,
            crashes=crashes,
            resume_at=resume_at,
            now=clock.now(),
        )


def _lease(database: Database, job_id: UUID, now: datetime) -> Job | None:
    with database.transaction() as tx:
        # Every lease counts as a crash until a slice is saved, so a job that kills its worker also ends.
        return tx.record(
            Job,
            """
            UPDATE jobs SET lease_token = %(token)s, next_look_at = %(until)s, crashes = crashes + 1
            WHERE id = (
                SELECT id FROM jobs WHERE id = %(id)s AND state = 'running' AND next_look_at <= %(now)s
                FOR UPDATE SKIP LOCKED
            )
            RETURNING *
            """,
            id=job_id,
            token=uuid4(),
            now=now,
            until=now + LEASE,
        )
