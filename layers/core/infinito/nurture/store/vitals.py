"""The counts behind the alarms and the status."""

from datetime import date, datetime, timedelta

from infinito.runtime.database import Row, Transaction
from infinito.sending.channels import Channel

OPT_OUT_GRACE = timedelta(minutes=15)
# No touch that is due waits longer than this between looks, and the bound lets an index serve.
_LONGEST_WAIT = timedelta(days=15)


def by_channel(
    tx: Transaction, *, now: datetime, today: date, late_since: date, pilot: int | None
) -> dict[Channel, Row]:
    """`ripe` touches have been due for an hour at least, and wait for no person."""
    rows = tx.rows(
        """
        SELECT c.channel,
            coalesce((SELECT amount::int FROM daily_counts WHERE day = %(today)s AND name = c.channel), 0)
                AS sent,
            count(t.id) AS due,
            count(*) FILTER (WHERE t.due_date <= %(late_since)s) AS late,
            count(*) FILTER (
                WHERE t.state <> 'review' AND t.created_at < %(now)s - interval '1 hour'
                    AND t.reason NOT IN ('moved_by_hand', 'approved', 'already_sent_today')
            ) AS ripe
        FROM (VALUES ('email'), ('whatsapp')) c (channel)
        LEFT JOIN touches t ON t.channel = c.channel AND t.next_look_at < %(bound)s
            AND t.due_date <= %(today)s
            AND t.state <> 'sending' AND t.reason <> 'held'
            AND (
                %(pilot)s IS NULL
                OR t.person_id IN (SELECT person_id FROM leads WHERE pilot_filter_id = %(pilot)s)
            )
        GROUP BY c.channel
        """,
        now=now,
        today=today,
        late_since=late_since,
        bound=now + _LONGEST_WAIT,
        pilot=pilot,
    )
    return {Channel(row.pop("channel")): row for row in rows}


def troubles(tx: Transaction, now: datetime) -> Row:
    return tx.one(
        """
        SELECT (
                SELECT count(*) FROM crm_outbox
                WHERE kind = 'consent' AND created_at < %(overdue)s AND NOT (payload -> 'allow')::boolean
            ) AS opt_outs_not_in_crm,
            (
                SELECT count(*) FROM senders WHERE NOT retired AND pause_reason <> 'paused_by_operator'
            ) AS stopped_senders
        """,
        overdue=now - OPT_OUT_GRACE,
    )


def backlog(tx: Transaction) -> Row:
    return tx.one(
        """
        SELECT (SELECT count(*) FROM touches WHERE state = 'review') AS drafts_in_review,
            (SELECT count(*) FROM touches WHERE state = 'unknown') AS unknown_touches,
            (SELECT count(*) FROM contents WHERE status = 'active') AS active_content,
            (SELECT count(*) FROM crm_outbox) AS crm_writes_pending,
            (SELECT count(*) FROM crm_outbox WHERE attempts >= 3) AS crm_writes_failing,
            (
                SELECT error FROM crm_outbox WHERE attempts >= 3 ORDER BY priority, id LIMIT 1
            ) AS crm_write_error
        """
    )
