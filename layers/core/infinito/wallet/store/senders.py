"""Senders, and their recent record."""

from dataclasses import fields
from datetime import date, datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.rules.senders import Sender
from infinito.wallet.rules.vocabulary import MessageChannel
from infinito.wallet.shapes.common import Paging
from infinito.wallet.shapes.senders import NewSender
from infinito.wallet.store.lookup import found


def add(tx: Transaction, sender: NewSender, warm_up_from: date | None) -> Sender:
    """An inbox that is already a sender is returned as it is."""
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
    return from_row(row)


def on_channel(tx: Transaction, channel: MessageChannel) -> list[Sender]:
    rows = tx.rows("SELECT * FROM senders WHERE channel = %(channel)s ORDER BY number", channel=channel)
    return [from_row(row) for row in rows]


def of_inbox(tx: Transaction, inbox_id: int) -> UUID | None:
    sender_id: UUID | None = tx.value(
        "SELECT id FROM senders WHERE inbox_id = %(inbox_id)s", inbox_id=inbox_id
    )
    return sender_id


def lock(tx: Transaction, sender_id: UUID) -> Sender:
    row = tx.row("SELECT * FROM senders WHERE id = %(id)s FOR NO KEY UPDATE", id=sender_id)
    return from_row(found(row, "sender"))


def lock_all(tx: Transaction) -> list[Sender]:
    return [from_row(row) for row in tx.rows("SELECT * FROM senders ORDER BY number FOR NO KEY UPDATE")]


def save(tx: Transaction, sender: Sender) -> None:
    tx.run(
        """
        UPDATE senders SET name = %(name)s, template_name = %(template_name)s, daily_cap = %(daily_cap)s,
            spacing_seconds = %(spacing_seconds)s, enabled = %(enabled)s, pause_reason = %(pause_reason)s,
            resumed_at = %(resumed_at)s, wait_until = %(wait_until)s, last_sent_at = %(last_sent_at)s,
            sent_that_day = %(sent_that_day)s, available_at = %(available_at)s
        WHERE id = %(id)s
        """,
        **vars(sender),
        available_at=sender.available_at,
    )


def last_reasons(tx: Transaction, sender: Sender, limit: int) -> list[str | None]:
    """How its latest sends since it was last resumed have ended."""
    return tx.column(
        """
        SELECT reason FROM sends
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


def from_row(row: Row) -> Sender:
    return Sender(**{field.name: row[field.name] for field in fields(Sender)})
