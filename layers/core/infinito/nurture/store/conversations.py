"""The Chatwoot conversations in which we have written to an address."""

from infinito.nurture.rules.touch import Touch
from infinito.nurture.store.touches import as_touch
from infinito.runtime.database import Transaction


def last_touches(tx: Transaction, address_hash: str, *, limit: int) -> list[Touch]:
    """The last touch of each conversation, the latest first."""
    rows = tx.rows(
        """
        SELECT * FROM (
            SELECT DISTINCT ON (conversation_id) * FROM touches
            WHERE address_hash = %(hash)s AND claimed_at IS NOT NULL AND conversation_id IS NOT NULL
            ORDER BY conversation_id, claimed_at DESC
        ) last ORDER BY claimed_at DESC LIMIT %(limit)s
        """,
        hash=address_hash,
        limit=limit,
    )
    return [as_touch(row) for row in rows]
