"""An item of the pool, as the writers see it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Content:
    id: int
    title: str
    url: str
    summary: str
    tags: tuple[str, ...]
