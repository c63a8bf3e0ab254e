"""Deliveries, and their two possible endings. Whoever writes one holds its lead's lock."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.rules.vocabulary import ConsumptionType
from infinito.wallet.shapes.outreach import DeliveryFilter
from infinito.wallet.store.leads import LockedLead


def follow_sends(tx: Transaction, send: Row) -> None:
    """Make a send's delivery say what all its sends say. With none sent it is withdrawn, unless it ended."""
    tx.run(
        """
        WITH sent AS (
            SELECT publication_id, channel, attempted_at AS first_sent_at,
                max(attempted_at) OVER () AS last_sent_at
            FROM sends
            WHERE tenant_id = %(tenant_id)s AND lead_id = %(lead_id)s AND content_id = %(content_id)s
                AND state = 'sent'
            ORDER BY attempted_at, number LIMIT 1
        ), withdrawn AS (
            DELETE FROM deliveries
            WHERE (tenant_id, lead_id, content_id) = (%(tenant_id)s, %(lead_id)s, %(content_id)s)
                AND consumed_at IS NULL AND expired_at IS NULL AND NOT EXISTS (SELECT FROM sent)
        )
        INSERT INTO deliveries
            (tenant_id, lead_id, content_id, publication_id, channel, first_sent_at, last_sent_at)
        SELECT %(tenant_id)s, %(lead_id)s, %(content_id)s, * FROM sent
        ON CONFLICT (tenant_id, lead_id, content_id) DO UPDATE
        SET publication_id = excluded.publication_id, channel = excluded.channel,
            first_sent_at = excluded.first_sent_at, last_sent_at = excluded.last_sent_at
        """,
        **send,
    )


def find(tx: Transaction, lead: LockedLead, content_id: UUID) -> Row | None:
    return tx.row(
        """
        SELECT consumption_type FROM deliveries
        WHERE (tenant_id, lead_id, content_id) = (%(tenant_id)s, %(lead_id)s, %(content_id)s)
        """,
        **lead.key,
        content_id=content_id,
    )


def consume(
    tx: Transaction, lead: LockedLead, content_id: UUID, type_: ConsumptionType, now: datetime
) -> Row:
    return tx.one(
        """
        UPDATE deliveries SET consumption_type = %(type)s, consumed_at = coalesce(consumed_at, %(now)s),
            consumed_position = coalesce(consumed_position, nextval('ledger_position'))
        WHERE (tenant_id, lead_id, content_id) = (%(tenant_id)s, %(lead_id)s, %(content_id)s)
        RETURNING content_id, consumption_type AS type, consumed_at
        """,
        **lead.key,
        content_id=content_id,
        type=type_,
        now=now,
    )


def overdue_contents(tx: Transaction, now: datetime) -> list[Row]:
    return tx.rows("SELECT tenant_id, id FROM next_expiries WHERE due_at <= %(now)s ORDER BY due_at", now=now)


def overdue_leads(tx: Transaction, content_id: UUID, sent_by: datetime, limit: int) -> list[int]:
    return tx.column(
        """
        SELECT lead_id FROM deliveries
        WHERE content_id = %(content_id)s AND consumed_at IS NULL AND expired_at IS NULL
            AND first_sent_at <= %(sent_by)s
        ORDER BY first_sent_at LIMIT %(limit)s
        """,
        content_id=content_id,
        sent_by=sent_by,
        limit=limit,
    )


def expire(tx: Transaction, terms: Row, lead_ids: list[int], *, sent_by: datetime, now: datetime) -> None:
    """Mark and penalise those still overdue. As the ledger's last entry, a penalty needs no replay."""
    tx.run(
        """
        WITH expired AS (
            UPDATE deliveries
            SET expired_at = %(now)s, penalty_applied = %(penalty)s,
                expired_position = nextval('ledger_position')
            WHERE tenant_id = %(tenant_id)s AND lead_id = ANY(%(ids)s::bigint[])
                AND content_id = %(content_id)s
                -- Written so that no index of open deliveries fits, which would be read whole for each slice.
                AND coalesce(consumed_at, expired_at) IS NULL AND first_sent_at <= %(sent_by)s
            RETURNING lead_id
        )
        UPDATE leads SET score = greatest(0, score - %(penalty)s)
        WHERE tenant_id = %(tenant_id)s AND id = ANY(array(SELECT lead_id FROM expired)) AND score > 0
        """,
        **terms,
        ids=lead_ids,
        sent_by=sent_by,
        now=now,
    )


def page(tx: Transaction, tenant_id: UUID, wanted: DeliveryFilter) -> list[Row]:
    return tx.rows(
        """
        SELECT d.*, l.identity_ref, c.title,
            CASE WHEN c.penalty > 0 THEN d.first_sent_at + c.consume_within_hours * interval '1 hour'
            END AS due_at
        FROM deliveries d
        JOIN leads l ON (l.tenant_id, l.id) = (d.tenant_id, d.lead_id)
        JOIN contents c ON (c.tenant_id, c.id) = (d.tenant_id, d.content_id)
        WHERE d.tenant_id = %(tenant_id)s AND d.number < %(before)s
            AND (%(identity_ref)s IS NULL OR l.identity_ref = %(identity_ref)s)
            AND (%(content_id)s IS NULL OR d.content_id = %(content_id)s)
            AND (%(publication_id)s IS NULL OR d.publication_id = %(publication_id)s AND d.content_id = (
                SELECT content_id FROM publications
                WHERE tenant_id = %(tenant_id)s AND id = %(publication_id)s
            ))
            AND (%(consumed)s IS NULL OR (d.consumed_at IS NOT NULL) = %(consumed)s)
            AND (%(expired)s IS NULL OR (d.expired_at IS NOT NULL) = %(expired)s)
        ORDER BY d.number DESC LIMIT %(limit)s
        """,
        **wanted.parameters(),
        tenant_id=tenant_id,
    )
