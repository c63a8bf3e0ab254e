"""An item of the pool, as the writers see it."""

from typing import NamedTuple


class Pitch(NamedTuple):
    """Why an item is worth reading, and a question about its subject."""

    why: str  # completes "Separei um material…": "que mostra como curar a laje"
    question: str


class Content(NamedTuple):
    id: int
    title: str
    url: str
    summary: str
    tags: tuple[str, ...]
    pitches: tuple[Pitch, ...] = ()  # a person's or the model's; without any, they come from the summary
    has_last_day: bool = False
    version: str | None = None  # changes with anything that a message is written from
