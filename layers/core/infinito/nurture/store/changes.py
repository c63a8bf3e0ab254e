"""The log of who changed what."""

from datetime import datetime

from infinito.runtime.database import Row, Transaction, as_json


def record(
    tx: Transaction, now: datetime, operator: str, action: str, subject: object, **detail: object
) -> None:
    """Log a change, such as "sender.pause". It holds ids and settings, never a lead's data."""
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
    """Return the newest changes. Names are looked up now, so that an erasure takes them out of the log."""
    return tx.rows(
        """
        SELECT c.id, c.at, c.operator, c.action, c.subject, c.detail, l.person_id, nullif(CASE topic
            WHEN 'content' THEN (SELECT title FROM contents WHERE id = number)
            WHEN 'feed' THEN (SELECT url FROM feeds WHERE id = number)
            WHEN 'sender' THEN (SELECT name FROM senders WHERE id = number)
            WHEN 'key' THEN (SELECT name FROM api_keys WHERE id = number)
            ELSE l.name END, '') AS name
        FROM (
            SELECT *, split_part(action, '.', 1) AS topic,
                substring(subject FROM '^[0-9]{1,18}$')::bigint AS number
            FROM changes WHERE %(before)s IS NULL OR id < %(before)s ORDER BY id DESC LIMIT %(limit)s
        ) c LEFT JOIN leads l ON l.person_id = CASE topic
            WHEN 'lead' THEN number
            WHEN 'touch' THEN (SELECT person_id FROM touches WHERE id = c.subject::uuid)
            ELSE (detail ->> 'person_id')::bigint END
        ORDER BY c.id DESC
        """,
        before=before,
        limit=limit,
    )
