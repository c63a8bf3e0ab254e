"""Daily totals. Adding to one locks its row, which is how caps hold under concurrency."""

from datetime import date, datetime, timedelta

from infinito.runtime.database import Transaction


def add(tx: Transaction, day: date, name: str, amount: float) -> float:
    """Returns the new total. Adding 0 only takes the lock."""
    total: float = tx.value(
        """
        INSERT INTO daily_counts VALUES (%(day)s, %(name)s, %(amount)s)
        ON CONFLICT (day, name) DO UPDATE SET amount = daily_counts.amount + excluded.amount RETURNING amount
        """,
        day=day,
        name=name,
        amount=amount,
    )
    return total


def of(tx: Transaction, day: date, name: str) -> float:
    amount = tx.value(
        "SELECT amount FROM daily_counts WHERE day = %(day)s AND name = %(name)s", day=day, name=name
    )
    return float(amount or 0)


def since(tx: Transaction, day: date) -> dict[str, float]:
    rows = tx.rows("SELECT name, sum(amount) FROM daily_counts WHERE day >= %(day)s GROUP BY name", day=day)
    return {row["name"]: row["sum"] for row in rows}


def reserve_crm_call(
    tx: Transaction, day: date, tokens: int, ceiling: int | None, now: datetime, gap: timedelta
) -> datetime | None:
    """Spend tokens and return the next turn in the line of calls, or None past the ceiling."""
    turn: datetime | None = tx.value(
        """
        INSERT INTO crm_spending AS s
        SELECT %(day)s, %(tokens)s, %(now)s + %(gap)s WHERE %(ceiling)s IS NULL OR %(tokens)s <= %(ceiling)s
        ON CONFLICT (day) DO UPDATE
        SET tokens = s.tokens + excluded.tokens, next_call_at = greatest(s.next_call_at, %(now)s) + %(gap)s
        WHERE %(ceiling)s IS NULL OR s.tokens + excluded.tokens <= %(ceiling)s
        RETURNING next_call_at - %(gap)s
        """,
        day=day,
        tokens=tokens,
        ceiling=ceiling,
        now=now,
        gap=gap,
    )
    return turn


def crm_tokens(tx: Transaction, day: date) -> int:
    return int(tx.value("SELECT tokens FROM crm_spending WHERE day = %(day)s", day=day) or 0)


def count_request(tx: Transaction, caller_hash: str, now: datetime) -> int:
    """How many requests this caller has made in this minute, this one included."""
    requests: int = tx.value(
        """
        INSERT INTO rate_limits AS r VALUES (%(caller_hash)s, date_trunc('minute', %(now)s), 1)
        ON CONFLICT (caller_hash, minute) DO UPDATE SET requests = r.requests + 1 RETURNING requests
        """,
        caller_hash=caller_hash,
        now=now,
    )
    return requests
