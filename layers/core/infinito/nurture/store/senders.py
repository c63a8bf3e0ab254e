"""WhatsApp senders. A sender's row is its counter, so it is locked last."""

from datetime import date, datetime

from infinito.nurture.rules.senders import Sender
from infinito.nurture.rules.touch import Touch
from infinito.runtime.database import Row, Transaction
from infinito.runtime.rows import columns_of, insert_sql, packed, update_sql
from infinito.sending.channels import Channel

_CHANGING = columns_of(Sender, without=("id", "owner_id", "unconfirmed"))


def pool(tx: Transaction) -> list[Sender]:
    """Return every sender that is not retired."""
    return tx.records(
        Sender,
        """
        SELECT *, transport = 'make' AND EXISTS (
            SELECT FROM touches WHERE state = 'sending' AND sender_id = senders.id
        ) AS unconfirmed, (SELECT owner_id FROM sender_owners WHERE sender_id = id) AS owner_id
        FROM senders WHERE NOT retired ORDER BY id
        """,
    )


def lock(tx: Transaction, sender_id: int) -> Sender | None:
    return tx.record(
        Sender,
        """
        SELECT *, (SELECT owner_id FROM sender_owners WHERE sender_id = id) AS owner_id
        FROM senders WHERE id = %(id)s FOR NO KEY UPDATE
        """,
        id=sender_id,
    )


def hears(tx: Transaction, inbox_id: int, address_hash: str | None) -> bool:
    """Return whether an inbox is or was a sender's, or Make wrote to the address from an unnamed one."""
    return tx.exists(
        """
        SELECT FROM senders WHERE inbox_id = %(inbox_id)s
        UNION ALL SELECT FROM touches JOIN senders ON senders.id = sender_id
        WHERE address_hash = %(hash)s AND claimed_at IS NOT NULL AND inbox_id IS NULL
        """,
        inbox_id=inbox_id,
        hash=address_hash,
    )


def latest_touches(
    tx: Transaction, channel: Channel, sender_id: int | None, *, since: datetime, limit: int
) -> list[Touch]:
    """Return the last sends that have an outcome, of one sender or of all, newest first."""
    return tx.records(
        Touch,
        """
        SELECT * FROM touches
        WHERE claimed_at >= %(since)s AND channel = %(channel)s AND state <> 'sending'
            AND (%(sender_id)s IS NULL OR sender_id = %(sender_id)s)
        ORDER BY claimed_at DESC, position DESC LIMIT %(limit)s
        """,
        channel=channel,
        sender_id=sender_id,
        since=since,
        limit=limit,
    )


def transport_of(tx: Transaction, sender_id: int | None) -> str | None:
    if sender_id is None:
        return None
    return str(tx.value("SELECT transport FROM senders WHERE id = %(id)s", id=sender_id))


def names(tx: Transaction) -> dict[int, str]:
    return tx.pairs("SELECT id, name FROM senders")


def count_send(tx: Transaction, sender_id: int, day: date, now: datetime) -> None:
    tx.run(
        """
        UPDATE senders SET last_sent_at = %(now)s, sent_on = %(day)s,
            sent_count = CASE WHEN sent_on = %(day)s THEN sent_count + 1 ELSE 1 END
        WHERE id = %(id)s
        """,
        id=sender_id,
        day=day,
        now=now,
    )


def uncount_send(tx: Transaction, sender_id: int, day: date) -> None:
    tx.run(
        "UPDATE senders SET sent_count = sent_count - 1 WHERE id = %(id)s AND sent_on = %(day)s",
        id=sender_id,
        day=day,
    )


def add(tx: Transaction, sender: Sender) -> int:
    return int(tx.value(f"{insert_sql('senders', _CHANGING)} RETURNING id", row=packed(sender)))


def save(tx: Transaction, sender: Sender) -> None:
    tx.run(update_sql("senders", _CHANGING), row=packed(sender), id=sender.id)


def save_owner(tx: Transaction, sender: Sender) -> None:
    tx.run(
        """
        DELETE FROM sender_owners WHERE sender_id = %(id)s;
        INSERT INTO sender_owners SELECT %(id)s, %(owner_id)s WHERE %(owner_id)s IS NOT NULL
        """,
        id=sender.id,
        owner_id=sender.owner_id,
    )


def possible_owners(tx: Transaction) -> dict[int, str]:
    """Return the names of the salespeople who are active, or still have a number."""
    return tx.pairs(
        "SELECT id, name FROM owners WHERE active OR id IN (SELECT owner_id FROM sender_owners) ORDER BY name"
    )


def official_sent_since(tx: Transaction, since: datetime) -> int:
    count: int = tx.value(
        """
        SELECT count(*) FROM touches JOIN senders ON senders.id = sender_id
        WHERE claimed_at > %(since)s AND transport = 'official'
        """,
        since=since,
    )
    return count


def outcomes_since(tx: Transaction, since: datetime) -> dict[int, Row]:
    rows = tx.rows(
        """
        SELECT sender_id, count(*) FILTER (WHERE state = 'sent') AS sent,
            count(*) FILTER (WHERE state = 'failed') AS failed,
            count(*) FILTER (WHERE state = 'unknown') AS unknown,
            count(replied_at) AS replies
        FROM touches WHERE claimed_at >= %(since)s AND sender_id IS NOT NULL GROUP BY sender_id
        """,
        since=since,
    )
    return {row.pop("sender_id"): row for row in rows}


def wake_waiting_touches(tx: Transaction, now: datetime) -> None:
    """Make due the touches that were put off for want of a sender, after the pool has changed."""
    tx.run(
        """
        UPDATE touches SET next_look_at = %(now)s WHERE id IN (
            SELECT id FROM touches
            WHERE next_look_at > %(now)s AND lease_token IS NULL
                AND reason IN ('sender_paused', 'sender_full')
            FOR NO KEY UPDATE SKIP LOCKED
        )
        """,
        now=now,
    )
