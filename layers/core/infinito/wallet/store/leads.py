"""Leads and their contacts. Whoever changes anything of a lead holds its lock."""

from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.rules.search import Search
from infinito.wallet.rules.vocabulary import LeadState
from infinito.wallet.shapes.leads import LeadDetails, LeadFilter
from infinito.wallet.store.lookup import found


@dataclass(frozen=True)
class LockedLead:
    tenant_id: UUID
    id: int
    identity_ref: str
    state: LeadState
    qualified_at: datetime | None

    @property
    def key(self) -> Row:
        """Return the columns by which other tables refer to it."""
        return {"tenant_id": self.tenant_id, "lead_id": self.id}


def save(tx: Transaction, tenant_id: UUID, identity_ref: str, details: LeadDetails, now: datetime) -> None:
    tx.run(
        """
        WITH lead AS (
            INSERT INTO leads (tenant_id, identity_ref, bitrix_contact_id, bitrix_deal_id, created_at)
            VALUES (%(tenant_id)s, %(identity_ref)s, %(bitrix_contact_id)s, %(bitrix_deal_id)s, %(now)s)
            ON CONFLICT (tenant_id, identity_ref) DO UPDATE
            SET bitrix_contact_id = excluded.bitrix_contact_id, bitrix_deal_id = excluded.bitrix_deal_id
            RETURNING tenant_id, id
        )
        INSERT INTO contacts (tenant_id, lead_id, name, email, phone)
        SELECT tenant_id, id, %(name)s, %(email)s, %(phone)s FROM lead
        ON CONFLICT (tenant_id, lead_id) DO UPDATE
        SET name = excluded.name, email = excluded.email, phone = excluded.phone
        """,
        **details.model_dump(),
        tenant_id=tenant_id,
        identity_ref=identity_ref,
        now=now,
    )


def get(tx: Transaction, tenant_id: UUID, identity_ref: str) -> Row:
    row = tx.row(
        """
        SELECT l.*, c.name, c.email, c.phone
        FROM leads l JOIN contacts c ON (c.tenant_id, c.lead_id) = (l.tenant_id, l.id)
        WHERE l.tenant_id = %(tenant_id)s AND l.identity_ref = %(identity_ref)s
        """,
        tenant_id=tenant_id,
        identity_ref=identity_ref,
    )
    return found(row, "lead", "identity_ref")


def lock(tx: Transaction, tenant_id: UUID, identity_ref: str) -> LockedLead:
    row = tx.row(
        """
        SELECT tenant_id, id, identity_ref, state, qualified_at FROM leads
        WHERE tenant_id = %(tenant_id)s AND identity_ref = %(identity_ref)s
        FOR NO KEY UPDATE
        """,
        tenant_id=tenant_id,
        identity_ref=identity_ref,
    )
    return LockedLead(**found(row, "lead", "identity_ref"))


def lock_many(tx: Transaction, tenant_id: UUID, lead_ids: list[int]) -> None:
    tx.run(
        """
        SELECT FROM leads WHERE tenant_id = %(tenant_id)s AND id = ANY(%(ids)s::bigint[])
        ORDER BY id FOR NO KEY UPDATE
        """,
        tenant_id=tenant_id,
        ids=lead_ids,
    )


def ids_after(tx: Transaction, tenant_id: UUID, after: int, limit: int) -> list[int]:
    return tx.column(
        "SELECT id FROM leads WHERE tenant_id = %(tenant_id)s AND id > %(after)s ORDER BY id LIMIT %(limit)s",
        tenant_id=tenant_id,
        after=after,
        limit=limit,
    )


def set_state(tx: Transaction, lead: LockedLead, state: LeadState) -> None:
    tx.run(
        "UPDATE leads SET state = %(state)s WHERE tenant_id = %(tenant_id)s AND id = %(lead_id)s",
        **lead.key,
        state=state,
    )


def erase(tx: Transaction, lead: LockedLead) -> None:
    tx.run("DELETE FROM leads WHERE tenant_id = %(tenant_id)s AND id = %(lead_id)s", **lead.key)


def count_by_state(tx: Transaction, tenant_id: UUID) -> dict[str, int]:
    return tx.pairs(
        "SELECT state, count(*) FROM leads WHERE tenant_id = %(tenant_id)s GROUP BY state",
        tenant_id=tenant_id,
    )


def page(tx: Transaction, tenant_id: UUID, wanted: LeadFilter, search: Search | None = None) -> list[Row]:
    return tx.rows(
        """
        SELECT l.*, l.id AS number, c.name, c.email, c.phone
        FROM leads l JOIN contacts c ON (c.tenant_id, c.lead_id) = (l.tenant_id, l.id)
        WHERE l.tenant_id = %(tenant_id)s AND l.id < %(before)s
            AND (%(state)s IS NULL OR l.state = %(state)s)
            AND (%(min_score)s IS NULL OR l.score >= %(min_score)s)
            AND (%(qualified_since)s IS NULL OR l.qualified_at >= %(qualified_since)s)
            AND (%(text)s IS NULL OR l.identity_ref = %(text)s OR c.name ~ ALL(%(names)s::text[])
                OR strpos(c.email, %(email)s) > 0 OR strpos(c.phone, %(digits)s) > 0)
        ORDER BY l.id DESC LIMIT %(limit)s
        """,
        **wanted.parameters() | (search._asdict() if search else dict.fromkeys(Search._fields)),
        tenant_id=tenant_id,
    )


def context(tx: Transaction, tenant_id: UUID, identity_ref: str, limit: int) -> Row:
    row = tx.row(
        """
        SELECT score, state, qualified_at, to_json(array(
            SELECT json_build_object('title', c.title, 'type', c.type, 'consumed_at', d.consumed_at)
            FROM deliveries d JOIN contents c ON (c.tenant_id, c.id) = (d.tenant_id, d.content_id)
            WHERE (d.tenant_id, d.lead_id) = (l.tenant_id, l.id) AND d.consumed_at IS NOT NULL
            ORDER BY d.consumed_position DESC LIMIT %(limit)s
        )) AS recent
        FROM leads l WHERE tenant_id = %(tenant_id)s AND identity_ref = %(identity_ref)s
        """,
        tenant_id=tenant_id,
        identity_ref=identity_ref,
        limit=limit,
    )
    return found(row, "lead", "identity_ref")
