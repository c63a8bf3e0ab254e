"""The wallet's suppression list. Every change takes the address's lock, as the gate does."""

from collections.abc import Sequence
from datetime import datetime
from typing import get_args
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.sending.suppressions import SuppressionList
from infinito.sending.suppressions import lock_address as lock_address
from infinito.wallet.rules.vocabulary import SuppressionReason
from infinito.wallet.shapes.common import Paging
from infinito.wallet.store.lookup import found

UNDOABLE: Sequence[SuppressionReason] = ("unsubscribed",)  # by the person
LINK = "link"
EARLIER_ADDRESS = (
    "earlier_address"  # the source of a stop that came through an address which a lead had before
)
_LIST = SuppressionList(
    "suppressed_at", "lifted_because", stores_channel=False, weak_sources=((LINK,), (EARLIER_ADDRESS,))
)


def reasons_in_force(tx: Transaction, address_hash: str) -> list[SuppressionReason]:
    return [row["reason"] for row in _LIST.in_force(tx, [address_hash])]


def unsubscribed_only_by(tx: Transaction, address_hash: str, source: str) -> bool:
    """Return whether an address has unsubscribed in this way, and in no other."""
    rows = _LIST.in_force(tx, [address_hash])
    return any((row["reason"], row["source"]) == ("unsubscribed", source) for row in rows)


def has_stopped_elsewhere(tx: Transaction, send_id: UUID | None, address_hash: str) -> bool:
    """Return whether a send's lead was written to at another address of that channel, which has opted out."""
    return tx.exists(
        """
        SELECT FROM sends s JOIN sends other USING (tenant_id, lead_id, channel)
        JOIN suppressions stop ON stop.address_hash = other.address_hash AND stop.lifted_at IS NULL
        WHERE s.id = %(id)s AND other.address_hash <> %(hash)s
            AND stop.reason IN ('unsubscribed', 'complained')
        """,
        id=send_id,
        hash=address_hash,
    )


def in_force(tx: Transaction, address_hash: str) -> SuppressionReason | None:
    """Return why an address gets nothing: first a reason that the person cannot lift."""
    reasons = reasons_in_force(tx, address_hash)
    return min(reasons, key=lambda reason: (reason in UNDOABLE, reason == "doubtful"), default=None)


def add(
    tx: Transaction,
    address_hash: str,
    reason: SuppressionReason,
    source: str,
    now: datetime,
    occurred_at: datetime | None = None,
) -> None:
    lock_address(tx, address_hash)
    _LIST.add(tx, address_hash, "", reason, source, now, occurred_at)


def lift(
    tx: Transaction,
    address_hash: str,
    because: str,
    now: datetime,
    reasons: Sequence[SuppressionReason] = get_args(SuppressionReason),
) -> None:
    lock_address(tx, address_hash)
    _LIST.lift(tx, address_hash, reasons, because, now)


def history(tx: Transaction, address_hash: str) -> list[Row]:
    return tx.rows(
        """
        SELECT reason, source, suppressed_at, lifted_at, lifted_because FROM suppressions
        WHERE address_hash = %(address_hash)s ORDER BY id DESC
        """,
        address_hash=address_hash,
    )


def point_doubt_at(tx: Transaction, address_hash: str, conversation_id: int) -> None:
    """Record the latest conversation in which an address that is in doubt has written."""
    tx.run(
        """
        UPDATE suppressions SET conversation_id = greatest(conversation_id, %(conversation_id)s)
        WHERE address_hash = %(address_hash)s AND reason = 'doubtful' AND lifted_at IS NULL
        """,
        address_hash=address_hash,
        conversation_id=conversation_id,
    )


def doubts(tx: Transaction, paging: Paging) -> list[Row]:
    return tx.rows(
        """
        SELECT id AS number, * FROM suppressions
        WHERE reason = 'doubtful' AND lifted_at IS NULL AND id < %(before)s ORDER BY id DESC LIMIT %(limit)s
        """,
        **paging.parameters(),
    )


def doubt(tx: Transaction, doubt_id: int) -> Row:
    row = tx.row("SELECT * FROM suppressions WHERE id = %(id)s AND reason = 'doubtful'", id=doubt_id)
    return found(row, "doubt")
