"""What the two providers' news has in common."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.rules.senders import is_streak
from infinito.wallet.store import sends, suppressions

MISSES_LIMIT = 3


def send_id_in(text: str | None) -> UUID | None:
    """None for a message that someone else sent through the same account."""
    try:
        return UUID(text or "")
    except ValueError:
        return None


def lock_addresses(tx: Transaction, address_hashes: Iterable[str]) -> None:
    for address_hash in sorted(address_hashes):
        suppressions.lock_address(tx, address_hash)


def suppress_if_always_missed(tx: Transaction, send: Row, reason: str, now: datetime) -> None:
    """A full mailbox may be emptied, so one miss is not enough. The caller has locked the address."""
    if is_streak(sends.last_reasons_at_address(tx, send["id"], MISSES_LIMIT), reason, MISSES_LIMIT):
        suppressions.add(tx, send["address_hash"], "undeliverable", reason, now)
