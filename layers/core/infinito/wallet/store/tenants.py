"""Tenants."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.shapes.common import Paging
from infinito.wallet.shapes.tenancy import NewTenant, TenantSettings
from infinito.wallet.store.lookup import found


def add(tx: Transaction, tenant: NewTenant, now: datetime) -> Row | None:
    return tx.row(
        """
        INSERT INTO tenants (id, name, qualification_threshold, storage_base_url, created_at,
            from_name, reply_to, content_subject, content_text, invite_subject, invite_text)
        VALUES (%(id)s, %(name)s, %(qualification_threshold)s, %(storage_base_url)s, %(now)s, %(from_name)s,
            %(reply_to)s, %(content_subject)s, %(content_text)s, %(invite_subject)s, %(invite_text)s)
        ON CONFLICT (id) DO NOTHING
        RETURNING *
        """,
        **tenant.model_dump(),
        now=now,
    )


def get(tx: Transaction, tenant_id: UUID) -> Row:
    return found(tx.row("SELECT * FROM tenants WHERE id = %(id)s", id=tenant_id), "tenant")


def lock(tx: Transaction, tenant_id: UUID) -> Row:
    return tx.one("SELECT * FROM tenants WHERE id = %(id)s FOR NO KEY UPDATE", id=tenant_id)


def hold_threshold(tx: Transaction, tenant_id: UUID) -> int:
    """Return the threshold, which cannot change until the transaction ends."""
    return int(
        tx.value("SELECT qualification_threshold FROM tenants WHERE id = %(id)s FOR SHARE", id=tenant_id)
    )


def update(tx: Transaction, tenant_id: UUID, settings: TenantSettings) -> Row:
    return tx.one(
        """
        UPDATE tenants SET name = %(name)s, qualification_threshold = %(qualification_threshold)s,
            storage_base_url = %(storage_base_url)s, from_name = %(from_name)s, reply_to = %(reply_to)s,
            content_subject = %(content_subject)s, content_text = %(content_text)s,
            invite_subject = %(invite_subject)s, invite_text = %(invite_text)s
        WHERE id = %(id)s
        RETURNING *
        """,
        **settings.model_dump(),
        id=tenant_id,
    )


def name_if_only_one(tx: Transaction) -> str:
    return tx.value("SELECT min(name) FROM tenants HAVING count(*) = 1") or ""


def ids(tx: Transaction) -> list[UUID]:
    return tx.column("SELECT id FROM tenants ORDER BY number")


def page(tx: Transaction, paging: Paging) -> list[Row]:
    return tx.rows(
        "SELECT * FROM tenants WHERE number < %(before)s ORDER BY number DESC LIMIT %(limit)s",
        **paging.parameters(),
    )
