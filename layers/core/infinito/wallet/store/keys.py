"""API keys. An admin key has no tenant, so `tenant_id` is None for those."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.rules.vocabulary import Scope
from infinito.wallet.shapes.common import Paging
from infinito.wallet.store.lookup import found
from infinito.wallet.store.writes import insert


def add(
    tx: Transaction, tenant_id: UUID | None, name: str, scope: Scope, key_hash: str, now: datetime
) -> Row:
    return insert(
        tx, "api_keys", tenant_id=tenant_id, name=name, scope=scope, key_hash=key_hash, created_at=now
    )


def find_live(tx: Transaction, key_hash: str, now: datetime) -> Row | None:
    return tx.row(
        """
        SELECT tenant_id, scope FROM api_keys
        WHERE key_hash = %(key_hash)s AND (expires_at IS NULL OR expires_at > %(now)s)
        """,
        key_hash=key_hash,
        now=now,
    )


def lock_lasting_admin_keys(tx: Transaction) -> list[UUID]:
    return tx.column(
        "SELECT id FROM api_keys WHERE scope = 'admin' AND expires_at IS NULL ORDER BY id FOR UPDATE"
    )


def lock(tx: Transaction, tenant_id: UUID | None, key_id: UUID) -> Row:
    row = tx.row(
        """
        SELECT * FROM api_keys WHERE id = %(id)s AND tenant_id IS NOT DISTINCT FROM %(tenant_id)s
        FOR UPDATE
        """,
        id=key_id,
        tenant_id=tenant_id,
    )
    return found(row, "key")


def expire(tx: Transaction, key_id: UUID, at: datetime) -> Row:
    return tx.one(
        "UPDATE api_keys SET expires_at = least(expires_at, %(at)s) WHERE id = %(id)s RETURNING *",
        id=key_id,
        at=at,
    )


def add_webhook_secret(tx: Transaction, secret_hash: str) -> None:
    tx.run(
        "UPDATE installation SET webhook_secret_hashes = %(hash)s::text || webhook_secret_hashes[:1]",
        hash=secret_hash,
    )


def is_webhook_secret(tx: Transaction, secret_hash: str) -> bool:
    return bool(tx.value("SELECT %(hash)s = ANY(webhook_secret_hashes) FROM installation", hash=secret_hash))


def page(tx: Transaction, tenant_id: UUID | None, paging: Paging) -> list[Row]:
    return tx.rows(
        """
        SELECT * FROM api_keys WHERE tenant_id IS NOT DISTINCT FROM %(tenant_id)s AND number < %(before)s
        ORDER BY number DESC LIMIT %(limit)s
        """,
        **paging.parameters(),
        tenant_id=tenant_id,
    )
