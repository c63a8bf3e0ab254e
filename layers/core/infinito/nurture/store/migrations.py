"""The record that the migration tool keeps."""

from infinito.runtime.database import Transaction


def applied(tx: Transaction) -> list[str]:
    return tx.column("SELECT migration_id FROM _yoyo_migration ORDER BY migration_id")
