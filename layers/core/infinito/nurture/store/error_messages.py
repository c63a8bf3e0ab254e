"""Keeps stored errors translatable. Their own columns hold the English, which the API answers with."""

from typing import Any

from infinito.runtime.database import Transaction, as_json
from infinito.runtime.translatable import Translatable, _


def keep(tx: Transaction, error: str | None) -> None:
    """Store an error's message id and parameters. One without parameters is its own id."""
    if isinstance(error, Translatable) and error.parameters:
        tx.run(
            "INSERT INTO error_messages VALUES (%(english)s, %(message)s) ON CONFLICT DO NOTHING",
            english=error,
            message=as_json(_dumped(error)),
        )


def find(tx: Transaction, english: str) -> str:
    """Return a stored error as it was raised."""
    stored = tx.value("SELECT message FROM error_messages WHERE english = %(english)s", english=english)
    return _loaded(stored or english)


def _dumped(text: object) -> Any:
    if not isinstance(text, Translatable):
        return str(text)
    return {"id": text.message_id, "parameters": {name: _dumped(x) for name, x in text.parameters.items()}}


def _loaded(stored: Any) -> str:
    if isinstance(stored, str):
        return stored
    return _(stored["id"], **{name: _loaded(value) for name, value in stored["parameters"].items()})
