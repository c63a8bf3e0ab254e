"""The events that providers have sent, so that each is applied once."""

from datetime import datetime

from infinito.runtime.database import Transaction


def is_new(tx: Transaction, provider: str, event_key: str, event_type: str, now: datetime) -> bool:
    """Record the event, in the transaction that applies it. False when it is a repeat."""
    return bool(
        tx.run(
            """
            INSERT INTO provider_events VALUES (%(provider)s, %(key)s, %(type)s, %(now)s)
            ON CONFLICT DO NOTHING
            """,
            provider=provider,
            key=event_key[:300],
            type=event_type[:100],
            now=now,
        )
    )
