"""Qualifying, and the outbox that announces it."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.rules.vocabulary import Trigger
from infinito.wallet.shapes.leads import PerLeadFilter


def qualify(tx: Transaction, tenant_id: UUID, lead_ids: list[int], trigger: Trigger, now: datetime) -> None:
    tx.run(
        """
        WITH qualified AS (
            UPDATE leads SET state = 'qualified', qualified_at = %(now)s
            WHERE tenant_id = %(tenant_id)s AND id = ANY(%(ids)s::bigint[])
            RETURNING tenant_id, id, score
        )
        INSERT INTO facts (tenant_id, lead_id, score, trigger, qualified_at, next_look_at)
        SELECT tenant_id, id, score, %(trigger)s, %(now)s, %(now)s FROM qualified ORDER BY id
        """,
        tenant_id=tenant_id,
        ids=lead_ids,
        trigger=trigger,
        now=now,
    )


def lease(tx: Transaction, now: datetime, until: datetime, limit: int) -> list[Row]:
    """Lease facts that are due. Unless they are marked as relayed, they are due again at `until`."""
    return tx.rows(
        """
        WITH due AS MATERIALIZED (
            SELECT id FROM facts WHERE relayed_at IS NULL AND next_look_at <= %(now)s
            ORDER BY next_look_at LIMIT %(limit)s FOR UPDATE SKIP LOCKED
        )
        UPDATE facts f SET next_look_at = %(until)s FROM due, leads l
        WHERE f.id = due.id AND (l.tenant_id, l.id) = (f.tenant_id, f.lead_id)
        RETURNING f.*, l.identity_ref
        """,
        now=now,
        until=until,
        limit=limit,
    )


def mark_relayed(tx: Transaction, fact_ids: list[UUID], now: datetime) -> None:
    tx.run(
        """
        UPDATE facts SET relayed_at = %(now)s, next_look_at = NULL
        WHERE id = ANY(%(ids)s::uuid[]) AND relayed_at IS NULL
        """,
        ids=fact_ids,
        now=now,
    )


def page(tx: Transaction, tenant_id: UUID, wanted: PerLeadFilter) -> list[Row]:
    return tx.rows(
        """
        SELECT f.*, l.identity_ref FROM facts f JOIN leads l ON (l.tenant_id, l.id) = (f.tenant_id, f.lead_id)
        WHERE f.tenant_id = %(tenant_id)s AND f.number < %(before)s
            AND (%(identity_ref)s IS NULL OR l.identity_ref = %(identity_ref)s)
        ORDER BY f.number DESC LIMIT %(limit)s
        """,
        **wanted.parameters(),
        tenant_id=tenant_id,
    )
