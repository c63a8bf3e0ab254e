"""The events that providers have sent, so that each is applied once."""

from datetime import datetime

from infinito.runtime.database import Transaction


def is_new(tx: Transaction, provider: str, event_key: str, event_type: str, now: datetime) -> bool:
    """Record the event, in the transaction that applies it. False when it is a repeat."""
    return tx.changed(
        """
        INSERT INTO provider_events VALUES (%(provider)s, %(key)s, %(type)s, %(now)s)
        ON CONFLICT DO NOTHING
        """,
        provider=provider,
        key=event_key[:300],
        type=event_type[:100],
        now=now,
    )


def forget(tx: Transaction, provider: str, event_key: str, *, received_by: datetime) -> None:
    tx.run(
        """
        DELETE FROM provider_events
        WHERE provider = %(provider)s AND event_key = %(key)s AND received_at <= %(received_by)s
        """,
        provider=provider,
        key=event_key,
        received_by=received_by,
    )
