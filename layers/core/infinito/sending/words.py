"""Text reduced to its words, for comparing what people wrote."""

import unicodedata

_INVISIBLE = {"Mn", "Me", "Cf"}


def bare_words(text: str) -> str:
    """Lower-case words with one space between them, and no accents, punctuation or emoji."""
    # Symbols go first: some, such as ™, would decompose into letters.
    kept = "".join(character if _belongs_to_word(character) else " " for character in text)
    letters = unicodedata.normalize("NFKD", kept).casefold()
    return " ".join("".join(c for c in letters if unicodedata.category(c) not in _INVISIBLE).split())


def _belongs_to_word(character: str) -> bool:
    return character.isalnum() or unicodedata.category(character) in _INVISIBLE
