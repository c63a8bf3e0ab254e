"""Messages by day: those that went, and those that are booked."""

from datetime import date, datetime

from infinito.runtime.database import Row, Transaction


def sent_by_day(tx: Transaction, first_day: date) -> dict[tuple[date, str], int]:
    rows = tx.rows(
        """
        SELECT day, name, amount::int FROM daily_counts
        WHERE day >= %(day)s AND name IN ('email', 'whatsapp')
        """,
        day=first_day,
    )
    return {(row["day"], row["name"]): row["amount"] for row in rows}


def booked_by_day(tx: Transaction, today: date, until: datetime) -> dict[tuple[date, str], int]:
    """Overdue touches weigh on today."""
    rows = tx.rows(
        """
        SELECT greatest(due_date, %(today)s) AS day, channel, count(*) FROM touches
        WHERE next_look_at < %(until)s AND state <> 'sending' GROUP BY 1, 2
        """,
        today=today,
        until=until,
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
    rows = tx.rows(
        "SELECT sender_id, count(*) FROM leads WHERE sender_id IS NOT NULL AND status = 'present' GROUP BY 1"
    )
    return {row["sender_id"]: row["count"] for row in rows}


def waiting_for_a_person(tx: Transaction) -> Row:
    return tx.one(
        """
        SELECT count(*) FILTER (WHERE state = 'review') AS drafts,
            count(*) FILTER (WHERE state = 'unknown') AS unknown
        FROM touches WHERE state IN ('review', 'unknown')
        """
    )
