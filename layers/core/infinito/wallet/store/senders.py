"""Senders, and their recent record."""

from dataclasses import asdict
from datetime import date, datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.runtime.rows import columns_of, from_row, packed, update_sql
from infinito.wallet.rules.senders import Sender, local_day
from infinito.wallet.rules.vocabulary import MessageChannel
from infinito.wallet.shapes.common import Paging
from infinito.wallet.shapes.senders import NewSender
from infinito.wallet.store.lookup import found
from infinito.wallet.store.writes import insert

_CHANGING = columns_of(Sender, without=("id", "channel", "sent_on", "sent_count"))


def add(tx: Transaction, sender: NewSender, warm_up_from: date | None) -> Sender:
    """Add a number. An inbox that is already a sender is returned as it is."""
    given = sender.model_dump(exclude={"warmed_up"})
    on_conflict = "ON CONFLICT (inbox_id) DO UPDATE SET name = senders.name"
    return as_sender(
        insert(tx, "senders", on_conflict, **given, channel="whatsapp", warm_up_from=warm_up_from)
    )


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
    row = asdict(sender) | {"sent_that_day": sender.sent_count, "available_at": sender.available_at}
    tx.run(update_sql("senders", f"{_CHANGING}, sent_that_day, available_at"), row=packed(row), id=sender.id)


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
