"""What leads wrote back."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.sending.channels import Channel

MAX_TEXT = 4000


def add(
    tx: Transaction,
    person_id: int,
    channel: Channel,
    touch_id: UUID | None,
    nature: str,
    text: str,
    now: datetime,
) -> int:
    reply_id: int = tx.value(
        """
        INSERT INTO replies (person_id, channel, touch_id, nature, text, received_at)
        VALUES (%(person_id)s, %(channel)s, %(touch_id)s, %(nature)s, %(text)s, %(now)s) RETURNING id
        """,
        person_id=person_id,
        channel=channel,
        touch_id=touch_id,
        nature=nature,
        text=text.replace("\x00", "")[:MAX_TEXT],
        now=now,
    )
    return reply_id


def find(tx: Transaction, reply_id: int) -> Row | None:
    return tx.row("SELECT * FROM replies WHERE id = %(id)s", id=reply_id)


def of_lead(tx: Transaction, person_id: int) -> list[Row]:
    return tx.rows(
        """
        SELECT channel, touch_id, nature, text, received_at FROM replies WHERE person_id = %(id)s ORDER BY id
        """,
        id=person_id,
    )


def any_human_since(tx: Transaction, person_id: int, since: datetime) -> bool:
    return bool(
        tx.value(
            """
            SELECT EXISTS (
                SELECT FROM replies WHERE person_id = %(id)s AND nature = 'human' AND received_at > %(since)s
            )
            """,
            id=person_id,
            since=since,
        )
    )
