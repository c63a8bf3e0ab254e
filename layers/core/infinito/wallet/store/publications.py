"""Publications and their figures."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.rules.states import ELIGIBLE_STATES
from infinito.wallet.shapes.outreach import NewPublication, PublicationFilter
from infinito.wallet.store.lookup import found
from infinito.wallet.store.writes import insert


def find(tx: Transaction, tenant_id: UUID, wanted: NewPublication) -> Row | None:
    return tx.row(
        """
        SELECT * FROM publications
        WHERE (tenant_id, content_id, community_id) = (%(tenant_id)s, %(content_id)s, %(community_id)s)
        """,
        **wanted.model_dump(),
        tenant_id=tenant_id,
    )


def add(tx: Transaction, tenant_id: UUID, wanted: NewPublication, audience_size: int, now: datetime) -> Row:
    return insert(
        tx,
        "publications",
        **wanted.model_dump(),
        tenant_id=tenant_id,
        audience_size=audience_size,
        published_at=now,
    )


def lock(tx: Transaction, tenant_id: UUID, publication_id: UUID) -> Row:
    return tx.one(
        "SELECT * FROM publications WHERE tenant_id = %(tenant_id)s AND id = %(id)s FOR NO KEY UPDATE",
        tenant_id=tenant_id,
        id=publication_id,
    )


def enrol(tx: Transaction, publication: Row, lead_ids: list[int], now: datetime) -> int:
    """Give a send to each of these locked leads that is eligible, and say how many were.

    One that has had the content, or is about to on this channel, gets a skipped send.
    """
    count = tx.value(
        """
        WITH audience AS (
            SELECT l.id, CASE
                WHEN (
                    SELECT true FROM sends s
                    WHERE (s.tenant_id, s.lead_id, s.content_id) = (l.tenant_id, l.id, %(content_id)s)
                        AND (s.state IN ('sending', 'sent', 'unknown')
                            OR s.state = 'queued' AND s.channel = %(channel)s)
                    UNION ALL
                    SELECT true FROM deliveries d
                    WHERE (d.tenant_id, d.lead_id, d.content_id) = (l.tenant_id, l.id, %(content_id)s)
                    LIMIT 1
                ) THEN 'skipped'
                WHEN %(channel)s = 'external' THEN 'sent'
                ELSE 'queued'
            END AS state
            FROM leads l
            WHERE l.tenant_id = %(tenant_id)s AND l.id = ANY(%(lead_ids)s::bigint[])
                AND l.state IN %(eligible)s
            ORDER BY l.id
        ), enrolled AS (
            INSERT INTO sends (
                tenant_id, lead_id, content_id, publication_id, channel, state, reason, turn,
                next_look_at, requested_at, attempted_at
            )
            SELECT %(tenant_id)s, id, %(content_id)s, %(id)s, %(channel)s, state,
                CASE WHEN state = 'skipped' THEN 'already_sent' END, %(enrolled)s + row_number() OVER (),
                CASE WHEN state = 'queued' THEN %(now)s END, %(now)s,
                CASE WHEN state = 'sent' THEN %(now)s END
            FROM audience
            RETURNING lead_id, state
        ), delivered AS (
            INSERT INTO deliveries (
                tenant_id, lead_id, content_id, publication_id, channel, first_sent_at, last_sent_at
            )
            SELECT %(tenant_id)s, lead_id, %(content_id)s, %(id)s, %(channel)s, %(now)s, %(now)s
            FROM enrolled WHERE state = 'sent'
        )
        SELECT count(*) FROM enrolled
        """,
        **publication,
        lead_ids=lead_ids,
        eligible=ELIGIBLE_STATES,
        now=now,
    )
    return int(count)


def advance(
    tx: Transaction, publication: Row, *, added: int, reached: int, finished_at: datetime | None
) -> None:
    """Store an enrolment's progress. States may change meanwhile, so the size is settled at the end."""
    tx.run(
        """
        UPDATE publications
        SET enrolled = enrolled + %(added)s, last_lead_id = %(reached)s, enrolled_at = %(finished_at)s,
            audience_size = CASE WHEN %(finished_at)s IS NULL THEN audience_size ELSE enrolled + %(added)s END
        WHERE tenant_id = %(tenant_id)s AND id = %(id)s
        """,
        **publication,
        added=added,
        reached=reached,
        finished_at=finished_at,
    )


def failed_sends(tx: Transaction, publication_id: UUID, reasons: list[str]) -> list[UUID]:
    return tx.column(
        "SELECT id FROM sends WHERE publication_id = %(id)s AND state = 'failed' AND reason = ANY(%(why)s)",
        id=publication_id,
        why=reasons,
    )


def causes(tx: Transaction, tenant_id: UUID, publication_id: UUID) -> list[Row]:
    return tx.rows(
        """
        SELECT reason, detail, count(*) AS sends FROM sends
        WHERE tenant_id = %(tenant_id)s AND publication_id = %(id)s AND state IN ('failed', 'skipped')
        GROUP BY reason, detail ORDER BY count(*) DESC, reason, detail
        """,
        tenant_id=tenant_id,
        id=publication_id,
    )


def get(tx: Transaction, tenant_id: UUID, publication_id: UUID) -> Row:
    rows = page(tx, tenant_id, PublicationFilter(), only=publication_id)
    return found(next(iter(rows), None), "publication")


def page(
    tx: Transaction, tenant_id: UUID, wanted: PublicationFilter, *, only: UUID | None = None
) -> list[Row]:
    return tx.rows(
        """
        SELECT p.*, c.title AS content_title, m.name AS community_name, (
            SELECT coalesce(json_object_agg(figure, total), '{}') FROM (
                SELECT figure, sum(amount) AS total FROM tallies WHERE publication_id = p.id GROUP BY figure
            ) totals
        ) AS reach
        FROM publications p
        JOIN contents c ON (c.tenant_id, c.id) = (p.tenant_id, p.content_id)
        JOIN communities m ON (m.tenant_id, m.id) = (p.tenant_id, p.community_id)
        WHERE p.tenant_id = %(tenant_id)s AND p.number < %(before)s
            AND (%(only)s IS NULL OR p.id = %(only)s)
            AND (%(content_id)s IS NULL OR p.content_id = %(content_id)s)
            AND (%(community_id)s IS NULL OR p.community_id = %(community_id)s)
        ORDER BY p.number DESC LIMIT %(limit)s
        """,
        **wanted.parameters(),
        tenant_id=tenant_id,
        only=only,
    )


def fold_tallies(tx: Transaction) -> None:
    if tx.value("SELECT pg_try_advisory_xact_lock(hashtext('fold_tallies'))"):
        tx.run(
            """
            WITH taken AS (
                DELETE FROM tallies WHERE publication_id = ANY(array(
                    SELECT DISTINCT publication_id FROM tallies WHERE NOT folded
                ))
                RETURNING *
            )
            INSERT INTO tallies (tenant_id, publication_id, figure, amount, folded)
            SELECT tenant_id, publication_id, figure, sum(amount), true FROM taken GROUP BY 1, 2, 3
            """
        )
