"""The log of who changed what."""

from datetime import datetime

from infinito.runtime.database import Row, Transaction, as_json


def record(
    tx: Transaction, now: datetime, operator: str, action: str, subject: object, **detail: object
) -> None:
    """`action` is like "sender.pause". `subject` and `detail` hold ids and settings, never a lead's data."""
    tx.run(
        """
        INSERT INTO changes (at, operator, action, subject, detail)
        VALUES (%(now)s, %(operator)s, %(action)s, %(subject)s, %(detail)s)
        """,
        now=now,
        operator=operator,
        action=action,
        subject=str(subject),
        detail=as_json(detail),
    )


def listing(tx: Transaction, *, before: int | None, limit: int) -> list[Row]:
    return tx.rows(
        "SELECT * FROM changes WHERE %(before)s IS NULL OR id < %(before)s ORDER BY id DESC LIMIT %(limit)s",
        before=before,
        limit=limit,
    )
