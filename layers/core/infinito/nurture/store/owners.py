"""Pipedrive's users, who own people and receive their replies."""

from collections.abc import Sequence

from infinito.nurture.store.rows import packed
from infinito.runtime.database import Row, Transaction


def save_all(tx: Transaction, owners: Sequence[Row]) -> None:
    tx.run(
        """
        INSERT INTO owners SELECT * FROM json_populate_recordset(NULL::owners, %(rows)s) ORDER BY id
        ON CONFLICT (id) DO UPDATE SET name = excluded.name, email = excluded.email, active = excluded.active
        """,
        rows=packed(owners),
    )


def find(tx: Transaction, owner_id: int | None) -> Row | None:
    return tx.row("SELECT * FROM owners WHERE id = %(id)s", id=owner_id)
