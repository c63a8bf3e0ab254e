"""Saving and removing the feeds that are polled."""

from infinito.nurture.content.items import require_public
from infinito.nurture.content.routine import QUEUE, feed_hint
from infinito.nurture.content.shapes import Feed, NewFeed
from infinito.nurture.context import Context
from infinito.nurture.store import feeds
from infinito.runtime.problems import Conflict, NotFound
from infinito.runtime.translatable import _


def add(context: Context, new: NewFeed, operator: str) -> Feed:
    require_public(new.url)
    with context.unit() as unit:
        feed_id = feeds.add(unit.tx, new.url, unit.now)
        if feed_id is None:
            raise Conflict("url: this feed is already saved", fields={"url": _("this feed is already saved")})
        unit.record_change(operator, "feed.add", feed_id)
        (row,) = feeds.listing(unit.tx, feed_id)
    context.queues.hint(QUEUE, [feed_hint(feed_id)])
    return Feed(**row)


def poll_now(context: Context, feed_id: int, operator: str) -> Feed:
    with context.unit() as unit:
        if not feeds.make_due(unit.tx, feed_id, unit.now):
            raise _unknown(feed_id)
        unit.record_change(operator, "feed.poll", feed_id)
        (row,) = feeds.listing(unit.tx, feed_id)
    context.queues.hint(QUEUE, [feed_hint(feed_id)])
    return Feed(**row)


def remove(context: Context, feed_id: int, operator: str) -> None:
    """Delete a feed. The items that it brought stay."""
    with context.unit() as unit:
        if not feeds.remove(unit.tx, feed_id):
            raise _unknown(feed_id)
        unit.record_change(operator, "feed.remove", feed_id)


def listing(context: Context) -> list[Feed]:
    with context.unit() as unit:
        return [Feed(**row) for row in feeds.listing(unit.tx)]


def _unknown(feed_id: int) -> NotFound:
    return NotFound(_("No feed has the id %(id)s.", id=feed_id))
