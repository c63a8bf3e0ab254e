"""The cached score, and the ledger that it must equal."""

from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.runtime.rows import packed
from infinito.wallet.shapes.scores import DryRun


def recompute(tx: Transaction, tenant_id: UUID, lead_ids: list[int]) -> list[Row]:
    """Rewrite the cache of leads that the caller has locked, and return each one's id, state and score."""
    return tx.rows(
        """
        WITH replayed AS MATERIALIZED (
            SELECT l.id, l.state, replay.score FROM leads l, replay(l.tenant_id, l.id)
            WHERE l.tenant_id = %(tenant_id)s AND l.id = ANY(%(ids)s::bigint[])
        ), rewritten AS (
            UPDATE leads l SET score = replayed.score FROM replayed
            WHERE l.tenant_id = %(tenant_id)s AND l.id = replayed.id AND l.id = ANY(%(ids)s::bigint[])
                AND l.score <> replayed.score
        ), mended AS (
            DELETE FROM audit_breaches WHERE tenant_id = %(tenant_id)s AND lead_id = ANY(%(ids)s::bigint[])
        )
        SELECT * FROM replayed
        """,
        tenant_id=tenant_id,
        ids=lead_ids,
    )


def ledger(tx: Transaction, tenant_id: UUID, identity_ref: str) -> list[Row]:
    return tx.rows(
        """
        SELECT kind, content_id, title, points, recorded_at
        FROM leads l JOIN ledger ON (ledger.tenant_id, ledger.lead_id) = (l.tenant_id, l.id)
        WHERE l.tenant_id = %(tenant_id)s AND l.identity_ref = %(identity_ref)s
        ORDER BY position
        """,
        tenant_id=tenant_id,
        identity_ref=identity_ref,
    )


def consumers_after(tx: Transaction, tenant_id: UUID, content_id: UUID, after: int, limit: int) -> list[int]:
    return tx.column(
        """
        SELECT lead_id FROM deliveries
        WHERE tenant_id = %(tenant_id)s AND content_id = %(content_id)s AND consumed_at IS NOT NULL
            AND lead_id > %(after)s
        ORDER BY lead_id LIMIT %(limit)s
        """,
        tenant_id=tenant_id,
        content_id=content_id,
        after=after,
        limit=limit,
    )


def engaging_at_after(tx: Transaction, tenant_id: UUID, threshold: int, after: int, limit: int) -> list[int]:
    return tx.column(
        """
        SELECT id FROM leads
        WHERE tenant_id = %(tenant_id)s AND state = 'engaging' AND score >= %(threshold)s AND id > %(after)s
        ORDER BY id LIMIT %(limit)s
        """,
        tenant_id=tenant_id,
        threshold=threshold,
        after=after,
        limit=limit,
    )


def would_qualify(
    tx: Transaction, tenant_id: UUID, dry_run: DryRun, *, threshold: int, most_gained: int
) -> tuple[int, list[Row]]:
    """Return how many leads would qualify, and a page of them. Only those within reach are replayed."""
    rows = tx.rows(
        """
        WITH simulated AS MATERIALIZED (
            SELECT id AS number, identity_ref, score, CASE WHEN %(other_points)s::jsonb = '{}' THEN score
                ELSE (SELECT replay.score FROM replay(l.tenant_id, l.id, %(other_points)s))
            END AS simulated_score
            FROM leads l
            WHERE tenant_id = %(tenant_id)s AND state = 'engaging'
                AND score + %(most_gained)s >= %(threshold)s
        ), qualifying AS (
            SELECT * FROM simulated WHERE simulated_score >= %(threshold)s
        )
        SELECT total.count, listed.* FROM (SELECT count(*) FROM qualifying) total
        LEFT JOIN (
            SELECT * FROM qualifying WHERE number < %(before)s ORDER BY number DESC LIMIT %(limit)s
        ) listed ON true
        ORDER BY number DESC
        """,
        **dry_run.parameters(),
        tenant_id=tenant_id,
        other_points=packed(dry_run.points),
        threshold=threshold,
        most_gained=most_gained,
    )
    return rows[0]["count"], [row for row in rows if row["number"] is not None]


def breaches(tx: Transaction, tenant_id: UUID, lead_ids: list[int]) -> list[Row]:
    """Return leads whose cache differs from their ledger, unless a change of points is on its way."""
    return tx.rows(
        """
        SELECT l.id, l.identity_ref, l.score, replay.score AS ledger_score
        FROM leads l, replay(l.tenant_id, l.id)
        WHERE l.tenant_id = %(tenant_id)s AND l.id = ANY(%(ids)s::bigint[]) AND l.score <> replay.score
            AND NOT EXISTS (
                SELECT FROM jobs j JOIN deliveries d ON d.content_id = (j.params ->> 'content_id')::uuid
                WHERE j.state = 'running' AND j.kind = 'points_change'
                    AND (d.tenant_id, d.lead_id) = (l.tenant_id, l.id) AND d.consumed_at IS NOT NULL
            )
        ORDER BY l.id
        """,
        tenant_id=tenant_id,
        ids=lead_ids,
    )


def record_breaches(tx: Transaction, tenant_id: UUID, *, checked: list[int], breached: list[int]) -> None:
    tx.run(
        """
        DELETE FROM audit_breaches WHERE tenant_id = %(tenant_id)s AND lead_id = ANY(%(checked)s::bigint[]);
        INSERT INTO audit_breaches (tenant_id, lead_id)
        SELECT tenant_id, id FROM leads WHERE tenant_id = %(tenant_id)s AND id = ANY(%(breached)s::bigint[])
        """,
        tenant_id=tenant_id,
        checked=checked,
        breached=breached,
    )
