"""Text reduced to its words, for comparing what people wrote."""

import unicodedata
from functools import lru_cache

_INVISIBLE = {"Mn", "Me", "Cf"}


def bare_words(text: str) -> str:
    """Lower-case words with one space between them, and no accents, punctuation or emoji."""
    return " ".join("".join(map(_bare, text)).split())


@lru_cache(maxsize=4096)
def _bare(character: str) -> str:
    # Symbols go first: some, such as ™, would decompose into letters.
    if not character.isalnum() and unicodedata.category(character) not in _INVISIBLE:
        return " "
    letters = unicodedata.normalize("NFKD", character).casefold()
    return "".join(letter for letter in letters if unicodedata.category(letter) not in _INVISIBLE)
