"""Records to read again from Pipedrive."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from infinito.runtime.database import Transaction, as_json

Subject = Literal["person", "activity", "activities", "merge"]


@dataclass(frozen=True, slots=True)
class Refresh:
    id: int
    subject: Subject
    subject_id: int
    detail: dict[str, Any]


def add(tx: Transaction, subject: Subject, subject_id: int, now: datetime, **detail: object) -> None:
    tx.run(
        """
        INSERT INTO crm_cues (subject, subject_id, detail, next_try_at)
        VALUES (%(subject)s, %(subject_id)s, %(detail)s, %(now)s)
        """,
        subject=subject,
        subject_id=subject_id,
        detail=as_json(detail),
        now=now,
    )


def add_for_twins(
    tx: Transaction, address_hashes: Sequence[str | None], besides: Sequence[int], now: datetime
) -> None:
    """Cue the other people at these addresses, whose standing depends on what just changed."""
    tx.run(
        """
        INSERT INTO crm_cues (subject, subject_id, next_try_at)
        SELECT 'person', person_id, %(now)s FROM leads
        WHERE (email_hash = ANY(%(hashes)s::text[]) OR phone_hash = ANY(%(hashes)s::text[]))
            AND person_id <> ALL(%(besides)s::bigint[]) AND status = 'present'
        """,
        hashes=list(address_hashes),
        besides=list(besides),
        now=now,
    )


def about(tx: Transaction, person_id: int, activity_id: int | None) -> list[int]:
    """The cues that re-reading this person and this activity will answer."""
    return tx.column(
        """
        SELECT id FROM crm_cues
        WHERE subject = 'person' AND subject_id = %(person_id)s OR subject = 'activity'
            AND subject_id = %(activity_id)s
        """,
        person_id=person_id,
        activity_id=activity_id,
    )


def any_about(tx: Transaction, person_id: int, activity_id: int | None) -> bool:
    return bool(
        tx.value(
            """
            SELECT EXISTS (
                SELECT FROM crm_cues
                WHERE subject IN ('person', 'merge') AND subject_id = %(person_id)s
                    OR subject = 'activity' AND subject_id = %(activity_id)s
            )
            """,
            person_id=person_id,
            activity_id=activity_id,
        )
    )


def merges_involving(tx: Transaction, person_id: int) -> list[Refresh]:
    rows = tx.rows(
        """
        SELECT id, subject, subject_id, detail FROM crm_cues
        WHERE subject = 'merge' AND %(id)s IN (subject_id, (detail -> 'removed_id')::bigint) ORDER BY id
        """,
        id=person_id,
    )
    return [Refresh(**row) for row in rows]


def claim(tx: Transaction, now: datetime, until: datetime, *, limit: int) -> list[Refresh]:
    rows = tx.rows(
        """
        WITH chosen AS MATERIALIZED (
            SELECT id FROM crm_cues WHERE next_try_at <= %(now)s ORDER BY id
            LIMIT %(limit)s FOR UPDATE SKIP LOCKED
        )
        UPDATE crm_cues c SET next_try_at = %(until)s FROM chosen WHERE c.id = chosen.id
        RETURNING c.id, subject, subject_id, detail
        """,
        now=now,
        until=until,
        limit=limit,
    )
    return sorted((Refresh(**row) for row in rows), key=lambda cue: cue.id)


def remove(tx: Transaction, cue_ids: Sequence[int]) -> None:
    if cue_ids:
        tx.run(
            """
            DELETE FROM crm_cues
            WHERE id IN (SELECT id FROM crm_cues WHERE id = ANY(%(ids)s::bigint[]) FOR UPDATE SKIP LOCKED)
            """,
            ids=list(cue_ids),
        )


def put_off(tx: Transaction, cue_ids: Sequence[int], until: datetime) -> None:
    tx.run(
        "UPDATE crm_cues SET next_try_at = %(until)s WHERE id = ANY(%(ids)s::bigint[])",
        ids=list(cue_ids),
        until=until,
    )
