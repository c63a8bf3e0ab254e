"""Texts that the console can show in another language.

`_("No feed has the id %(id)s.", id=7)` is the English sentence, which the API and the commands answer with.
It keeps its message id and parameters, also through `str(error)`, and Babel extracts it.
"""

from collections.abc import Iterable, Mapping
from typing import Self


class Translatable(str):
    message_id: str
    parameters: Mapping[str, object]

    def __new__(cls, english: str, message_id: str = "", parameters: Mapping[str, object] = {}) -> Self:
        text = super().__new__(cls, english)
        text.message_id, text.parameters = message_id, parameters
        return text

    def __str__(self) -> str:
        return self


class Quantity(int):
    """A parameter that is written with its language's thousands separator, unlike an id or a line."""

    def __str__(self) -> str:
        return f"{int(self):,}"


def _(message_id: str, /, **parameters: object) -> str:
    """Mark a text for translation. A parameter that is marked too is translated with it."""
    return Translatable(message_id % parameters if parameters else message_id, message_id, parameters)


def joined(texts: Iterable[str], separator: str = " ") -> str:
    """Join texts, each of which is translated by itself."""
    parts = {str(place): text for place, text in enumerate(texts)}
    return _(separator.join(f"%({place})s" for place in parts), **parts)


def reworded(english: str, on_a_page: str) -> str:
    """Return a text that names the API's fields, and that a page shows in other, marked words."""
    return Translatable(english, on_a_page)
