"""The queue of Pipedrive records to read again. The table has its released name, `crm_cues`.

A record waits in it once. A leased row no longer counts, because its read may have begun.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, Literal, NamedTuple

from infinito.runtime.database import Transaction, as_json
from infinito.runtime.prepared import prepared

# `activities` are all those of a person. An `alignment` reads nothing: something changed about a twin,
# or a stop had to wait for a send, and then the detail `stop` names its channel.
Subject = Literal["person", "activity", "activities", "merge", "alignment", "deal"]

# Those that must be applied before a touch of `person_id`, whose activity is `activity_id`.
BEFORE_A_TOUCH = """
    subject_id = %(person_id)s AND subject IN ('person', 'merge', 'alignment')
    OR subject_id = %(activity_id)s AND subject = 'activity'
"""


class Refresh(NamedTuple):
    id: int
    subject: Subject
    subject_id: int
    detail: dict[str, Any]


def add(tx: Transaction, subject: Subject, subject_id: int, now: datetime, **detail: object) -> None:
    _add(tx, subject, detail, "SELECT %(id)s::bigint", now, id=subject_id)


def add_for_twins(
    tx: Transaction, address_hashes: Sequence[str | None], besides: Sequence[int], now: datetime
) -> None:
    """Queue an alignment of the other people at these addresses, whose eligibility may have changed."""
    twins = """
        SELECT person_id FROM leads
        WHERE (email_hash = ANY(%(hashes)s::text[]) OR phone_hash = ANY(%(hashes)s::text[]))
            AND person_id <> ALL(%(besides)s::bigint[]) AND status = 'present'
    """
    _add(tx, "alignment", {}, twins, now, hashes=list(address_hashes), besides=list(besides))


def add_for_held_out(tx: Transaction, now: datetime) -> None:
    """Queue an alignment of everyone who is in the control group, once its experiment has ended."""
    held_out = "SELECT DISTINCT person_id FROM enrolments WHERE reason = 'held_out' ORDER BY 1"
    _add(tx, "alignment", {}, held_out, now)


def _add(
    tx: Transaction, subject: Subject, detail: object, wanted: str, now: datetime, **params: object
) -> None:
    """Queue a refresh of each id that the query `wanted` finds, unless one is waiting."""
    # The share lock keeps a waiting row from being leased until the change that relies on it has committed.
    tx.defer(
        f"""
        WITH wanted (id) AS ({wanted})
        INSERT INTO crm_cues (subject, subject_id, detail, next_try_at)
        SELECT %(subject)s, wanted.id, %(detail)s, %(now)s FROM wanted WHERE NOT EXISTS (
            SELECT FROM crm_cues c
            WHERE c.subject_id = wanted.id AND subject = %(subject)s AND detail = %(detail)s AND NOT leased
            FOR SHARE SKIP LOCKED
        )
        """,  # noqa: S608
        subject=subject,
        detail=as_json(detail),
        now=now,
        **params,
    )


def lease_due(
    tx: Transaction, subjects: Sequence[Subject], now: datetime, until: datetime, *, limit: int
) -> list[Refresh]:
    rows = tx.rows(
        """
        WITH chosen AS MATERIALIZED (
            SELECT id FROM crm_cues WHERE next_try_at <= %(now)s AND subject = ANY(%(subjects)s) ORDER BY id
            LIMIT %(limit)s FOR UPDATE SKIP LOCKED
        )
        UPDATE crm_cues c SET next_try_at = %(until)s, leased = true FROM chosen WHERE c.id = chosen.id
        RETURNING c.id, subject, subject_id, detail
        """,
        subjects=list(subjects),
        now=now,
        until=until,
        limit=limit,
    )
    return sorted((Refresh(**row) for row in rows), key=lambda refresh: refresh.id)


def lease_before_touch(tx: Transaction, person_id: int, activity_id: int | None) -> list[Refresh]:
    """Lease what is queued about this person and activity, and the merge that removed the person."""
    rows = tx.rows(
        prepared(f"""
        UPDATE crm_cues SET leased = true WHERE id IN (
            SELECT id FROM crm_cues
            WHERE {BEFORE_A_TOUCH} OR subject = 'merge' AND (detail -> 'removed_id')::bigint = %(person_id)s
            FOR UPDATE SKIP LOCKED
        )
        RETURNING id, subject, subject_id, detail
        """),  # noqa: S608
        person_id=person_id,
        activity_id=activity_id,
    )
    return sorted((Refresh(**row) for row in rows), key=lambda refresh: refresh.id)


def any_merge_removing(tx: Transaction, person_id: int) -> bool:
    return tx.exists(
        "SELECT FROM crm_cues WHERE subject = 'merge' AND (detail -> 'removed_id')::bigint = %(id)s",
        id=person_id,
    )


def remove(tx: Transaction, done: Sequence[Refresh]) -> None:
    if done:
        tx.defer(
            """
            DELETE FROM crm_cues
            WHERE id IN (SELECT id FROM crm_cues WHERE id = ANY(%(ids)s::bigint[]) FOR UPDATE SKIP LOCKED)
            """,
            ids=[refresh.id for refresh in done],
        )


def put_off(tx: Transaction, failed: Refresh, until: datetime) -> None:
    tx.run("UPDATE crm_cues SET next_try_at = %(until)s WHERE id = %(id)s", id=failed.id, until=until)
