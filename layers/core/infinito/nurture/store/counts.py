"""Daily totals. Adding to one locks its row, which is how caps hold under concurrency."""

from datetime import date, datetime

from infinito.runtime.database import Transaction
from infinito.runtime.prepared import prepared


def add(tx: Transaction, day: date, name: str, amount: float) -> None:
    tx.defer(
        prepared("""
        INSERT INTO daily_counts VALUES (%(day)s, %(name)s, %(amount)s)
        ON CONFLICT (day, name) DO UPDATE SET amount = daily_counts.amount + excluded.amount
        """),
        day=day,
        name=name,
        amount=amount,
    )


def lock(tx: Transaction, day: date, name: str) -> None:
    """Lock a total before the next statement runs."""
    add(tx, day, name, 0)


def of(tx: Transaction, day: date, name: str) -> float:
    amount = tx.value(
        "SELECT amount FROM daily_counts WHERE day = %(day)s AND name = %(name)s", day=day, name=name
    )
    return float(amount or 0)


def since(tx: Transaction, day: date) -> dict[str, float]:
    return tx.pairs("SELECT name, sum(amount) FROM daily_counts WHERE day >= %(day)s GROUP BY name", day=day)


def count_request(tx: Transaction, caller_hash: str, now: datetime) -> int:
    """Return how many requests this caller has made in this minute, this one included."""
    requests: int = tx.value(
        """
        INSERT INTO rate_limits AS r VALUES (%(caller_hash)s, date_trunc('minute', %(now)s), 1)
        ON CONFLICT (caller_hash, minute) DO UPDATE SET requests = r.requests + 1 RETURNING requests
        """,
        caller_hash=caller_hash,
        now=now,
    )
    return requests
