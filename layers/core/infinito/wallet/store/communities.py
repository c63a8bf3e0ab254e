"""Communities."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.shapes.common import Paging
from infinito.wallet.shapes.communities import NewCommunity
from infinito.wallet.store.lookup import found
from infinito.wallet.store.writes import upsert


def save(tx: Transaction, tenant_id: UUID, community_id: UUID, community: NewCommunity, now: datetime) -> Row:
    upsert(tx, "communities", tenant_id, community_id, community.model_dump(), now)
    return with_invite_counts(tx, tenant_id, community_id)


def get(tx: Transaction, tenant_id: UUID, community_id: UUID) -> Row:
    row = tx.row(
        "SELECT * FROM communities WHERE tenant_id = %(tenant_id)s AND id = %(id)s",
        tenant_id=tenant_id,
        id=community_id,
    )
    return found(row, "community")


def lock(tx: Transaction, tenant_id: UUID, community_id: UUID) -> Row:
    row = tx.row(
        "SELECT * FROM communities WHERE tenant_id = %(tenant_id)s AND id = %(id)s FOR NO KEY UPDATE",
        tenant_id=tenant_id,
        id=community_id,
    )
    return found(row, "community")


def with_invite_counts(tx: Transaction, tenant_id: UUID, community_id: UUID) -> Row:
    return found(next(iter(page(tx, tenant_id, Paging(), only=community_id)), None), "community")


def page(tx: Transaction, tenant_id: UUID, paging: Paging, *, only: UUID | None = None) -> list[Row]:
    return tx.rows(
        """
        SELECT c.*, (
            SELECT coalesce(json_object_agg(state, count), '{}')
            FROM (SELECT state, count(*) FROM invites WHERE community_id = c.id GROUP BY state) counts
        ) AS invites
        FROM communities c
        WHERE tenant_id = %(tenant_id)s AND number < %(before)s AND (%(only)s IS NULL OR id = %(only)s)
        ORDER BY number DESC LIMIT %(limit)s
        """,
        **paging.parameters(),
        tenant_id=tenant_id,
        only=only,
    )
