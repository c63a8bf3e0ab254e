"""What a reviewer should know about a lead before deciding on a draft."""

from collections.abc import Sequence
from datetime import date

from infinito.runtime.database import Row, Transaction


def of_leads(tx: Transaction, person_ids: Sequence[int], today: date) -> dict[int, Row]:
    """Return each lead's hold, its own or a twin's, and its latest reply."""
    rows = tx.rows(
        """
        SELECT l.person_id, reply.text AS last_reply, reply.received_at AS last_reply_at, (
            SELECT max(held_until) FROM leads twin WHERE held_until > %(today)s AND (
                twin.person_id = l.person_id
                OR twin.email_hash = l.email_hash OR twin.phone_hash = l.phone_hash
            )
        ) AS held_until
        FROM leads l LEFT JOIN LATERAL (
            SELECT text, received_at FROM replies WHERE person_id = l.person_id AND nature <> 'automatic'
            ORDER BY received_at DESC, id DESC LIMIT 1
        ) reply ON true
        WHERE l.person_id = ANY(%(ids)s::bigint[])
        """,
        ids=list(person_ids),
        today=today,
    )
    return {row["person_id"]: row for row in rows}
