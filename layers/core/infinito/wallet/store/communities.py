"""Communities."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.shapes.common import Paging
from infinito.wallet.shapes.communities import NewCommunity
from infinito.wallet.store.lookup import found
from infinito.wallet.store.writes import upsert


def save(tx: Transaction, tenant_id: UUID, community_id: UUID, community: NewCommunity, now: datetime) -> Row:
    return upsert(tx, "communities", tenant_id, community_id, community.model_dump(), now)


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


def page(tx: Transaction, tenant_id: UUID, paging: Paging) -> list[Row]:
    rows = tx.rows(
        """
        SELECT * FROM communities WHERE tenant_id = %(tenant_id)s AND number < %(before)s
        ORDER BY number DESC LIMIT %(limit)s
        """,
        **paging.parameters(),
        tenant_id=tenant_id,
    )
    return with_invite_counts(tx, rows)


def with_invite_counts(tx: Transaction, communities: list[Row]) -> list[Row]:
    counts: dict[UUID, dict[str, int]] = {community["id"]: {} for community in communities}
    for row in tx.rows(
        """
        SELECT community_id, state, count(*) FROM invites WHERE community_id = ANY(%(ids)s::uuid[])
        GROUP BY community_id, state
        """,
        ids=list(counts),
    ):
        counts[row["community_id"]][row["state"]] = row["count"]
    return [{**community, "invites": counts[community["id"]]} for community in communities]
