"""The filters that were ignited, and the people who have joined them since."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from infinito.runtime.database import Transaction
from infinito.runtime.rows import columns_of, packed, update_sql
from infinito.sending.channels import Channel

WHOLE_BASE = 0
# Of the person `id`. An adopted activity enrols one channel only.
_NOT_ENROLLED = f"""
    (SELECT count(*) FROM enrolments WHERE person_id = id) < {len(Channel)}
    AND coalesce((SELECT status NOT IN ('erased', 'merged') FROM leads WHERE person_id = id), true)
"""  # noqa: S608
_MISSING = f"(SELECT person_id AS id, filter_id FROM newcomers) found WHERE {_NOT_ENROLLED}"  # noqa: S608
COUNT_MISSING = f"SELECT count(DISTINCT id) FROM {_MISSING}"  # noqa: S608


@dataclass(slots=True)
class IgnitedFilter:
    filter_id: int
    keep: bool
    ignited_at: datetime
    read_up_to: datetime
    read_whole_at: datetime | None
    is_stirred: bool
    next_look_at: datetime
    reading: dict[str, Any] | None
    error: str | None


def note_ignition(tx: Transaction, filter_id: int, began: datetime, *, keep: bool | None) -> None:
    """Record that everyone who was in the filter at `began` is enrolled. None leaves `keep` as it was."""
    tx.run(
        """
        INSERT INTO ignited_filters AS f
            (filter_id, keep, ignited_at, read_up_to, read_whole_at, is_stirred, next_look_at)
        VALUES (%(id)s, coalesce(%(keep)s, false), %(began)s, %(began)s, %(began)s, false, %(began)s)
        ON CONFLICT (filter_id) DO UPDATE
        SET keep = coalesce(%(keep)s, f.keep), ignited_at = %(began)s, read_up_to = %(began)s,
            read_whole_at = %(began)s, next_look_at = %(began)s, reading = NULL, error = NULL;
        DELETE FROM newcomers WHERE filter_id = %(id)s
        """,
        id=filter_id,
        keep=keep,
        began=began,
    )


def filters(tx: Transaction) -> list[IgnitedFilter]:
    return tx.records(IgnitedFilter, "SELECT * FROM ignited_filters ORDER BY 1")


def lock_filter(tx: Transaction, filter_id: int) -> IgnitedFilter | None:
    return tx.record(
        IgnitedFilter,
        "SELECT * FROM ignited_filters WHERE filter_id = %(id)s FOR NO KEY UPDATE",
        id=filter_id,
    )


def save_filter(tx: Transaction, ignited: IgnitedFilter) -> None:
    changing = columns_of(IgnitedFilter, without=("filter_id", "ignited_at"))
    tx.run(update_sql("ignited_filters", changing, "filter_id"), row=packed(ignited), id=ignited.filter_id)


def forget_filter(tx: Transaction, filter_id: int) -> bool:
    return tx.changed("DELETE FROM ignited_filters WHERE filter_id = %(id)s", id=filter_id)


def stir(tx: Transaction, changed_ids: Sequence[int]) -> None:
    """Have every filter looked at, if any of these people is not enrolled."""
    tx.run(
        f"""
        UPDATE ignited_filters SET is_stirred = true
        WHERE NOT is_stirred AND EXISTS (SELECT FROM unnest(%(ids)s::bigint[]) id WHERE {_NOT_ENROLLED})
        """,  # noqa: S608
        ids=list(changed_ids),
    )


def not_enrolled(tx: Transaction, person_ids: Sequence[int]) -> set[int]:
    query = f"SELECT id FROM unnest(%(ids)s::bigint[]) id WHERE {_NOT_ENROLLED}"  # noqa: S608
    return set(tx.column(query, ids=list(person_ids)))


def note_missing(
    tx: Transaction, filter_id: int, *, read: Sequence[int], missing: Sequence[int], now: datetime
) -> None:
    """Record which of the people who were just read are missing."""
    tx.run(
        """
        DELETE FROM newcomers WHERE filter_id = %(id)s AND person_id = ANY(%(read)s::bigint[]);
        INSERT INTO newcomers (person_id, filter_id, seen_at)
        SELECT unnest(%(missing)s::bigint[]), %(id)s, %(now)s
        """,
        id=filter_id,
        read=list(read),
        missing=list(missing),
        now=now,
    )


def forget_unseen(tx: Transaction, filter_id: int, since: datetime) -> None:
    tx.run(
        "DELETE FROM newcomers WHERE filter_id = %(id)s AND seen_at < %(since)s", id=filter_id, since=since
    )


def missing_by_filter(tx: Transaction, *, examples: int) -> dict[int, tuple[int, list[int]]]:
    """Return how many each filter is missing, and the first few."""
    rows = tx.rows(
        f"""
        SELECT filter_id, count(*), (array_agg(id ORDER BY id))[:%(examples)s] AS ids
        FROM {_MISSING} GROUP BY filter_id
        """,  # noqa: S608
        examples=examples,
    )
    return {row["filter_id"]: (row["count"], row["ids"]) for row in rows}
