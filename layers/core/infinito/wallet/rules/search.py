"""What a typed text matches among the leads."""

import re
from typing import NamedTuple

from infinito.sending.words import bare_words

_SPELLINGS = {"a": "aáàâãä", "c": "cç", "e": "eéèêë", "i": "iíìîï", "n": "nñ", "o": "oóòôõö", "u": "uúùûü"}


class Search(NamedTuple):
    text: str
    names: list[str]  # a regular expression for each word, in any case and with any accents
    email: str
    digits: str | None

    @classmethod
    def of(cls, text: str) -> "Search":
        names = ["".join(map(_any_spelling, word)) for word in bare_words(text).split()]
        digits = re.sub("[^0-9]", "", text).lstrip("0") if re.fullmatch(r"[0-9+() .-]{4,}", text) else None
        return cls(text, names or ["^$"], text.lower(), digits or None)


def _any_spelling(letter: str) -> str:
    letters = _SPELLINGS.get(letter, letter)
    return f"[{letters}{letters.upper()}]"
