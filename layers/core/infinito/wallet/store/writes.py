"""Adding a row from named values, so that a store spells each column once. No name is ever input."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.runtime.rows import insert_sql, packed


def insert(tx: Transaction, table: str, on_conflict: str = "", /, **values: object) -> Row:
    return tx.one(f"{insert_sql(table, ', '.join(values))} {on_conflict} RETURNING *", row=packed(values))


def upsert(tx: Transaction, table: str, tenant_id: UUID, row_id: UUID, values: Row, now: datetime) -> Row:
    """Add a tenant's row, or write these values over the one that has its id."""
    changes = ", ".join(f"{column} = excluded.{column}" for column in values)
    on_conflict = f"ON CONFLICT (tenant_id, id) DO UPDATE SET {changes}"
    return insert(tx, table, on_conflict, **values, tenant_id=tenant_id, id=row_id, created_at=now)
