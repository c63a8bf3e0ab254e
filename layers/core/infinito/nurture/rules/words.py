"""Comparing Portuguese words whatever their case, accents and punctuation."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from infinito.sending.words import bare_words

_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f]")


def one_line(text: str) -> str:
    """Return the text with composed accents, single spaces and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", _CONTROLS.sub(" ", _INVISIBLE.sub("", text))).split())


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """`bare_words`, remembered: every touch compares the same keywords, tags and templates."""
    return bare_words(text)


@lru_cache(maxsize=8192)
def first_mention(text: str, keywords: tuple[str, ...]) -> int | None:
    """Where a word first begins with one of the keywords: "incorpora" finds "Incorporações"."""
    folded = f" {fold(text)}"
    places = (folded.find(f" {stem}") for keyword in keywords if (stem := fold(keyword)))
    return min((place for place in places if place >= 0), default=None)


def mentions(text: str, keywords: Iterable[str]) -> bool:
    return first_mention(text, tuple(keywords)) is not None


def shorten(text: str, limit: int) -> str:
    """Return at most `limit` characters, cut between words."""
    if len(text) <= limit:
        return text
    return text[: limit - 1].rsplit(" ", 1)[0].rstrip(" ,;:.-–—") + "…"
