"""The entries of an RSS or Atom feed."""

import io
from dataclasses import dataclass
from html import unescape

import feedparser
from w3lib.html import remove_tags

from infinito.providers.articles.web import Page
from infinito.providers.errors import Refused
from infinito.runtime.translatable import _


@dataclass(frozen=True, slots=True)
class Entry:
    link: str
    title: str


def entries_in(page: Page) -> list[Entry]:
    """Return a feed's entries in its own order, which is normally newest first."""
    charset = f"; charset={page.charset}" if page.charset else ""
    headers = {"content-location": page.url, "content-type": page.media_type + charset}
    try:
        # Given bytes and not a stream, feedparser would first try them as the name of a file.
        feed = feedparser.parse(io.BytesIO(page.body), response_headers=headers, sanitize_html=False)
    except (ValueError, OverflowError):
        raise Refused(_("The feed is damaged.")) from None
    if not feed.get("version"):
        raise Refused(_("The URL is not an RSS or Atom feed. A blog's feed is often at /feed or /rss.xml."))
    return [Entry(entry.link, _title(entry)) for entry in feed.entries if entry.get("link")]


def _title(entry: feedparser.FeedParserDict) -> str:
    title = str(entry.get("title", ""))
    is_markup = "html" in entry.get("title_detail", {}).get("type", "")
    return unescape(remove_tags(title) if is_markup else title)
