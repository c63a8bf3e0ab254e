"""Finding the message of ours that a provider's report is about, in either service's table."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from infinito.providers.chatwoot import Message
from infinito.runtime.database import Transaction


class Sent(NamedTuple):
    """A touch or a send, as it was read without a lock."""

    id: UUID
    state: str
    address_hash: str | None
    sender_id: Any
    conversation_id: int | None
    claimed_at: datetime | None
    provider_id: str | None


@dataclass(frozen=True, slots=True)
class SentLog:
    """The SQL names that differ between the services. They are constants, never input."""

    table: str
    claimed_at: str
    provider_id: str
    look_at: str
    is_watched: str = "true"

    def find(self, tx: Transaction, tag: str | None) -> Sent | None:
        """Return the message that a tag names. Others send through the same accounts, with other tags."""
        try:
            send_id = UUID(tag or "")
        except ValueError:
            return None
        return next(iter(self._select(tx, "id = %(id)s", id=send_id)), None)

    def last_in_conversation(
        self, tx: Transaction, message: Message, address_hash: str | None, *, not_after: datetime
    ) -> Sent | None:
        """Return our last message in this one's conversation, even if its sender has another inbox now."""
        where = "conversation_id = %(conversation)s AND claimed_at <= %(not_after)s"
        found = self._select(
            tx,
            f"{where} AND (address_hash = %(hash)s OR {_FROM_INBOX}) {_LATEST} LIMIT 1",
            inbox=message.inbox_id,
            conversation=message.conversation_id,
            hash=address_hash,
            not_after=not_after,
        )
        return next(iter(found), None)

    def near(self, tx: Transaction, message: Message, since: datetime, until: datetime) -> list[Sent]:
        """Return our messages of a period in this one's conversation or inbox."""
        where = f"claimed_at BETWEEN %(since)s AND %(until)s AND (conversation_id = %(id)s OR {_FROM_INBOX})"
        return self._select(
            tx, where, id=message.conversation_id, inbox=message.inbox_id, since=since, until=until
        )

    def last_of_each_conversation(self, tx: Transaction, address_hash: str) -> list[Sent]:
        """Return the last message of each conversation with an address, the latest first."""
        where = "address_hash = %(hash)s AND claimed_at IS NOT NULL AND conversation_id IS NOT NULL"
        last: dict[int | None, Sent] = {}
        for sent in self._select(tx, f"{where} {_LATEST}", hash=address_hash):
            last.setdefault(sent.conversation_id, sent)
        return list(last.values())

    def next_to_look_at(self, tx: Transaction, now: datetime) -> Sent | None:
        found = self._select(tx, "is_watched AND look_at <= %(now)s ORDER BY look_at LIMIT 1", now=now)
        return next(iter(found), None)

    def has_look_pending(self, tx: Transaction, conversation_id: int) -> bool:
        where = "conversation_id = %(id)s AND is_watched AND look_at IS NOT NULL"
        return bool(self._select(tx, where, id=conversation_id))

    def look_again(self, tx: Transaction, sent: Sent, at: datetime | None) -> None:
        sql = f"UPDATE {self.table} SET {self.look_at} = %(at)s WHERE id = %(id)s AND {self.is_watched}"  # noqa: S608
        tx.run(sql, id=sent.id, at=at)

    def _select(self, tx: Transaction, where: str, /, **params: object) -> list[Sent]:
        return tx.records(
            Sent,
            f"""
            SELECT id, state, address_hash, sender_id, conversation_id, claimed_at, provider_id FROM (
                SELECT id, state, address_hash, sender_id, conversation_id, {self.claimed_at} AS claimed_at,
                    {self.provider_id} AS provider_id, {self.look_at} AS look_at,
                    {self.is_watched} AS is_watched
                FROM {self.table}
            ) sent WHERE {where}
            """,  # noqa: S608
            **params,
        )


_FROM_INBOX = "sender_id = ANY(array(SELECT id FROM senders WHERE inbox_id = %(inbox)s))"
_LATEST = "ORDER BY claimed_at DESC"
