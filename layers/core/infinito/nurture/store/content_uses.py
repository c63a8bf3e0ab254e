"""Which content each lead has had, or has reserved."""

import re
from datetime import date
from uuid import UUID

from infinito.nurture.rules.content import Content
from infinito.nurture.rules.content_links import article_key
from infinito.nurture.rules.lead import Lead
from infinito.nurture.store import contents
from infinito.runtime.database import Transaction
from infinito.runtime.prepared import prepared


def unused_by(tx: Transaction, lead: Lead, today: date) -> list[Content]:
    """Return what this lead may get today, and neither they nor anyone at one of their addresses has had."""
    rows = tx.rows(
        prepared(f"""
        WITH had AS (
            SELECT content_id FROM content_uses WHERE person_id = ANY(ARRAY(
                SELECT person_id FROM leads
                WHERE person_id = %(id)s OR email_hash = %(email_hash)s OR phone_hash = %(phone_hash)s
            ))
            UNION ALL SELECT content_id FROM unnest(ARRAY[%(email_hash)s, %(phone_hash)s]) hash, LATERAL (
                SELECT content_id FROM touches WHERE address_hash = hash AND claimed_at IS NOT NULL
                    AND state <> 'failed' AND content_id IS NOT NULL OFFSET 0
            ) sent
        )
        SELECT id, title, url, summary, tags, nullif(pitches, '[]') AS pitches, send_until, version,
            id IN (TABLE had) AS had
        FROM {contents.WITH_DETAILS}
        WHERE id IN (TABLE had)
            OR ({contents.SENDABLE_TODAY} AND (clusters = '{{}}' OR %(cluster)s = ANY(clusters)))
        ORDER BY id
        """),  # noqa: S608
        id=lead.person_id,
        email_hash=lead.email_hash,
        phone_hash=lead.phone_hash,
        cluster=lead.cluster,
        today=today,
    )
    # An earlier release may have stored one article under several spellings of its link.
    had = {article_key(row["url"] or "") for row in rows if row["had"]}
    return [contents.content_of(row) for row in rows if article_key(row["url"] or "") not in had]


def reserve(tx: Transaction, person_id: int, content_id: int, touch_id: UUID | None) -> bool:
    """Reserve an item for a touch, and return False if the lead's other channel took it first."""
    return tx.changed(
        prepared("""
        INSERT INTO content_uses VALUES (%(person_id)s, %(content_id)s, %(touch_id)s)
        ON CONFLICT DO NOTHING
        """),
        person_id=person_id,
        content_id=content_id,
        touch_id=touch_id,
    )


def free(tx: Transaction, person_id: int, touch_id: UUID) -> None:
    tx.run(
        "DELETE FROM content_uses WHERE person_id = %(person_id)s AND touch_id = %(touch_id)s",
        person_id=person_id,
        touch_id=touch_id,
    )


def titles(tx: Transaction, content_ids: list[int | None]) -> dict[int | None, str]:
    return tx.pairs("SELECT id, title FROM contents WHERE id = ANY(%(ids)s::bigint[])", ids=content_ids)


def title_of(tx: Transaction, content_id: int | None) -> str:
    query = prepared("SELECT title FROM contents WHERE id = %(id)s")
    return tx.value(query, id=content_id) if content_id else ""


def record_linked_in(tx: Transaction, person_id: int, note: str) -> None:
    """Record the items whose links an activity's note shows. Our tags come before a link's fragment."""
    tx.run(
        """
        INSERT INTO content_uses SELECT %(person_id)s, id, NULL FROM contents, unnest(%(links)s::text[]) link
        WHERE link = url OR split_part(link, '#', 2) = split_part(url, '#', 2) AND (
            starts_with(link, split_part(url, '#', 1) || '?')
            OR starts_with(link, split_part(url, '#', 1) || '&')
        ) ON CONFLICT DO NOTHING
        """,
        person_id=person_id,
        links=re.findall(r"https?://[^\s<>\"]+", note),
    )
