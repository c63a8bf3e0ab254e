"""Addresses that get nothing. The gate and every change here take the address's lock."""

from datetime import datetime

from infinito.runtime.database import Row, Transaction
from infinito.wallet.rules.vocabulary import SuppressionReason


def lock_address(tx: Transaction, address_hash: str) -> None:
    tx.run("SELECT pg_advisory_xact_lock(hashtextextended(%(address_hash)s, 0))", address_hash=address_hash)


def in_force(tx: Transaction, address_hash: str) -> SuppressionReason | None:
    reason: SuppressionReason | None = tx.value(
        """
        SELECT reason FROM suppressions WHERE address_hash = %(address_hash)s AND lifted_at IS NULL
        ORDER BY reason = 'unsubscribed', id
        """,
        address_hash=address_hash,
    )
    return reason


def add(
    tx: Transaction, address_hash: str, reason: SuppressionReason, source: str, occurred_at: datetime
) -> None:
    """News from before the address was lifted is a repeat of what was lifted, and changes nothing."""
    lock_address(tx, address_hash)
    tx.run(
        """
        INSERT INTO suppressions (address_hash, reason, source, suppressed_at)
        SELECT %(address_hash)s, %(reason)s, %(source)s, %(occurred_at)s
        WHERE NOT EXISTS (
            SELECT FROM suppressions
            WHERE address_hash = %(address_hash)s AND reason = %(reason)s
                AND (lifted_at IS NULL OR lifted_at > %(occurred_at)s)
        )
        """,
        address_hash=address_hash,
        reason=reason,
        source=source,
        occurred_at=occurred_at,
    )


def lift(
    tx: Transaction, address_hash: str, because: str, now: datetime, *, only: SuppressionReason | None = None
) -> None:
    lock_address(tx, address_hash)
    tx.run(
        """
        UPDATE suppressions SET lifted_at = %(now)s, lifted_because = %(because)s
        WHERE address_hash = %(address_hash)s AND lifted_at IS NULL
            AND (%(only)s IS NULL OR reason = %(only)s)
        """,
        address_hash=address_hash,
        because=because,
        only=only,
        now=now,
    )


def history(tx: Transaction, address_hash: str) -> list[Row]:
    return tx.rows(
        "SELECT * FROM suppressions WHERE address_hash = %(address_hash)s ORDER BY id DESC",
        address_hash=address_hash,
    )
