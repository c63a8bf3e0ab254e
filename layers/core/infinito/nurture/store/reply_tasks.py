"""The Pipedrive activities that tell owners of replies."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Literal, NamedTuple

from infinito.runtime.database import Transaction
from infinito.runtime.rows import from_row

State = Literal["open", "done", "deleted"]


class Task(NamedTuple):
    id: int
    person_id: int
    activity_id: int
    due_date: date
    state: State


def put(tx: Transaction, person_id: int, activity_id: int, due_date: date) -> Task:
    """Store a new task as open, or a known one's new date."""
    row = tx.one(
        """
        INSERT INTO reply_tasks (person_id, activity_id, due_date, state)
        VALUES (%(person_id)s, %(activity_id)s, %(due_date)s, 'open')
        ON CONFLICT (activity_id) DO UPDATE SET due_date = excluded.due_date RETURNING *
        """,
        person_id=person_id,
        activity_id=activity_id,
        due_date=due_date,
    )
    return from_row(Task, row)


def open_of(tx: Transaction, person_id: int) -> list[Task]:
    """Return the lead's open tasks, the newest first."""
    return tx.records(
        Task,
        "SELECT * FROM reply_tasks WHERE person_id = %(id)s AND state = 'open' ORDER BY id DESC",
        id=person_id,
    )


def by_activity(tx: Transaction, activity_ids: Sequence[int]) -> dict[int, Task]:
    rows = tx.rows(
        "SELECT * FROM reply_tasks WHERE activity_id = ANY(%(ids)s::bigint[])", ids=list(activity_ids)
    )
    return {row["activity_id"]: from_row(Task, row) for row in rows}


def close(tx: Transaction, task_id: int, state: State, now: datetime) -> bool:
    """Close a task, and return whether it was open."""
    return tx.changed(
        """
        UPDATE reply_tasks SET state = %(state)s, closed_at = %(now)s
        WHERE id = %(id)s AND state = 'open'
        """,
        id=task_id,
        state=state,
        now=now,
    )


def writes_in_doubt(tx: Transaction, person_id: int, leased_id: int) -> dict[str, int]:
    """Return, by marker, the replies whose write may have been made: `Write.is_in_doubt`, leased or not."""
    rows = tx.rows(
        """
        SELECT payload FROM crm_outbox
        WHERE kind = 'reply' AND person_id = %(person_id)s
            AND attempts - coalesce((payload ->> 'refusals')::int, 0) > (id = %(leased_id)s)::int
        """,
        person_id=person_id,
        leased_id=leased_id,
    )
    return {row["payload"]["marker"]: row["payload"]["reply_id"] for row in rows}
