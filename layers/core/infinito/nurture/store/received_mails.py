"""The raw e-mails that S3 holds, and what matching one needs."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from infinito.nurture.rules.touch import Touch
from infinito.runtime.database import Transaction

KEPT = timedelta(days=30)  # the shortest retention that the policy allows
SPENT = "reply_id IS NULL OR received_at < %(now)s - %(kept)s"
MOST_REFERENCES = 20


class ReceivedMail(NamedTuple):
    object_key: str
    must_forward: bool
    warning: Literal["virus", "spam"] | None


def add(tx: Transaction, mail: ReceivedMail, reply_id: int | None, now: datetime) -> None:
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


def to_forward(tx: Transaction, reply_id: int) -> ReceivedMail | None:
    return tx.record(
        ReceivedMail, "SELECT * FROM received_mails WHERE reply_id = %(id)s AND must_forward", id=reply_id
    )


def note_forwarded(tx: Transaction, reply_id: int) -> None:
    tx.run("UPDATE received_mails SET must_forward = false WHERE reply_id = %(id)s", id=reply_id)


def to_delete(tx: Transaction, now: datetime, *, limit: int) -> list[str]:
    return tx.column(
        f"SELECT object_key FROM received_mails WHERE {SPENT} LIMIT %(limit)s",  # noqa: S608
        now=now,
        kept=KEPT,
        limit=limit,
    )


def forget(tx: Transaction, object_key: str) -> None:
    tx.run("DELETE FROM received_mails WHERE object_key = %(key)s", key=object_key)


def touch_answered(tx: Transaction, message_ids: Sequence[str]) -> Touch | None:
    """Return the latest e-mail of ours among those that a mail refers to.

    No index serves it: few mails lack a token, and an index would cost every send.
    """
    if not message_ids:
        return None
    return tx.record(
        Touch,
        """
        SELECT * FROM touches WHERE channel = 'email' AND provider_message_id = ANY(%(ids)s::text[])
        ORDER BY position DESC LIMIT 1
        """,
        ids=list(message_ids[:MOST_REFERENCES]),
    )


def is_from_owner(tx: Transaction, sender: str) -> bool:
    return sender in (mailbox.lower() for mailbox in tx.column("SELECT email FROM owners WHERE email <> ''"))
