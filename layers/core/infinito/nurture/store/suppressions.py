"""The suppression list. Change an entry only while holding its address's lock."""

from collections.abc import Sequence
from datetime import datetime

from infinito.nurture.rules.reasons import Reason
from infinito.runtime.database import Row, Transaction
from infinito.sending.channels import Channel


def add(
    tx: Transaction, address_hash: str, channel: Channel, reason: Reason, source: str, now: datetime
) -> bool:
    """False when it was already in force."""
    return bool(
        tx.run(
            """
            INSERT INTO suppressions (address_hash, channel, reason, source, recorded_at)
            VALUES (%(hash)s, %(channel)s, %(reason)s, %(source)s, %(now)s) ON CONFLICT DO NOTHING
            """,
            hash=address_hash,
            channel=channel,
            reason=reason,
            source=source,
            now=now,
        )
    )


def lift(tx: Transaction, address_hash: str, reasons: Sequence[Reason], by: str, now: datetime) -> list[str]:
    """Returns the reasons that were in force."""
    return tx.column(
        """
        UPDATE suppressions SET lifted_at = %(now)s, lifted_by = %(by)s
        WHERE address_hash = %(hash)s AND lifted_at IS NULL AND reason = ANY(%(reasons)s) RETURNING reason
        """,
        hash=address_hash,
        reasons=list(reasons),
        by=by,
        now=now,
    )


def in_force(tx: Transaction, address_hashes: Sequence[str | None]) -> list[Row]:
    return tx.rows(
        """
        SELECT channel, reason, source, recorded_at FROM suppressions
        WHERE address_hash = ANY(%(hashes)s::text[]) AND lifted_at IS NULL ORDER BY id
        """,
        hashes=list(address_hashes),
    )
