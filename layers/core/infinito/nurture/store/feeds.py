"""Saved feeds, and when each is next polled."""

from datetime import datetime

from infinito.runtime.database import Row, Transaction


def add(tx: Transaction, url: str, now: datetime) -> int | None:
    """Store a feed and return its id, or None if it is already saved."""
    feed_id: int | None = tx.value(
        "INSERT INTO feeds (url, next_look_at) VALUES (%(url)s, %(now)s) ON CONFLICT DO NOTHING RETURNING id",
        url=url,
        now=now,
    )
    return feed_id


def remove(tx: Transaction, feed_id: int) -> bool:
    return tx.changed("DELETE FROM feeds WHERE id = %(id)s", id=feed_id)


def listing(tx: Transaction, feed_id: int | None = None) -> list[Row]:
    return tx.rows(
        """
        SELECT id, url, polled_at, error, (SELECT count(*) FROM contents WHERE feed_id = feeds.id) AS items
        FROM feeds WHERE %(id)s IS NULL OR id = %(id)s ORDER BY id
        """,
        id=feed_id,
    )


def due(tx: Transaction, now: datetime) -> list[int]:
    return tx.column("SELECT id FROM feeds WHERE next_look_at <= %(now)s ORDER BY id", now=now)


def make_due(tx: Transaction, feed_id: int, now: datetime) -> bool:
    return tx.changed("UPDATE feeds SET next_look_at = %(now)s WHERE id = %(id)s", id=feed_id, now=now)


def lease(tx: Transaction, feed_id: int, now: datetime, *, until: datetime) -> str | None:
    """Lease a feed that is due, and return its URL."""
    url: str | None = tx.value(
        """
        UPDATE feeds SET next_look_at = %(until)s
        WHERE id = %(id)s AND next_look_at <= %(now)s RETURNING url
        """,
        id=feed_id,
        now=now,
        until=until,
    )
    return url


def record_poll(tx: Transaction, feed_id: int, now: datetime, error: str | None, *, again: datetime) -> bool:
    """Record a poll, and return whether the feed is still there."""
    return tx.changed(
        """
        UPDATE feeds SET polled_at = %(now)s, error = %(error)s, next_look_at = %(again)s
        WHERE id = %(id)s
        """,
        id=feed_id,
        now=now,
        error=error,
        again=again,
    )
