"""The items that have dates or an audience, as the forecast gives them out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple


class LimitedItem(NamedTuple):
    send_from: date | None
    send_until: date | None
    clusters: Sequence[int]  # empty means all
    had_by: Sequence[int]

    def is_for(self, cluster: int | None, day: date) -> bool:
        in_time = (self.send_from or day) <= day <= (self.send_until or day)
        return in_time and (not self.clusters or cluster in self.clusters)


@dataclass(frozen=True, slots=True)
class LimitedItems:
    items: Sequence[LimitedItem] = ()
    cluster_by_lead: Mapping[int, int | None] = field(default_factory=dict)


class Handout:
    """Gives each lead the open item that ends soonest. A set of items is an integer's bits, for speed."""

    def __init__(self, limited: LimitedItems) -> None:
        self._items = sorted(limited.items, key=lambda item: item.send_until or date.max)
        self._cluster_by_lead = limited.cluster_by_lead
        self._open: dict[tuple[int | None, date], int] = {}
        self._had = Counter[int]()
        for place, item in enumerate(self._items):
            for lead in item.had_by:
                self._had[lead] |= 1 << place

    def serve(self, leads: Sequence[int], day: date) -> Sequence[int]:
        """Return the leads for whom there was none."""
        return [lead for lead in leads if not self._give(lead, day)] if self._items else leads

    def _give(self, lead: int, day: date) -> bool:
        key = (self._cluster_by_lead.get(lead), day)
        if key not in self._open:
            self._open[key] = sum(item.is_for(*key) << place for place, item in enumerate(self._items))
        left = self._open[key] & ~self._had[lead]
        self._had[lead] |= left & -left
        return bool(left)

    def given(self) -> Counter[int]:
        """Return how many each lead has had."""
        return Counter({lead: had.bit_count() for lead, had in self._had.items()})
