"""Totals that a large base works out once a day, so that its pages need not."""

from datetime import date
from typing import Any

from infinito.runtime.database import Transaction, as_json


def get(tx: Transaction, name: str, day: date) -> Any:
    return tx.value(
        "SELECT value FROM daily_figures WHERE name = %(name)s AND day = %(day)s", name=name, day=day
    )


def put(tx: Transaction, name: str, day: date, value: object) -> None:
    tx.run(
        """
        INSERT INTO daily_figures VALUES (%(name)s, %(day)s, %(value)s)
        ON CONFLICT (name) DO UPDATE SET day = excluded.day, value = excluded.value
        """,
        name=name,
        day=day,
        value=as_json(value),
    )


def discard(tx: Transaction) -> bool:
    """Delete them all, and return whether there were any."""
    return tx.changed("DELETE FROM daily_figures")
