"""Each day's Pipedrive tokens, and the line in which all Lambdas' calls take turns."""

from datetime import date, datetime

from infinito.nurture.rules.crm_budget import Spending, Urgency
from infinito.runtime.database import Transaction
from infinito.runtime.prepared import prepared
from infinito.runtime.rows import from_row


def lock(tx: Transaction, day: date, now: datetime) -> tuple[Spending, datetime]:
    """Return the day's spending and the next free turn. Every call waits for this lock, so take it last."""
    row = tx.one(
        prepared("""
        INSERT INTO crm_spending AS s (day, tokens, next_call_at) VALUES (%(day)s, 0, %(now)s)
        ON CONFLICT (day) DO UPDATE SET next_call_at = greatest(s.next_call_at, %(now)s)
        RETURNING tokens, opt_out_tokens, reply_tokens, next_call_at
        """),
        day=day,
        now=now,
    )
    return from_row(Spending, row), row["next_call_at"]


def add(
    tx: Transaction, day: date, urgency: Urgency, tokens: int, busy_until: datetime | None = None
) -> None:
    tx.defer(
        prepared("""
        UPDATE crm_spending SET tokens = tokens + %(tokens)s, opt_out_tokens = opt_out_tokens + %(opt_out)s,
            reply_tokens = reply_tokens + %(reply)s, next_call_at = greatest(next_call_at, %(until)s)
        WHERE day = %(day)s
        """),
        day=day,
        tokens=tokens,
        opt_out=tokens if urgency is Urgency.OPT_OUT else 0,
        reply=tokens if urgency is Urgency.REPLY else 0,
        until=busy_until,
    )


def tokens_on(tx: Transaction, day: date) -> int:
    return int(tx.value("SELECT tokens FROM crm_spending WHERE day = %(day)s", day=day) or 0)
