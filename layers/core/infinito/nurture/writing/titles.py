"""Ways to name an item in a sentence. A title is quoted only if it breaks neither grammar nor a check."""

import re

from infinito.nurture.rules.content import Content
from infinito.nurture.rules.message_policy import MessagePolicy
from infinito.nurture.rules.shortlist import names_a_lead_type
from infinito.nurture.rules.text_checks import check_phrase
from infinito.nurture.rules.words import fold, one_line

_MOST_WORDS = 16
_MOST_CHARACTERS = 120
_LABEL = re.compile(r"^\[[^\]]*\] ?| ?\[[^\]]*\]$| \| .*")
_CLAUSE_END = re.compile(r"(?<=[?!.]) |: | [-–—] | \(")
_INNER_STOP = re.compile(r"[!?…]|\.(?!\d)")
# Without its mark, "Quanto custa?" still asks, while "Vale a pena?" would assert.
_ASKS_BY_ITS_WORDS = re.compile(r"(?:como|quant[oa]s?|qual|quais|quando|onde|quem|por que|o que|para que)\b")


def clean_title(content: Content) -> str:
    """Without "[E-book]" or "| Blog da Alfa"."""
    return _LABEL.sub("", one_line(content.title))


def quotable_titles(content: Content) -> list[str]:
    """The title, then its first clause, as far as each can stand inside a sentence."""
    title = clean_title(content)
    clause = _CLAUSE_END.split(title)[0]
    candidates = [title, clause] if clause != title and len(clause.split()) >= 3 else [title]
    return [quotable for candidate in candidates if (quotable := _quotable(candidate))]


def _quotable(title: str) -> str | None:
    if title.endswith("?") and not _ASKS_BY_ITS_WORDS.match(fold(re.split(": |, ", title)[-1])):
        return None
    title = re.sub(r'["“]([^"“”]*)["”]', r"‘\1’", title.rstrip(" .!?…:;,"))
    is_short = len(title) <= _MOST_CHARACTERS and len(title.split()) <= _MOST_WORDS
    if not is_short or not fold(title) or _INNER_STOP.search(title) or re.search('["“”]', title):
        return None
    return None if check_phrase(title) else title


def topic(content: Content, policy: MessagePolicy) -> str | None:
    """The fullest tag that the item's own words use, in their spelling rather than as "gestao-de-obras"."""
    tags = [fold(tag) for tag in content.tags if not names_a_lead_type(tag, policy)]
    words = re.findall(r"\w+|[^\w\s]", one_line(f". {content.summary} . {content.title}"))
    folded = [fold(word) for word in words]
    for tag in sorted((tag.split() for tag in tags if tag), key=len, reverse=True):
        for start in range(1, len(words)):
            if folded[start : start + len(tag)] == tag and len(tag) <= 4:
                spelt = " ".join(words[start : start + len(tag)])
                opens_a_sentence = words[start - 1] in ".!?:" and spelt[1:].islower()
                if not check_phrase(spelt):
                    return spelt.lower() if opens_a_sentence else spelt
    return None
