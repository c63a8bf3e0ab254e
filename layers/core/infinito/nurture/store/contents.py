"""The content pool, and how it is being used."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from uuid import UUID

from infinito.nurture.rules.content import Content, Pitch
from infinito.nurture.rules.content_links import article_key
from infinito.runtime.database import Row, Transaction
from infinito.runtime.rows import columns_of, insert_sql, packed, update_sql


@dataclass(kw_only=True, slots=True)
class StoredContent:
    """An item of the pool, with all that is kept about it."""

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

    # In `content_details`.
    send_from: date | None = None
    send_until: date | None = None
    clusters: list[int] = field(default_factory=list)
    pitches: list[dict[str, str]] = field(default_factory=list)
    pitches_by: str | None = None
    imported: dict[str, str] = field(default_factory=dict)  # each cell as the last import gave it


_DETAILS = ("send_from", "send_until", "clusters", "pitches", "pitches_by", "imported")
_WRITTEN = columns_of(StoredContent, without=("id", *_DETAILS))
# An item that an earlier release added has no details.
WITH_DETAILS = """(
    SELECT c.*, send_from, send_until, coalesce(clusters, '{}') AS clusters,
        coalesce(pitches, '[]') AS pitches, pitches_by, coalesce(imported, '{}') AS imported,
        md5(jsonb_build_array(title, url, summary, coalesce(pitches, '[]'))::text) AS version
    FROM contents c LEFT JOIN content_details ON content_id = c.id
) AS contents"""
SENDABLE_TODAY = """contents.status = 'active'
    AND %(today)s BETWEEN coalesce(send_from, '-infinity') AND coalesce(send_until, 'infinity')"""


def content_of(row: Row) -> Content:
    """Return the item as the writers see it."""
    pitches = tuple(Pitch(pitch["why"], pitch["question"]) for pitch in row["pitches"] or ())
    texts = (row["title"], row["url"] or "", row["summary"], tuple(row["tags"]))
    return Content(row["id"], *texts, pitches, row["send_until"] is not None, row.get("version"))


def lock_urls(tx: Transaction) -> None:
    """Lock the pool's URLs before adding or changing one, so that a check for a duplicate stays true."""
    tx.run("SELECT pg_advisory_xact_lock(hashtext('content urls'))")


def add_many(tx: Transaction, items: Sequence[StoredContent]) -> list[int]:
    ids = tx.column(f"{insert_sql('contents', _WRITTEN, many=True)} RETURNING id", rows=packed(items))
    _save_details(tx, [replace(item, id=id_) for item, id_ in zip(items, sorted(ids), strict=True)])
    return ids


def save(tx: Transaction, item: StoredContent) -> None:
    tx.run(update_sql("contents", _WRITTEN), row=packed(item), id=item.id)
    _save_details(tx, [item])


def _save_details(tx: Transaction, items: Sequence[StoredContent]) -> None:
    columns, given = ", ".join(_DETAILS), ", ".join(f"excluded.{name}" for name in _DETAILS)
    tx.run(
        f"""
        {insert_sql("content_details", f"content_id, {columns}", many=True)}
        ON CONFLICT (content_id) DO UPDATE SET ({columns}) = ({given})
        """,
        rows=packed(
            [{"content_id": item.id} | {name: getattr(item, name) for name in _DETAILS} for item in items]
        ),
    )


def lock(tx: Transaction, content_id: int) -> StoredContent | None:
    return next(iter(_lock_many(tx, [content_id])), None)


def lock_by_article(tx: Transaction, urls: Sequence[str]) -> dict[str, list[StoredContent]]:
    """Return, for each link, the items that lead to its article: first the one spelt like it."""
    wanted = set(map(article_key, urls))
    links = tx.rows("SELECT id, url FROM contents WHERE url IS NOT NULL")
    by_key: dict[str, list[StoredContent]] = {}
    for item in _lock_many(tx, [row["id"] for row in links if article_key(row["url"]) in wanted]):
        by_key.setdefault(article_key(item.url or ""), []).append(item)
    found = {url: by_key[key] for url in urls if (key := article_key(url)) in by_key}
    return {url: sorted(items, key=lambda item: item.url != url) for url, items in found.items()}


