"""Senders, and their recent record."""

from dataclasses import asdict
from datetime import date, datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.runtime.rows import from_row
from infinito.wallet.rules.senders import Sender, local_day
from infinito.wallet.rules.vocabulary import MessageChannel
from infinito.wallet.shapes.common import Paging
from infinito.wallet.shapes.senders import NewSender
from infinito.wallet.store.lookup import found


def add(tx: Transaction, sender: NewSender, warm_up_from: date | None) -> Sender:
    """Add a number. An inbox that is already a sender is returned as it is."""
    row = tx.one(
        """
        INSERT INTO senders (channel, name, inbox_id, template_name, daily_cap, spacing_seconds, warm_up_from)
        VALUES ('whatsapp', %(name)s, %(inbox_id)s, %(template_name)s, %(daily_cap)s, %(spacing_seconds)s,
            %(warm_up_from)s)
        ON CONFLICT (inbox_id) DO UPDATE SET name = senders.name
        RETURNING *
        """,
        **sender.model_dump(),
        warm_up_from=warm_up_from,
    )
    return as_sender(row)


def on_channel(tx: Transaction, channel: MessageChannel) -> list[Sender]:
    rows = tx.rows("SELECT * FROM senders WHERE channel = %(channel)s ORDER BY number", channel=channel)
    return [as_sender(row) for row in rows]


def has_inbox(tx: Transaction, inbox_id: int) -> bool:
    return tx.exists("SELECT FROM senders WHERE inbox_id = %(id)s", id=inbox_id)


def is_official(tx: Transaction, sender_id: UUID | None) -> bool:
    return bool(tx.value("SELECT template_name FROM senders WHERE id = %(id)s", id=sender_id))


def lock(tx: Transaction, sender_id: UUID) -> Sender:
    row = tx.row("SELECT * FROM senders WHERE id = %(id)s FOR NO KEY UPDATE", id=sender_id)
    return as_sender(found(row, "sender"))


def lock_all(tx: Transaction) -> list[Sender]:
    return [as_sender(row) for row in tx.rows("SELECT * FROM senders ORDER BY number FOR NO KEY UPDATE")]


def save(tx: Transaction, sender: Sender) -> None:
    tx.run(
        """
        UPDATE senders SET name = %(name)s, template_name = %(template_name)s, daily_cap = %(daily_cap)s,
            spacing_seconds = %(spacing_seconds)s, enabled = %(enabled)s, pause_reason = %(pause_reason)s,
            resumed_at = %(resumed_at)s, wait_until = %(wait_until)s, last_sent_at = %(last_sent_at)s,
            sent_that_day = %(sent_count)s, available_at = %(available_at)s,
            warm_up_from = %(warm_up_from)s, inbox_id = %(inbox_id)s
        WHERE id = %(id)s
        """,
        **asdict(sender),
        available_at=sender.available_at,
    )


def latest_sends(tx: Transaction, sender: Sender, limit: int) -> list[Row]:
    """Return its last sends that have an outcome, since it was last resumed, newest first."""
    return tx.rows(
        """
        SELECT * FROM sends
        WHERE sender_id = %(id)s AND state <> 'sending'
            AND attempted_at >= coalesce(%(since)s::timestamptz, '-infinity')
        ORDER BY attempted_at DESC, number DESC LIMIT %(limit)s
        """,
        id=sender.id,
        since=sender.resumed_at,
        limit=limit,
    )


def reputation(tx: Transaction, sender: Sender, since: datetime) -> Row:
    return tx.one(
        """
        SELECT count(*) AS sends, count(*) FILTER (WHERE harm = 'bounce') AS bounces,
            count(*) FILTER (WHERE harm = 'complaint') AS complaints
        FROM sends WHERE sender_id = %(id)s AND attempted_at >= greatest(%(since)s, %(resumed_at)s)
        """,
        id=sender.id,
        since=since,
        resumed_at=sender.resumed_at,
    )


def page(tx: Transaction, paging: Paging) -> list[Row]:
    return tx.rows(
        "SELECT * FROM senders WHERE number < %(before)s ORDER BY number DESC LIMIT %(limit)s",
        **paging.parameters(),
    )


def as_sender(row: Row) -> Sender:
    sent_on = row["last_sent_at"] and local_day(row["last_sent_at"])
    return from_row(Sender, row | {"sent_on": sent_on, "sent_count": row["sent_that_day"]})
