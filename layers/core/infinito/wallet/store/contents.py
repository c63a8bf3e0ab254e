"""The catalogue."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.rules.catalogue import Offer
from infinito.wallet.shapes.contents import ContentFilter, NewContent
from infinito.wallet.store.lookup import found
from infinito.wallet.store.writes import upsert


def save(tx: Transaction, tenant_id: UUID, content_id: UUID, content: NewContent, now: datetime) -> None:
    upsert(tx, "contents", tenant_id, content_id, content.model_dump(exclude={"community_ids"}), now)
    tx.defer(
        """
        DELETE FROM content_communities WHERE tenant_id = %(tenant_id)s AND content_id = %(id)s;
        INSERT INTO content_communities (tenant_id, content_id, community_id)
        SELECT DISTINCT %(tenant_id)s, %(id)s, unnest(%(community_ids)s::uuid[])
        """,
        tenant_id=tenant_id,
        id=content_id,
        community_ids=content.community_ids,
    )


def get(tx: Transaction, tenant_id: UUID, content_id: UUID) -> Row:
    row = tx.row(
        "SELECT * FROM catalogue WHERE tenant_id = %(tenant_id)s AND id = %(id)s",
        tenant_id=tenant_id,
        id=content_id,
    )
    return found(row, "content")


def lock(tx: Transaction, tenant_id: UUID, content_id: UUID) -> None:
    tx.run(
        "SELECT FROM contents WHERE tenant_id = %(tenant_id)s AND id = %(id)s FOR NO KEY UPDATE",
        tenant_id=tenant_id,
        id=content_id,
    )


def hold_terms(tx: Transaction, tenant_id: UUID, content_id: UUID) -> Row:
    """Return the points, deadline and penalty, which cannot change until the transaction ends."""
    row = tx.row(
        """
        SELECT tenant_id, id AS content_id, points, consume_within_hours, penalty FROM contents
        WHERE tenant_id = %(tenant_id)s AND id = %(id)s FOR SHARE
        """,
        tenant_id=tenant_id,
        id=content_id,
    )
    return found(row, "content")


def offer(tx: Transaction, tenant_id: UUID, content_id: UUID) -> Offer:
    row = tx.row(
        """
        SELECT c.id, title, summary, status, valid_until, send_from, send_until, object_key, external_ref,
            storage_base_url
        FROM contents c JOIN tenants t ON t.id = c.tenant_id
        WHERE c.tenant_id = %(tenant_id)s AND c.id = %(id)s
        """,
        tenant_id=tenant_id,
        id=content_id,
    )
    return Offer(**found(row, "content"))


def page(tx: Transaction, tenant_id: UUID, wanted: ContentFilter) -> list[Row]:
    return tx.rows(
        """
        SELECT * FROM catalogue
        WHERE tenant_id = %(tenant_id)s AND number < %(before)s
            AND (%(status)s IS NULL OR status = %(status)s)
            AND (%(type)s IS NULL OR type = %(type)s)
            AND (%(tag)s IS NULL OR %(tag)s = ANY(tags))
            AND (%(community_id)s IS NULL OR %(community_id)s = ANY(community_ids))
            AND (%(target_course_id)s IS NULL OR target_course_id = %(target_course_id)s)
        ORDER BY number DESC LIMIT %(limit)s
        """,
        **wanted.parameters(),
        tenant_id=tenant_id,
    )
