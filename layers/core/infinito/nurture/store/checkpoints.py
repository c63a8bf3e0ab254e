"""Where recurring work stands, such as a poll's watermark. The table has its released name, `marks`."""

from typing import Any

from infinito.runtime.database import Transaction, as_json


def everything(tx: Transaction) -> dict[str, Any]:
    return tx.pairs("SELECT name, value FROM marks")


def get(tx: Transaction, name: str) -> Any:
    return tx.value("SELECT value FROM marks WHERE name = %(name)s", name=name)


def clear(tx: Transaction, name: str) -> None:
    tx.run("DELETE FROM marks WHERE name = %(name)s", name=name)


def put(tx: Transaction, name: str, value: object) -> bool:
    """Store a value, and return whether it differs from the last. Of two rivals, one sees True."""
    return tx.changed(
        """
        INSERT INTO marks VALUES (%(name)s, %(value)s)
        ON CONFLICT (name) DO UPDATE SET value = excluded.value WHERE marks.value <> excluded.value
        """,
        name=name,
        value=as_json(value),
    )
