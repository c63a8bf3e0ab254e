"""Ways to name an item in a sentence. A title is quoted only if it breaks neither grammar nor a check."""

import re
from functools import lru_cache

from infinito.nurture.rules.content import Content
from infinito.nurture.rules.text_checks import check_phrase
from infinito.nurture.rules.words import fold, one_line
from infinito.nurture.writing.casing import mid_sentence

_MOST_WORDS = 16
_MOST_CHARACTERS = 120
_LABEL = re.compile(r"^\[[^\]]*\] ?| ?\[[^\]]*\]$| \| .*")
_FORMATS = "webinar|e-?book|guia|checklist|vídeo|podcast|infográfico|curso|workshop"
_FORMAT_LABEL = re.compile(
    rf"^(?:{_FORMATS})(?: (?:completo|prático|rápido|definitivo|gratuito|ao vivo))*"
    r"(?::| [-–—]| sobre| d[eoa]s?) ",
    re.IGNORECASE,
)
_CLAUSE_END = re.compile(r"(?<=[?!.]) |: | [-–—] | \(")
_INNER_STOP = re.compile(r"[!?…]|\.(?!\d)")
# Without its mark, "Quanto custa?" still asks, while "Vale a pena?" would assert.
_ASKS_BY_ITS_WORDS = re.compile(r"(?:como|quant[oa]s?|qual|quais|quando|onde|quem|por que|o que|para que)\b")


def clean_title(content: Content) -> str:
    """Return the title without such as "[E-book]" or "| Blog da Alfa"."""
    return _LABEL.sub("", one_line(content.title))


def title_parts(content: Content) -> list[str]:
    """Return the title's clauses as they read in mid-sentence, without a label such as "Webinar:"."""
    title = mid_sentence(_FORMAT_LABEL.sub("", clean_title(content)), content.summary)
    parts = (mid_sentence(part.strip(" .!?)"), content.summary) for part in _CLAUSE_END.split(title))
    return [part for part in parts if fold(part)]


def format_of(content: Content) -> str | None:
    """Return what the item is, when its title says so: "webinar" for "[Webinar] Lajes"."""
    found = re.match(rf"\W*({_FORMATS})\b", content.title, re.IGNORECASE)
    return found[1].lower() if found else None


@lru_cache(maxsize=512)
def quotable_titles(content: Content) -> tuple[str, ...]:
    """The title, then its first clause, as far as each can stand inside a sentence."""
    title = clean_title(content)
    clause = _CLAUSE_END.split(title)[0]
    candidates = [title, clause] if clause != title and len(clause.split()) >= 3 else [title]
    return tuple(filter(None, map(_quotable, candidates)))


def _quotable(title: str) -> str | None:
    if title.endswith("?") and not _ASKS_BY_ITS_WORDS.match(fold(re.split(": |, ", title)[-1])):
        return None
    title = re.sub(r'["“]([^"“”]*)["”]', r"‘\1’", title.rstrip(" .!?…:;,"))
    is_short = len(title) <= _MOST_CHARACTERS and len(title.split()) <= _MOST_WORDS
    if not is_short or not fold(title) or _INNER_STOP.search(title) or re.search('["“”]', title):
        return None
    return None if check_phrase(title) else title
