"""What leads wrote back. Change a matched reply only while holding its lead's lock."""

from datetime import date, datetime
from uuid import UUID

from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.reply import Reply, Suppressed
from infinito.runtime.database import Row, Transaction
from infinito.runtime.rows import columns_of, from_row, insert_sql, packed, update_sql
from infinito.sending.channels import Channel
from infinito.sending.replies.reading import Finding

MAX_TEXT = 4000

_STORED = columns_of(Reply, without=("id",))
_CHANGING = columns_of(Reply, without=("id", "task_id"))


def as_reply(row: Row) -> Reply:
    known = {finding.value for finding in Finding}
    typed = {
        "findings": [Finding(finding) for finding in row["findings"] if finding in known],
        "suppressed": [Suppressed(Channel(c), address, Reason(why)) for c, address, why in row["suppressed"]],
    }
    return from_row(Reply, row | typed)


def add(tx: Transaction, reply: Reply) -> None:
    reply.id = tx.value(f"{insert_sql('replies', _STORED)} RETURNING id", row=packed(reply))


def save(tx: Transaction, reply: Reply) -> None:
    tx.run(update_sql("replies", _CHANGING), row=packed(reply), id=reply.id)


def find(tx: Transaction, reply_id: int) -> Reply | None:
    row = tx.row("SELECT * FROM replies WHERE id = %(id)s", id=reply_id)
    return as_reply(row) if row else None


def lock(tx: Transaction, reply_id: int) -> Reply | None:
    row = tx.row("SELECT * FROM replies WHERE id = %(id)s FOR NO KEY UPDATE", id=reply_id)
    return as_reply(row) if row else None


def unmatched_with_key(tx: Transaction, key: str) -> list[int]:
    return tx.column("SELECT id FROM replies WHERE person_id IS NULL AND key = %(key)s ORDER BY id", key=key)


def stored_without_key(tx: Transaction, reply: Reply, text: str) -> bool:
    """Return whether the first release, which kept no keys, has stored this same message."""
    return tx.exists(
        """
        SELECT FROM replies WHERE received_at = %(at)s AND key IS NULL AND person_id = %(person_id)s
            AND text = %(text)s
        """,
        at=reply.received_at,
        person_id=reply.person_id,
        text=text,
    )


def unread_ids(tx: Transaction, *, limit: int) -> list[int]:
    return tx.column("SELECT id FROM replies WHERE intent IS NULL ORDER BY id LIMIT %(limit)s", limit=limit)


def of_lead(tx: Transaction, person_id: int) -> list[Row]:
    """Return the lead's replies, with those from its addresses that matched nobody."""
    return tx.rows(
        """
        SELECT id, channel, touch_id, nature, text, received_at, sender, intent, named_day, needs_decision
        FROM replies WHERE person_id = %(id)s OR person_id IS NULL AND sender_hash IN (
            SELECT unnest(ARRAY[email_hash, phone_hash]) FROM leads WHERE person_id = %(id)s
        ) ORDER BY id
        """,
        id=person_id,
    )


def in_task(tx: Transaction, person_id: int, task_id: int) -> list[Reply]:
    rows = tx.rows(
        "SELECT * FROM replies WHERE person_id = %(person_id)s AND task_id = %(task_id)s ORDER BY id",
        person_id=person_id,
        task_id=task_id,
    )
    return [as_reply(row) for row in rows]


def put_in_task(tx: Transaction, reply_id: int, task_id: int) -> None:
    tx.run("UPDATE replies SET task_id = %(task_id)s WHERE id = %(id)s", id=reply_id, task_id=task_id)


def longest_other_hold(tx: Transaction, reply: Reply, person_id: int) -> date | None:
    until: date | None = tx.value(
        "SELECT max(held_until) FROM replies WHERE person_id = %(person_id)s AND id <> %(id)s",
        id=reply.id,
        person_id=person_id,
    )
    return until


def another_suppresses(tx: Transaction, reply: Reply, entry: Suppressed) -> bool:
    return tx.exists(
        """
        SELECT FROM replies WHERE id <> %(id)s AND suppressed @> %(entry)s::jsonb
            AND (%(hash)s IS NOT NULL OR person_id = %(person_id)s)
        """,
        id=reply.id,
        entry=packed([entry]),
        hash=entry.address_hash,
        person_id=reply.person_id,
    )


def lifted_since(tx: Transaction, reply: Reply) -> bool:
    """Return whether the lead, or an operator, has asked for this channel again since the reply."""
    return tx.exists(
        """
        SELECT FROM timeline
        WHERE person_id = %(person_id)s AND event = 'lifted' AND channel = %(channel)s AND at > %(at)s
        """,
        person_id=reply.person_id,
        channel=reply.channel,
        at=reply.received_at,
    )


def note_on_touch(tx: Transaction, touch_id: UUID, person_id: int) -> None:
    """Stamp the touch with the time of the first reply to it that a person wrote."""
    tx.run(
        """
        UPDATE touches SET replied_at = (
            SELECT min(received_at) FROM replies
            WHERE person_id = %(person_id)s AND touch_id = %(id)s AND nature = 'human'
        ) WHERE id = %(id)s
        """,
        id=touch_id,
        person_id=person_id,
    )


def unblame_touches(tx: Transaction, address_hash: str, since: datetime) -> None:
    tx.run(
        """
        UPDATE touches SET opted_out_at = NULL
        WHERE address_hash = %(hash)s AND claimed_at IS NOT NULL AND opted_out_at >= %(since)s
        """,
        hash=address_hash,
        since=since,
    )


def undecided(tx: Transaction, overdue_before: datetime) -> Row:
    """Count the `undecided_replies`, and the `overdue_decisions` among them."""
    return tx.one(
        """
        SELECT count(*) AS undecided_replies,
            count(*) FILTER (WHERE doubted_at <= %(before)s) AS overdue_decisions
        FROM replies WHERE needs_decision
        """,
        before=overdue_before,
    )
