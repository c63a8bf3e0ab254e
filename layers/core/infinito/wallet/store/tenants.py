"""Tenants."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.runtime.rows import insert_sql, packed, update_sql
from infinito.wallet.shapes.common import Paging
from infinito.wallet.shapes.tenancy import NewTenant, TenantSettings
from infinito.wallet.store.lookup import found

_SETTINGS = ", ".join(TenantSettings.model_fields)


def add(tx: Transaction, tenant: NewTenant, now: datetime) -> Row | None:
    insert = insert_sql("tenants", f"id, created_at, {_SETTINGS}")
    return tx.row(
        f"{insert} ON CONFLICT (id) DO NOTHING RETURNING *", row=packed(dict(tenant, created_at=now))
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
    return tx.one(f"{update_sql('tenants', _SETTINGS)} RETURNING *", row=packed(settings), id=tenant_id)


def name_if_only_one(tx: Transaction) -> str:
    return tx.value("SELECT min(name) FROM tenants HAVING count(*) = 1") or ""


def ids(tx: Transaction) -> list[UUID]:
    return tx.column("SELECT id FROM tenants ORDER BY number")


def page(tx: Transaction, paging: Paging) -> list[Row]:
    return tx.rows(
        "SELECT * FROM tenants WHERE number < %(before)s ORDER BY number DESC LIMIT %(limit)s",
        **paging.parameters(),
    )
