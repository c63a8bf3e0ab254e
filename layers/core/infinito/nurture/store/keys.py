"""API keys, by their hash."""

from datetime import datetime

from infinito.runtime.database import Row, Transaction


def add(tx: Transaction, name: str, role: str, key_hash: str, now: datetime) -> Row | None:
    """Store a key and return its row, or None if a live key has this name."""
    return tx.row(
        """
        INSERT INTO api_keys (name, role, key_hash, created_at)
        VALUES (%(name)s, %(role)s, %(key_hash)s, %(now)s)
        ON CONFLICT DO NOTHING RETURNING id, name, role, created_at, revoked_at
        """,
        name=name,
        role=role,
        key_hash=key_hash,
        now=now,
    )


def find_live(tx: Transaction, key_hash: str) -> Row | None:
    return tx.row(
        "SELECT id, name, role FROM api_keys WHERE key_hash = %(key_hash)s AND revoked_at IS NULL",
        key_hash=key_hash,
    )


def listing(tx: Transaction) -> list[Row]:
    return tx.rows("SELECT id, name, role, created_at, revoked_at FROM api_keys ORDER BY id")


def lock_live(tx: Transaction) -> list[Row]:
    return tx.rows("SELECT id, name, role FROM api_keys WHERE revoked_at IS NULL ORDER BY id FOR UPDATE")


def revoke(tx: Transaction, key_id: int, now: datetime) -> None:
    tx.run("UPDATE api_keys SET revoked_at = %(now)s WHERE id = %(id)s", id=key_id, now=now)
