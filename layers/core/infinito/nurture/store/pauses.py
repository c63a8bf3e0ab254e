"""Pauses of all sending, of a channel or of a provider."""

from datetime import datetime

from infinito.nurture.rules.pauses import NEXT_TICK, Pause
from infinito.nurture.rules.reasons import Reason
from infinito.runtime.database import Transaction


def in_force(tx: Transaction, now: datetime) -> list[Pause]:
    return tx.records(
        Pause, "SELECT * FROM pauses WHERE until IS NULL OR until > %(now)s ORDER BY since, subject", now=now
    )


def begin(
    tx: Transaction,
    subject: str,
    reason: Reason,
    now: datetime,
    *,
    until: datetime | None = None,
    probe: bool = False,
    detail: str | None = None,
) -> None:
    """Pause, or prolong a pause. With `probe`, one call a tick may try to end it."""
    tx.run(
        """
        INSERT INTO pauses AS p VALUES (%(subject)s, %(reason)s, %(now)s, %(until)s, %(probe_at)s, %(detail)s)
        ON CONFLICT (subject, reason) DO UPDATE
        SET until = excluded.until, probe_at = excluded.probe_at, detail = excluded.detail,
            since = CASE WHEN p.until <= excluded.since THEN excluded.since ELSE p.since END
        """,
        subject=subject,
        reason=reason,
        now=now,
        until=until,
        probe_at=now + NEXT_TICK if probe else None,
        detail=detail,
    )


def take_probe(tx: Transaction, subject: str, now: datetime) -> bool:
    """Take this tick's one probe, and return whether it was still free."""
    return tx.changed(
        "UPDATE pauses SET probe_at = %(next)s WHERE subject = %(subject)s AND probe_at <= %(now)s",
        subject=subject,
        now=now,
        next=now + NEXT_TICK,
    )


def end_probed(tx: Transaction, subject: str) -> None:
    tx.defer("DELETE FROM pauses WHERE subject = %(subject)s AND probe_at IS NOT NULL", subject=subject)


def end(tx: Transaction, subject: str, reasons: list[Reason]) -> list[str]:
    """End the pauses that have these reasons, and return those that were in force."""
    return tx.column(
        "DELETE FROM pauses WHERE subject = %(subject)s AND reason = ANY(%(reasons)s) RETURNING reason",
        subject=subject,
        reasons=reasons,
    )
