"""The content pool, and how it is being used."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.runtime.rows import columns_of, from_row, packed


@dataclass(kw_only=True, slots=True)
class StoredContent:
    id: int = 0  # until it is added
    status: str
    title: str = ""
    url: str | None = None
    summary: str = ""
    tags: list[str] = field(default_factory=list)
    created_at: datetime
    summarized_by: str | None = None
    error: str | None = None
    feed_id: int | None = None
    feed_link: str | None = None
    article: str | None = None
    becomes: str = "active"
    attempts: int = 0
    lease_token: UUID | None = None
    next_look_at: datetime | None = None


_WRITTEN = columns_of(StoredContent, without=("id",))


def lock_urls(tx: Transaction) -> None:
    """Whoever adds or changes a URL holds this, so that a check for a duplicate stays true."""
    tx.run("SELECT pg_advisory_xact_lock(hashtext('content urls'))")


def add_many(tx: Transaction, items: Sequence[StoredContent]) -> list[int]:
    return tx.column(
        f"""
        INSERT INTO contents ({_WRITTEN})
        SELECT {_WRITTEN} FROM json_populate_recordset(NULL::contents, %(rows)s) RETURNING id
        """,  # noqa: S608
        rows=packed(items),
    )


def save(tx: Transaction, item: StoredContent) -> None:
    tx.run(
        f"""
        UPDATE contents
        SET ({_WRITTEN}) = (SELECT {_WRITTEN} FROM json_populate_record(NULL::contents, %(row)s))
        WHERE id = %(id)s
        """,  # noqa: S608
        id=item.id,
        row=packed(item),
    )


def lock(tx: Transaction, content_id: int) -> StoredContent | None:
    row = tx.row("SELECT * FROM contents WHERE id = %(id)s FOR NO KEY UPDATE", id=content_id)
    return from_row(StoredContent, row) if row else None


def lock_by_url(tx: Transaction, urls: Sequence[str]) -> dict[str, StoredContent]:
    rows = tx.rows(
        "SELECT * FROM contents WHERE url = ANY(%(urls)s::text[]) ORDER BY id FOR NO KEY UPDATE",
        urls=list(urls),
    )
    return {row["url"]: from_row(StoredContent, row) for row in rows}


def unknown_links(tx: Transaction, links: Sequence[str]) -> list[str]:
    """Those that no item has, or came from, in their order."""
    return tx.column(
        """
        SELECT link FROM unnest(%(links)s::text[]) WITH ORDINALITY AS given (link, n)
        WHERE NOT EXISTS (SELECT FROM contents WHERE url = link OR feed_link = link) ORDER BY n
        """,
        links=list(links),
    )


def due(tx: Transaction, now: datetime, *, limit: int) -> list[int]:
    return tx.column(
        "SELECT id FROM contents WHERE next_look_at <= %(now)s ORDER BY next_look_at, id LIMIT %(limit)s",
        now=now,
        limit=limit,
    )


def listing(
    tx: Transaction,
    *,
    content_id: int | None = None,
    status: str | None = None,
    before: int | None = None,
    limit: int = 1,
) -> list[Row]:
    return tx.rows(
        """
        WITH page AS (
            SELECT id, status, title, url, summary, tags, created_at, summarized_by, error, feed_id
            FROM contents
            WHERE (%(id)s IS NULL OR id = %(id)s) AND (%(status)s IS NULL OR status = %(status)s)
                AND (%(before)s IS NULL OR id < %(before)s)
            ORDER BY id DESC LIMIT %(limit)s
        )
        SELECT page.*, coalesce(sent, 0) AS sent, coalesce(replies, 0) AS replies FROM page LEFT JOIN (
            SELECT content_id AS id, count(*) AS sent, count(replied_at) AS replies FROM touches
            WHERE state IN ('sent', 'unknown') AND content_id IN (SELECT id FROM page) GROUP BY content_id
        ) uses USING (id)
        ORDER BY id DESC
        """,
        id=content_id,
        status=status,
        before=before,
        limit=limit,
    )


def counts(tx: Transaction) -> dict[str, int]:
    rows = tx.rows("SELECT status, count(*) FROM contents GROUP BY status")
    return {row["status"]: row["count"] for row in rows}


def running_out(tx: Transaction, *, within: int, limit: int) -> list[Row]:
    """Leads in the cadence with few active items left. Each row also has the totals."""
    return tx.rows(
        """
        WITH pool AS (SELECT id FROM contents WHERE status = 'active'),
        -- Whoever lacks few of all the items lacks few of the newest, which rules most leads out cheaply.
        newest AS (SELECT id FROM pool ORDER BY id DESC LIMIT %(within)s + 8),
        candidates AS (
            SELECT person_id FROM content_uses WHERE content_id = ANY(ARRAY(TABLE newest))
            GROUP BY person_id HAVING count(*) >= (SELECT count(*) FROM newest) - %(within)s
            UNION SELECT person_id FROM leads WHERE (SELECT count(*) FROM pool) <= %(within)s
        ),
        remaining AS MATERIALIZED (
            SELECT person_id, name, cluster, (SELECT count(*) FROM pool) - (
                SELECT count(*) FILTER (WHERE content_id IN (TABLE pool)) FROM content_uses
                WHERE person_id = leads.person_id
            ) AS "left"
            FROM candidates JOIN leads USING (person_id)
            WHERE person_id IN (SELECT person_id FROM enrolments WHERE reason IS NULL)
        )
        SELECT *, count(*) OVER () AS total, count(*) FILTER (WHERE "left" = 0) OVER () AS exhausted
        FROM remaining WHERE "left" <= %(within)s ORDER BY "left", person_id LIMIT %(limit)s
        """,
        within=within,
        limit=limit,
    )