def _lock_many(tx: Transaction, ids: list[int]) -> list[StoredContent]:
    # Locked first and read afterwards, so that details saved while we waited are seen.
    tx.run("SELECT FROM contents WHERE id = ANY(%(ids)s::bigint[]) ORDER BY id FOR NO KEY UPDATE", ids=ids)
    query = f"SELECT * FROM {WITH_DETAILS} WHERE id = ANY(%(ids)s::bigint[]) ORDER BY id"  # noqa: S608
    return tx.records(StoredContent, query, ids=ids)


def unknown_links(tx: Transaction, links: Sequence[str]) -> list[str]:
    """Return, in their order, one link for each article that no item leads to, or came from."""
    stored = tx.column(
        "SELECT link FROM contents, unnest(ARRAY[url, feed_link]) AS link WHERE link IS NOT NULL"
    )
    known, unknown = set(map(article_key, stored)), dict[str, str]()
    for link in links:
        unknown.setdefault(article_key(link), link)
    return [link for key, link in unknown.items() if key not in known]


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
        f"""
        WITH page AS (
            SELECT id, status, title, url, summary, tags, created_at, summarized_by, error, feed_id,
                send_from, send_until, clusters, pitches, pitches_by
            FROM {WITH_DETAILS}
            WHERE (%(id)s IS NULL OR id = %(id)s) AND (%(status)s IS NULL OR status = %(status)s)
                AND (%(before)s IS NULL OR id < %(before)s)
            ORDER BY id DESC LIMIT %(limit)s
        )
        SELECT page.*, coalesce(sent, 0) AS sent, coalesce(replies, 0) AS replies FROM page LEFT JOIN (
            SELECT content_id AS id, count(*) AS sent, count(replied_at) AS replies FROM touches
            WHERE state IN ('sent', 'unknown') AND content_id IN (SELECT id FROM page) GROUP BY content_id
        ) uses USING (id)
        ORDER BY id DESC
        """,  # noqa: S608
        id=content_id,
        status=status,
        before=before,
        limit=limit,
    )


def counts(tx: Transaction) -> dict[str, int]:
    return tx.pairs("SELECT status, count(*) FROM contents GROUP BY status")


def count_sendable(tx: Transaction, today: date) -> int:
    return int(tx.value(f"SELECT count(*) FROM {WITH_DETAILS} WHERE {SENDABLE_TODAY}", today=today))  # noqa: S608


def running_out(tx: Transaction, today: date, *, within: int, limit: int) -> list[Row]:
    """Return the leads in the cadence with few items left today. Each row also has the totals."""
    return tx.rows(
        f"""
        WITH pool AS (SELECT id, clusters FROM {WITH_DETAILS} WHERE {SENDABLE_TODAY}),
        for_all AS (SELECT id FROM pool WHERE clusters = '{{}}'),
        -- Whoever lacks few of all the items lacks few of the newest, which rules most leads out cheaply.
        newest AS (SELECT id FROM for_all ORDER BY id DESC LIMIT %(within)s + 8),
        candidates AS (
            SELECT person_id FROM content_uses WHERE content_id = ANY(ARRAY(TABLE newest))
            GROUP BY person_id HAVING count(*) >= (SELECT count(*) FROM newest) - %(within)s
            UNION SELECT person_id FROM leads WHERE (SELECT count(*) FROM for_all) <= %(within)s
        ),
        for_some AS (SELECT id, unnest(clusters) AS cluster FROM pool),
        remaining AS MATERIALIZED (
            SELECT person_id, name, cluster, (SELECT count(*) FROM for_all) - (
                SELECT count(*) FILTER (WHERE content_id IN (TABLE for_all)) FROM content_uses
                WHERE person_id = leads.person_id
            ) + (
                SELECT count(*) FROM for_some WHERE cluster = leads.cluster AND NOT EXISTS (
                    SELECT FROM content_uses WHERE person_id = leads.person_id AND content_id = for_some.id
                )
            ) AS "left"
            FROM candidates JOIN leads USING (person_id)
            WHERE person_id IN (SELECT person_id FROM enrolments WHERE reason IS NULL)
        )
        SELECT *, count(*) OVER () AS total, count(*) FILTER (WHERE "left" = 0) OVER () AS exhausted
        FROM remaining WHERE "left" <= %(within)s ORDER BY "left", person_id LIMIT %(limit)s
        """,  # noqa: S608
        today=today,
        within=within,
        limit=limit,
    )
