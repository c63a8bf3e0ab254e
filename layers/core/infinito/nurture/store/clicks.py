"""Clicks on messages' links. They belong to their touch, so a merge or an erasure takes them along."""

from datetime import datetime
from uuid import UUID

from infinito.nurture.rules.clicks import SCANNING_TIME, Verdict
from infinito.runtime.database import Row, Transaction

MOST_PER_TOUCH = 20  # of each verdict, however often a link is fetched


def touch_starting(tx: Transaction, prefix: str) -> Row | None:
    """Return the one sent touch whose id starts so, with the times at which it may have arrived by e-mail."""
    rows = tx.rows(
        """
        SELECT id, closed_at, ARRAY(
            SELECT t.closed_at WHERE t.channel = 'email' AND t.closed_at IS NOT NULL
            UNION ALL
            SELECT at FROM timeline WHERE person_id = t.person_id AND touch_id = t.id
                AND channel = 'email' AND detail ->> 'status' = 'delivered'
        ) AS arrivals, EXISTS (
            SELECT FROM suppressions WHERE address_hash = t.address_hash AND lifted_at IS NULL
                AND reason IN ('opted_out', 'complained')
        ) AS has_objected
        FROM touches t WHERE id BETWEEN %(first)s AND %(last)s AND claimed_at IS NOT NULL FOR KEY SHARE
        """,
        first=UUID(prefix.ljust(32, "0")),
        last=UUID(prefix.ljust(32, "f")),
    )
    return rows[0] if len(rows) == 1 else None


def add(tx: Transaction, touch_id: UUID, at: datetime, verdict: Verdict) -> None:
    tx.run(
        """
        INSERT INTO clicks SELECT %(id)s, %(at)s, %(verdict)s
        WHERE (SELECT count(*) FROM clicks WHERE touch_id = %(id)s AND verdict = %(verdict)s) < %(most)s
        ON CONFLICT DO NOTHING
        """,
        id=touch_id,
        at=at,
        verdict=verdict,
        most=MOST_PER_TOUCH,
    )


def doubt_near_deliveries(tx: Transaction, since: datetime) -> None:
    """Reclassify the clicks that were stored just ahead of the report of a delayed e-mail's delivery."""
    tx.run(
        """
        UPDATE clicks c SET verdict = 'too_soon' FROM touches t
        WHERE t.id = c.touch_id AND c.verdict = 'person' AND c.at >= %(since)s AND EXISTS (
            SELECT FROM timeline WHERE person_id = t.person_id AND touch_id = t.id
                AND channel = 'email' AND detail ->> 'status' = 'delivered'
                AND at BETWEEN c.at - %(margin)s AND c.at + %(margin)s
        ) AND NOT EXISTS (SELECT FROM clicks WHERE (touch_id, at, verdict) = (t.id, c.at, 'too_soon'))
        """,
        since=since,
        margin=SCANNING_TIME,
    )


def of_lead(tx: Transaction, person_id: int) -> list[Row]:
    return tx.rows(
        """
        SELECT touch_id, at, verdict FROM clicks JOIN touches ON id = touch_id
        WHERE person_id = %(id)s ORDER BY at
        """,
        id=person_id,
    )


def prune(tx: Transaction, before: datetime) -> None:
    tx.run("DELETE FROM clicks WHERE at < %(before)s", before=before)
