"""A suppression list: addresses that get nothing, as keyed hashes. Each service has its own."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from infinito.runtime.database import Row, Transaction

SEVERAL = "several"  # the source of an entry that was asked for in two ways, each of them weak
EARLIER_ADDRESS = "earlier_address"  # the source of an opt-out that came through an address the lead once had


def lock_address(tx: Transaction, address_hash: str) -> None:
    """Lock an address. The gate and every change to the list do, so one is wholly before the other."""
    tx.run("SELECT pg_advisory_xact_lock(hashtextextended(%(hash)s, 0))", hash=address_hash)


class SuppressionList(NamedTuple):
    """The SQL names that differ between the services. They are constants, never input."""

    recorded_at: str
    lifted_by: str
    stores_channel: bool
    opt_outs: Sequence[str]  # the reasons that come from a person's own wish
    # Each group's entries may be lifted as one kind of mistake, so any other kind of request firms them.
    weak_sources: Sequence[Sequence[str]] = ()

    def add(
        self,
        tx: Transaction,
        address_hash: str,
        channel: str,
        reason: str,
        source: str,
        now: datetime,
        occurred_at: datetime | None = None,
    ) -> bool:
        """Suppress a locked address, and return whether that is new.

        A report that `occurred_at` a time before the address was lifted is a repeat, and changes nothing.
        """
        column, value = ("channel,", "%(channel)s,") if self.stores_channel else ("", "")
        alike = next((group for group in self.weak_sources if source in group), ())
        added = tx.value(
            f"""
            INSERT INTO suppressions ({column} address_hash, reason, source, {self.recorded_at})
            SELECT {value} %(hash)s, %(reason)s, %(source)s, %(now)s WHERE NOT EXISTS (
                SELECT FROM suppressions
                WHERE address_hash = %(hash)s AND reason = %(reason)s AND lifted_at > %(occurred_at)s
                    AND (source = %(source)s OR source <> ALL(%(weak)s))
            ) ON CONFLICT (address_hash, reason) WHERE lifted_at IS NULL DO UPDATE SET source = %(firm)s
            WHERE suppressions.source = ANY(%(weak)s) AND suppressions.source <> ALL(%(alike)s)
            RETURNING xmax = 0
            """,  # noqa: S608
            hash=address_hash,
            channel=channel,
            reason=reason,
            source=source,
            now=now,
            occurred_at=occurred_at,
            weak=[name for group in self.weak_sources for name in group],
            alike=list(alike),
            firm=SEVERAL if alike else source,
        )
        return bool(added)

    def lift(
        self, tx: Transaction, address_hash: str, reasons: Sequence[str], by: str, now: datetime
    ) -> list[str]:
        """Lift these reasons from a locked address, and return those that were in force."""
        return tx.column(
            f"""
            UPDATE suppressions SET lifted_at = %(now)s, {self.lifted_by} = %(by)s
            WHERE address_hash = %(hash)s AND lifted_at IS NULL AND reason = ANY(%(reasons)s) RETURNING reason
            """,  # noqa: S608
            hash=address_hash,
            reasons=list(reasons),
            by=by,
            now=now,
        )

    def is_opted_out_only_by(self, tx: Transaction, address_hash: str, source: str) -> bool:
        return self._opt_out_sources(tx, [address_hash]) == {source}

    def has_outlived_its_cause(self, tx: Transaction, present: str, written_to: Iterable[str | None]) -> bool:
        """Return whether an opt-out came through its holders' earlier addresses alone, and none stands.

        An earlier address may be someone else's now, so it may lift nothing more from the present one.
        """
        earlier = [address_hash for address_hash in written_to if address_hash != present]
        return self.is_opted_out_only_by(tx, present, EARLIER_ADDRESS) and not self._opt_out_sources(
            tx, earlier
        )

    def _opt_out_sources(self, tx: Transaction, address_hashes: Sequence[str | None]) -> set[str]:
        return {row["source"] for row in self.in_force(tx, address_hashes) if row["reason"] in self.opt_outs}

    def in_force(self, tx: Transaction, address_hashes: Sequence[str | None]) -> list[Row]:
        return tx.rows(
            f"""
            SELECT {"channel," if self.stores_channel else ""} reason, source, {self.recorded_at}
            FROM suppressions WHERE address_hash = ANY(%(hashes)s::text[]) AND lifted_at IS NULL ORDER BY id
            """,  # noqa: S608
            hashes=list(address_hashes),
        )
