"""Messages by day: those that went, and those that are booked."""
# ruff: noqa: S608 - only constants are put into the statements

from datetime import date, datetime

from infinito.nurture.store.vitals import DUE, IN_PILOT, SENT, Moment
from infinito.runtime.database import Row, Transaction


def sent_by_day(tx: Transaction, since: datetime) -> dict[tuple[date, str], int]:
    rows = tx.rows(
        f"""
        SELECT claimed_on, channel, count(*) FROM touches t
        WHERE claimed_at >= %(since)s AND {SENT} GROUP BY 1, 2
        """,
        since=since,
    )
    return {(row["claimed_on"], row["channel"]): row["count"] for row in rows}


def booked_by_day(tx: Transaction, moment: Moment, until: datetime) -> dict[tuple[date, str], int]:
    """Count the open touches by their day. Today has all that are due."""
    rows = tx.rows(
        f"""
        SELECT greatest(due_date, %(today)s) AS day, channel, count(*) FROM touches t
        WHERE {DUE} OR (next_look_at < %(until)s AND due_date > %(today)s AND {IN_PILOT}) GROUP BY 1, 2
        """,
        until=until,
        **vars(moment),
    )
    return {(row["day"], row["channel"]): row["count"] for row in rows}


def sent_by_sender(tx: Transaction, since: datetime) -> dict[tuple[int, date], int]:
    rows = tx.rows(
        """
        SELECT sender_id, claimed_on, count(*) FROM touches
        WHERE claimed_at >= %(since)s AND sender_id IS NOT NULL AND state IN ('sending', 'sent', 'unknown')
        GROUP BY 1, 2
        """,
        since=since,
    )
    return {(row["sender_id"], row["claimed_on"]): row["count"] for row in rows}


def leads_by_sender(tx: Transaction) -> dict[int, int]:
    return tx.pairs(
        "SELECT sender_id, count(*) FROM leads WHERE sender_id IS NOT NULL AND status = 'present' GROUP BY 1"
    )


def waiting_for_a_person(tx: Transaction) -> Row:
    return tx.one(
        """
        SELECT count(*) FILTER (WHERE state = 'review') AS drafts,
            count(*) FILTER (WHERE state = 'unknown') AS unknown,
            (SELECT count(*) FROM replies WHERE needs_decision) AS replies
        FROM touches WHERE state IN ('review', 'unknown')
        """
    )
