"""Replies as an operator reads them: beside their lead, and the message that they answer."""

from infinito.runtime.database import Row, Transaction

_FILTER = """
    (%(intent)s::text IS NULL OR coalesce(r.intent, 'other') = %(intent)s)
    AND (%(from_leads_since)s::timestamptz IS NULL
        OR r.received_at >= %(from_leads_since)s AND r.person_id IS NOT NULL)
    AND (%(needs_decision)s::boolean IS NULL OR r.needs_decision = %(needs_decision)s)
    AND (%(id)s::bigint IS NULL OR r.id = %(id)s)
    AND (%(person_id)s::bigint IS NULL OR r.person_id = %(person_id)s)
    AND (%(owner_id)s::bigint IS NULL
        OR r.person_id IN (SELECT person_id FROM leads WHERE owner_id = %(owner_id)s))
"""
_ANY = dict.fromkeys(("intent", "needs_decision", "id", "person_id", "owner_id", "from_leads_since"))


def page(tx: Transaction, *, limit: int, offset: int = 0, **wanted: object) -> list[Row]:
    """Return decisions first, the oldest on top; then the interested who await a call; then the newest."""
    return tx.rows(
        f"""
        SELECT r.*, l.name, l.organization, l.owner_id, o.name AS owner, t.subject, t.body, t.link
        FROM (
            SELECT r.*, k.state AS task, row_number() OVER (
                ORDER BY CASE WHEN r.needs_decision THEN r.received_at END,
                    (r.intent = 'interested' AND k.state IS DISTINCT FROM 'done') IS TRUE DESC,
                    r.received_at DESC, r.id DESC
            ) AS place
            FROM replies r LEFT JOIN reply_tasks k ON k.id = r.task_id WHERE {_FILTER}
            ORDER BY place LIMIT %(limit)s OFFSET %(offset)s
        ) r
        LEFT JOIN leads l USING (person_id) LEFT JOIN owners o ON o.id = l.owner_id
        LEFT JOIN touches t ON t.id = r.touch_id
        ORDER BY place
        """,  # noqa: S608
        limit=limit,
        offset=offset,
        **_ANY | wanted,
    )


def count(tx: Transaction, **wanted: object) -> int:
    return int(tx.value(f"SELECT count(*) FROM replies r WHERE {_FILTER}", **_ANY | wanted))  # noqa: S608
