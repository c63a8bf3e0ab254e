"""Each person's latest done activities that no touch owns."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from infinito.nurture.rules.lead import Profile
from infinito.nurture.store.takeover import NO_ACTIVITY
from infinito.runtime.database import Transaction
from infinito.runtime.rows import packed

# Of the lead `l`. With no activity the day of adding counts, which an older win must not displace.
_LAST_ACTIVE = """(
    SELECT CASE WHEN done_on IS NULL AND won_on <= l.added_on THEN NULL ELSE greatest(done_on, won_on) END
    FROM (
        SELECT (SELECT done_on FROM last_activities WHERE person_id = l.person_id AND type = 'other'),
            (SELECT max(won_on) FROM deals WHERE person_id = l.person_id) OFFSET 0
    ) days (done_on, won_on)
)"""


class DoneActivity(NamedTuple):
    person_id: int
    type: str  # a channel, or "other"
    activity_id: int
    done_on: date


def record(tx: Transaction, activities: Sequence[DoneActivity]) -> None:
    tx.run(
        """
        INSERT INTO last_activities AS stored (person_id, type, activity_id, done_on)
        SELECT DISTINCT ON (person_id, type) person_id, type, activity_id, done_on
        FROM json_populate_recordset(NULL::last_activities, %(rows)s) seen
        WHERE NOT EXISTS (SELECT FROM touches WHERE activity_id = seen.activity_id)
            AND NOT EXISTS (SELECT FROM leads WHERE person_id = seen.person_id AND status = 'erased')
        ORDER BY person_id, type, done_on DESC
        ON CONFLICT (person_id, type) DO UPDATE
        SET activity_id = excluded.activity_id, done_on = excluded.done_on
        WHERE excluded.done_on > stored.done_on
        """,
        rows=packed([activity._asdict() for activity in activities]),
    )


def recorded(tx: Transaction, activity_ids: Sequence[int]) -> list[DoneActivity]:
    return tx.records(
        DoneActivity,
        """
        SELECT person_id, type, activity_id, done_on FROM unnest(%(ids)s::bigint[]) id,
            LATERAL (SELECT * FROM last_activities WHERE activity_id = id OFFSET 0) found
        """,
        ids=list(set(activity_ids)),
    )


def forget_others(tx: Transaction, person_id: int, still_done: Sequence[DoneActivity]) -> None:
    """Forget the activities that are not done any more. An imported contact has none, and stays."""
    tx.run(
        """
        DELETE FROM last_activities stored
        WHERE person_id = %(id)s AND activity_id <> %(none)s AND NOT EXISTS (
            SELECT FROM json_populate_recordset(NULL::last_activities, %(rows)s) seen
            WHERE (person_id, type, activity_id, done_on)
                = (stored.person_id, stored.type, stored.activity_id, stored.done_on)
        )
        """,
        id=person_id,
        none=NO_ACTIVITY,
        rows=packed([activity._asdict() for activity in still_done]),
    )


def last_active_days(tx: Transaction, people: Sequence[Profile]) -> dict[int, date]:
    """Return the day of each person's latest done activity or won deal."""
    # One lookup each: during an ignition the table grows faster than its statistics, which would mislead.
    rows = tx.rows(
        f"""
        SELECT person_id, {_LAST_ACTIVE} AS day
        FROM json_to_recordset(%(people)s) l (person_id bigint, added_on date)
        """,  # noqa: S608
        people=packed([{"person_id": each.person_id, "added_on": each.added_on} for each in people]),
    )
    return {row["person_id"]: row["day"] for row in rows if row["day"]}


def leads_behind(tx: Transaction, person_ids: Sequence[int]) -> list[int]:
    """Return those of these leads whose own record does not yet reflect their activities."""
    return tx.column(
        f"""
        SELECT person_id FROM leads l WHERE person_id = ANY(%(ids)s::bigint[]) AND status = 'present' AND (
            last_activity_on IS DISTINCT FROM {_LAST_ACTIVE}
            OR EXISTS (
                SELECT FROM last_activities a
                JOIN enrolments e ON (e.person_id, e.channel) = (a.person_id, a.type)
                WHERE a.person_id = l.person_id AND a.done_on > coalesce(e.last_turn_on, '-infinity')
            )
        )
        ORDER BY person_id
        """,  # noqa: S608
        ids=list(person_ids),
    )
