"""What is still owed for a reply outside its own transaction."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from infinito.nurture.store import received_mails
from infinito.runtime.database import Row, Transaction

Kind = Literal["notice", "opinion"]

LEASE = timedelta(minutes=4)


class Chore(NamedTuple):
    reply_id: int
    kind: Kind
    attempts: int  # this one included


def add(tx: Transaction, reply_id: int, kind: Kind, now: datetime) -> None:
    tx.run(
        """
        INSERT INTO reply_chores (reply_id, kind, next_look_at) VALUES (%(id)s, %(kind)s, %(now)s)
        ON CONFLICT DO NOTHING
        """,
        id=reply_id,
        kind=kind,
        now=now,
    )


def lease_next(tx: Transaction, now: datetime) -> Chore | None:
    """Lease the chore that has waited longest. Notices come before the model, which may be slow."""
    return tx.record(
        Chore,
        """
        UPDATE reply_chores SET attempts = attempts + 1, next_look_at = %(until)s WHERE (reply_id, kind) = (
            SELECT reply_id, kind FROM reply_chores WHERE next_look_at <= %(now)s
            ORDER BY kind, next_look_at, reply_id LIMIT 1 FOR UPDATE SKIP LOCKED
        ) RETURNING *
        """,
        now=now,
        until=now + LEASE,
    )


def put_off(tx: Transaction, chore: Chore, until: datetime) -> None:
    tx.run(
        "UPDATE reply_chores SET next_look_at = %(until)s WHERE reply_id = %(id)s AND kind = %(kind)s",
        id=chore.reply_id,
        kind=chore.kind,
        until=until,
    )


def finish(tx: Transaction, chore: Chore) -> None:
    tx.run(
        "DELETE FROM reply_chores WHERE reply_id = %(id)s AND kind = %(kind)s",
        id=chore.reply_id,
        kind=chore.kind,
    )


def pending(tx: Transaction, now: datetime) -> Row:
    """Say whether there are `chores` to do, mails to delete included, and `unread` replies."""
    return tx.one(
        f"""
        SELECT EXISTS (SELECT FROM reply_chores WHERE next_look_at <= %(now)s)
                OR EXISTS (SELECT FROM received_mails WHERE {received_mails.SPENT}) AS chores,
            (SELECT min(id) FROM replies WHERE intent IS NULL) IS NOT NULL AS unread
        """,  # noqa: S608
        now=now,
        kept=received_mails.KEPT,
    )
