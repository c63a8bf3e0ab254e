"""Moving a title or a sentence into the middle of ours, without lowering a name or an acronym."""

import re

from infinito.nurture.rules.words import fold
from infinito.sending.names import is_first_name

_WORD = re.compile(r"[^\W\d_]+")
_NAMED_IN_MID_SENTENCE = re.compile(r"(?<=[a-zà-ÿ,] )[A-ZÀ-Ý]\w*")
_ALWAYS_NAMES = frozenset(
    [
        "Brasil",
        "Pix",
        "Google",
        "Instagram",
        "Facebook",
        "Excel",
        "Selic",
        "Natal",
        "Black",
        "Friday",
        "Simples",
        "Paulo",
        "Janeiro",
        "Minas",
        "Gerais",
        "Anvisa",
        "Inmetro",
        "Sebrae",
        "Procon",
    ]
)
_ACRONYMS = frozenset(
    [
        "bim",
        "epi",
        "epis",
        "iso",
        "led",
        "ia",
        "ti",
        "rh",
        "roi",
        "seo",
        "icms",
        "iss",
        "ipi",
        "mei",
        "abnt",
        "inss",
        "esg",
        "ncm",
    ]
)
_ALSO_VERBS = frozenset({"vi", "li", "tomei", "vivi"})
_SHORT_WORDS = 3


def mid_sentence(text: str, context: str = "") -> str:
    """Return `text` as it reads after a comma. What `context` capitalises in mid-sentence is a name."""
    names = _ALWAYS_NAMES | set(() if is_headline(context) else _NAMED_IN_MID_SENTENCE.findall(context))

    def lowered(found: re.Match[str]) -> str:
        word = found[0]
        if text.isupper() and " " in text:
            return word if _is_acronym(word) else word.title() if word.title() in names else word.lower()
        is_plain = word[1:].islower() or word in "AOÀÉE"
        return word.lower() if is_plain and word not in names else word

    return _WORD.sub(lowered, text, count=0 if is_headline(text) else int(text[:1].isalpha()) or -1)


def first_word_lowered(sentence: str, context: str) -> str:
    """Lower the first word alone, so that the checks still see every other name in the sentence."""
    first, space, rest = sentence.partition(" ")
    is_name = is_first_name(fold(first)) and fold(first) not in _ALSO_VERBS
    return sentence if is_name else mid_sentence(first, context) + space + rest


def is_headline(text: str) -> bool:
    """Return whether every longer word has a capital ("Como Reduzir o Custo"), so none marks a name."""
    words = [word for word in _WORD.findall(text) if len(word) > _SHORT_WORDS and fold(word) != "para"]
    return len(words) > 1 and all(word[0].isupper() for word in words)


def _is_acronym(word: str) -> bool:
    return fold(word) in _ACRONYMS or not re.search("[aeiouy]", fold(word))
