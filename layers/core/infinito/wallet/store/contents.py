"""The catalogue."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.rules.catalogue import Offer
from infinito.wallet.shapes.contents import ContentFilter, NewContent
from infinito.wallet.store.lookup import found


def save(tx: Transaction, tenant_id: UUID, content_id: UUID, content: NewContent, now: datetime) -> None:
    tx.run(
        """
        INSERT INTO contents (
            tenant_id, id, type, title, points, status, object_key, external_ref, description, summary, tags,
            valid_until, send_from, send_until, target_course_id, consume_within_hours, penalty, created_at
        ) VALUES (
            %(tenant_id)s, %(id)s, %(type)s, %(title)s, %(points)s, %(status)s, %(object_key)s,
            %(external_ref)s, %(description)s, %(summary)s, %(tags)s, %(valid_until)s, %(send_from)s,
            %(send_until)s, %(target_course_id)s, %(consume_within_hours)s, %(penalty)s, %(now)s
        )
        ON CONFLICT (tenant_id, id) DO UPDATE SET type = %(type)s, title = %(title)s, points = %(points)s,
            status = %(status)s, object_key = %(object_key)s, external_ref = %(external_ref)s,
            description = %(description)s, summary = %(summary)s, tags = %(tags)s,
            valid_until = %(valid_until)s, send_from = %(send_from)s, send_until = %(send_until)s,
            target_course_id = %(target_course_id)s, consume_within_hours = %(consume_within_hours)s,
            penalty = %(penalty)s;

        DELETE FROM content_communities WHERE tenant_id = %(tenant_id)s AND content_id = %(id)s;
        INSERT INTO content_communities (tenant_id, content_id, community_id)
        SELECT DISTINCT %(tenant_id)s, %(id)s, unnest(%(community_ids)s::uuid[])
        """,
        **content.model_dump(),
        tenant_id=tenant_id,
        id=content_id,
        now=now,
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
        SELECT points, consume_within_hours, penalty FROM contents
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
