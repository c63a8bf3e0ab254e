"""Polling one feed. Its new articles become pending items, which end as drafts."""

from contextlib import suppress
from datetime import timedelta

from infinito.nurture.content.shapes import MAX_TITLE, web_url
from infinito.nurture.context import Context, Unit
from infinito.nurture.rules.words import one_line, shorten
from infinito.nurture.store import contents, error_messages, feeds
from infinito.nurture.store.contents import StoredContent
from infinito.providers.articles.feeds import Entry, entries_in
from infinito.providers.articles.web import Web
from infinito.providers.errors import NotNow, ProviderError

EVERY = timedelta(days=1)
RETRY_AFTER = timedelta(hours=1)  # also after a worker that died
MOST_NEW_ARTICLES = 50  # a poll; the rest come with the next ones


def poll(context: Context, web: Web, feed_id: int) -> None:
    with context.unit() as unit:
        url = feeds.lease(unit.tx, feed_id, unit.now, until=unit.now + RETRY_AFTER)
    if url is None:
        return
    entries, error, wait = [], None, EVERY
    try:
        entries = entries_in(web.get(url))
    except ProviderError as failure:
        error, wait = str(failure), RETRY_AFTER if isinstance(failure, NotNow) else EVERY
    with context.unit() as unit:
        error_messages.keep(unit.tx, error)
        if feeds.record_poll(unit.tx, feed_id, unit.now, error, again=unit.now + wait):
            _add_new(unit, feed_id, entries)


def _add_new(unit: Unit, feed_id: int, entries: list[Entry]) -> None:
    titles: dict[str, str] = {}
    for entry in entries:
        with suppress(ValueError):  # one entry without a web link must not cost us the others
            titles.setdefault(web_url(entry.link), shorten(one_line(entry.title), MAX_TITLE))
    contents.lock_urls(unit.tx)
    links = contents.unknown_links(unit.tx, list(titles))[:MOST_NEW_ARTICLES]
    pending = [
        StoredContent(
            status="pending",
            becomes="draft",
            title=titles[link],
            url=link,
            feed_id=feed_id,
            feed_link=link,
            created_at=unit.now,
            next_look_at=unit.now,
        )
        for link in reversed(links)
    ]
    contents.add_many(unit.tx, pending)
