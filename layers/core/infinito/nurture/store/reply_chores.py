"""What is still owed for a reply outside its own transaction, and the raw mails that S3 holds."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from infinito.runtime.database import Row, Transaction
from infinito.runtime.rows import from_row

Kind = Literal["notice", "opinion"]

LEASE = timedelta(minutes=4)
MAIL_KEPT = timedelta(days=30)  # the shortest retention that the policy allows


@dataclass(frozen=True, slots=True)
class Chore:
    reply_id: int
    kind: Kind
    attempts: int  # this one included


@dataclass(frozen=True, slots=True)
class ReceivedMail:
    object_key: str
    must_forward: bool = False
    warning: Literal["virus", "spam"] | None = None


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
    row = tx.row(
        """
        UPDATE reply_chores SET attempts = attempts + 1, next_look_at = %(until)s WHERE (reply_id, kind) = (
            SELECT reply_id, kind FROM reply_chores WHERE next_look_at <= %(now)s
            ORDER BY kind, next_look_at, reply_id LIMIT 1 FOR UPDATE SKIP LOCKED
        ) RETURNING *
        """,
        now=now,
        until=now + LEASE,
    )
    return from_row(Chore, row) if row else None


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
        """
        SELECT EXISTS (SELECT FROM reply_chores WHERE next_look_at <= %(now)s)
                OR EXISTS (SELECT FROM received_mails WHERE reply_id IS NULL OR received_at < %(before)s)
                AS chores,
            (SELECT min(id) FROM replies WHERE intent IS NULL) IS NOT NULL AS unread
        """,
        now=now,
        before=now - MAIL_KEPT,
    )


def add_mail(tx: Transaction, mail: ReceivedMail, reply_id: int | None, now: datetime) -> None:
    """Note a mail that S3 holds. Without a reply, it is deleted at the next look."""
    tx.run(
        """
        INSERT INTO received_mails (object_key, reply_id, must_forward, warning, received_at)
        VALUES (%(key)s, %(reply_id)s, %(must_forward)s, %(warning)s, %(now)s) ON CONFLICT DO NOTHING
        """,
        key=mail.object_key,
        reply_id=reply_id,
        must_forward=mail.must_forward,
        warning=mail.warning,
        now=now,
    )


def mail_of(tx: Transaction, reply_id: int) -> ReceivedMail | None:
    row = tx.row("SELECT * FROM received_mails WHERE reply_id = %(id)s", id=reply_id)
    return from_row(ReceivedMail, row) if row else None


def note_forwarded(tx: Transaction, reply_id: int) -> None:
    tx.run("UPDATE received_mails SET must_forward = false WHERE reply_id = %(id)s", id=reply_id)


def mails_to_delete(tx: Transaction, now: datetime, *, limit: int) -> list[str]:
    return tx.column(
        """
        SELECT object_key FROM received_mails WHERE reply_id IS NULL OR received_at < %(before)s
        LIMIT %(limit)s
        """,
        before=now - MAIL_KEPT,
        limit=limit,
    )


def forget_mail(tx: Transaction, object_key: str) -> None:
    tx.run("DELETE FROM received_mails WHERE object_key = %(key)s", key=object_key)
