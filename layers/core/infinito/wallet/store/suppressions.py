"""The wallet's suppression list. Every change takes the address's lock, as the gate does."""

from collections.abc import Sequence
from datetime import datetime
from typing import get_args
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.sending.suppressions import EARLIER_ADDRESS, SuppressionList
from infinito.sending.suppressions import lock_address as lock_address
from infinito.wallet.rules.vocabulary import SuppressionReason
from infinito.wallet.shapes.common import Paging
from infinito.wallet.store.lookup import found

UNDOABLE: Sequence[SuppressionReason] = ("unsubscribed",)  # by the person
LINK = "link"
OPT_OUTS: Sequence[SuppressionReason] = ("unsubscribed", "complained")
_LIST = SuppressionList(
    "suppressed_at",
    "lifted_because",
    stores_channel=False,
    opt_outs=OPT_OUTS,
    weak_sources=((LINK,), (EARLIER_ADDRESS,)),
)
is_opted_out_only_by, has_outlived_its_cause = _LIST.is_opted_out_only_by, _LIST.has_outlived_its_cause


def reasons_in_force(tx: Transaction, address_hash: str) -> list[SuppressionReason]:
    return [row["reason"] for row in _LIST.in_force(tx, [address_hash])]


def addresses_written_to(tx: Transaction, send_id: UUID | None) -> list[str | None]:
    """Return where this channel has reached a send's lead, and the leads who now share their e-mail."""
    return tx.column(
        """
        SELECT DISTINCT other.address_hash FROM sends s JOIN contacts c USING (tenant_id, lead_id)
        JOIN contacts twin ON twin.email = c.email
        JOIN sends other ON (other.tenant_id, other.lead_id) = (twin.tenant_id, twin.lead_id)
        WHERE s.id = %(id)s AND other.channel = s.channel
        """,
        id=send_id,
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
) -> list[str]:
    lock_address(tx, address_hash)
    return _LIST.lift(tx, address_hash, reasons, because, now)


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
