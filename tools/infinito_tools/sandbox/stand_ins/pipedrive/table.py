"""Records of one kind, indexed so that a page costs the same however many there are."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Iterable, Iterator
from typing import Any

from infinito_tools.sandbox.stand_ins.base import Record

Position = tuple[Any, int]  # a record's sort value and id


class Table:
    def __init__(self, first_id: int, records: Iterable[Record] = ()) -> None:
        self.rows: dict[int, Record] = {}
        self._first_id = first_id
        self._orders: dict[str, list[Position]] = {"id": [], "update_time": []}
        self._by_person: dict[int, set[int]] = {}
        for record in records:
            self.put(record)

    def next_id(self) -> int:
        return self._orders["id"][-1][1] + 1 if self.rows else self._first_id

    def put(self, record: Record) -> None:
        """Records are replaced and never changed in place, so the old one still says where it was filed."""
        id_, old = record["id"], self.rows.get(record["id"])
        by_update = self._orders["update_time"]
        if old is None:
            insort(self._orders["id"], (id_, id_))
        else:
            del by_update[bisect_left(by_update, (old["update_time"], id_))]
            self._by_person.get(old.get("person_id") or 0, set()).discard(id_)
        insort(by_update, (record["update_time"], id_))
        if record.get("person_id"):
            self._by_person.setdefault(record["person_id"], set()).add(id_)
        self.rows[id_] = record

    def live(self, id_: int | None) -> Record | None:
        record = self.rows.get(id_ or 0)
        return record if record and not record["is_deleted"] else None

    def of_person(self, person_id: int) -> list[Record]:
        records = (self.rows[id_] for id_ in sorted(self._by_person.get(person_id, ())))
        return [record for record in records if not record["is_deleted"]]

    def walk(
        self,
        sort_by: str,
        *,
        descending: bool,
        after: Position | None,
        among: Iterable[int] | None,
        updated_since: str | None,
        with_deleted: bool = False,
    ) -> Iterator[Record]:
        """Live records in order. `updated_since` only narrows the search: the caller still tests it."""
        by_update = self._orders["update_time"]
        first_recent = bisect_left(by_update, (updated_since or "", 0))
        if among is None and sort_by != "update_time" and first_recent > len(by_update) // 2:
            among = [id_ for _, id_ in by_update[first_recent:]]
        if among is None and sort_by in self._orders:
            order = self._orders[sort_by]
        else:
            ids = self.rows if among is None else self.rows.keys() & among
            order = sorted(position(self.rows[id_], sort_by) for id_ in ids)
        start, end = first_recent if order is by_update else 0, len(order)
        if after and descending:
            end = bisect_left(order, after)
        elif after:
            start = max(start, bisect_right(order, after))
        for index in reversed(range(start, end)) if descending else range(start, end):
            record = self.rows[order[index][1]]
            if with_deleted or not record["is_deleted"]:
                yield record


def position(record: Record, sort_by: str) -> Position:
    return record[sort_by] or "", record["id"]
