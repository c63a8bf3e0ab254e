"""The hints of the `summarize` queue: "content:12" and "feed:3"."""

from datetime import datetime

from infinito.nurture.store import contents, feeds
from infinito.runtime.database import Transaction

QUEUE = "summarize"
# A large import is spread over ticks, so that it does not hammer the site that its articles are on.
ITEMS_PER_TICK = 50


def content_hint(content_id: int) -> str:
    return f"content:{content_id}"


def feed_hint(feed_id: int) -> str:
    return f"feed:{feed_id}"


def due_hints(tx: Transaction, now: datetime) -> list[str]:
    """Feeds to poll, and pending items that no worker holds."""
    return [
        *map(feed_hint, feeds.due(tx, now)),
        *map(content_hint, contents.due(tx, now, limit=ITEMS_PER_TICK)),
    ]
