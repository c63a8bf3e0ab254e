"""Pipedrive's users, who own people and receive their replies."""

from collections.abc import Sequence

from infinito.nurture.rules.signing import Owner
from infinito.runtime.database import Row, Transaction
from infinito.runtime.prepared import prepared
from infinito.runtime.rows import packed


def save_all(tx: Transaction, owners: Sequence[Row]) -> None:
    tx.run(
        """
        INSERT INTO owners (id, name, email, active)
        SELECT id, name, email, active FROM json_populate_recordset(NULL::owners, %(rows)s) ORDER BY id
        ON CONFLICT (id) DO UPDATE SET name = excluded.name, email = excluded.email, active = excluded.active
        """,
        rows=packed(owners),
    )


def name_of(tx: Transaction, owner_id: int | None) -> str | None:
    name: str | None = tx.value("SELECT name FROM owners WHERE id = %(id)s", id=owner_id)
    return name


def mailbox_of(tx: Transaction, owner_id: int | None) -> str | None:
    owner = find_active(tx, owner_id)
    return owner.email if owner else None


def find_active(tx: Transaction, owner_id: int | None) -> Owner | None:
    return tx.record(
        Owner, prepared("SELECT name, email FROM owners WHERE id = %(id)s AND active"), id=owner_id
    )


def unless_inactive(tx: Transaction, owner_id: int | None) -> int | None:
    """Return the owner, or None, which is the token's user, for one who has left and would see nothing."""
    return None if tx.value("SELECT NOT active FROM owners WHERE id = %(id)s", id=owner_id) else owner_id
