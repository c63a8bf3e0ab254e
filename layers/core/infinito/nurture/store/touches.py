"""Touches, one at a time. Change one only while holding its lead's lock and its own."""

from datetime import datetime
from uuid import UUID

from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.touch import Touch
from infinito.nurture.store import leads
from infinito.runtime.database import Transaction
from infinito.runtime.prepared import prepared
from infinito.runtime.rows import columns_of, from_row, insert_sql, packed, packed_one, update_sql
from infinito.sending.channels import Channel

_ALL = columns_of(Touch)
_LEAD_FIELDS = columns_of(Lead).split(", ")
_CHANGING = columns_of(Touch, without=("id", "person_id", "channel", "created_at"))
_UPDATE = update_sql("touches", _CHANGING)
_TIMELINE_ENTRY = """
    INSERT INTO timeline (person_id, at, event, reason, channel, touch_id, detail)
    SELECT person_id, %(now)s, state, reason, channel, id, %(detail)s FROM written
"""


def find(tx: Transaction, touch_id: UUID) -> Touch | None:
    return tx.record(Touch, "SELECT * FROM touches WHERE id = %(id)s", id=touch_id)


def owning_activities(tx: Transaction, activity_ids: list[int]) -> dict[int, Touch]:
    rows = tx.rows("SELECT * FROM touches WHERE activity_id = ANY(%(ids)s::bigint[])", ids=activity_ids)
    return {row["activity_id"]: from_row(Touch, row) for row in rows}


def owning_activity(tx: Transaction, activity_id: int) -> Touch | None:
    return owning_activities(tx, [activity_id]).get(activity_id)


def of_lead(tx: Transaction, person_id: int) -> list[Touch]:
    return tx.records(Touch, "SELECT * FROM touches WHERE person_id = %(id)s ORDER BY position", id=person_id)


def address_of_last_conversation(tx: Transaction, person_id: int) -> str | None:
    address_hash: str | None = tx.value(
        """
        SELECT address_hash FROM touches WHERE person_id = %(id)s AND conversation_id IS NOT NULL
            AND claimed_at IS NOT NULL ORDER BY claimed_at DESC LIMIT 1
        """,
        id=person_id,
    )
    return address_hash


def last_claimed(tx: Transaction, address_hash: str, *, not_after: datetime) -> Touch | None:
    return tx.record(
        Touch,
        """
        SELECT * FROM touches WHERE address_hash = %(hash)s AND claimed_at <= %(not_after)s
        ORDER BY claimed_at DESC LIMIT 1
        """,
        hash=address_hash,
        not_after=not_after,
    )


def latest_at(tx: Transaction, address_hash: str | None, *, limit: int) -> list[Touch]:
    return tx.records(
        Touch,
        """
        SELECT * FROM touches WHERE address_hash = %(hash)s AND claimed_at IS NOT NULL
        ORDER BY claimed_at DESC LIMIT %(limit)s
        """,
        hash=address_hash,
        limit=limit,
    )


def lock_open(tx: Transaction, person_id: int, channel: Channel) -> Touch | None:
    return tx.record(
        Touch,
        """
        SELECT * FROM touches
        WHERE person_id = %(id)s AND channel = %(channel)s AND next_look_at IS NOT NULL
        FOR NO KEY UPDATE
        """,
        id=person_id,
        channel=channel,
    )


# LATERAL makes the lead's lock come first.
_WITH_LEAD = f"""
    SELECT {", ".join(f'l.{name} AS "lead.{name}"' for name in _LEAD_FIELDS)}, t.* FROM (
        SELECT * FROM leads WHERE person_id = (SELECT person_id FROM touches WHERE id = %(id)s)
        FOR NO KEY UPDATE
    ) l, LATERAL (
        SELECT {_ALL} FROM touches WHERE id = %(id)s AND l.person_id IS NOT NULL FOR NO KEY UPDATE
    ) t
"""  # noqa: S608


def lock_with_lead(tx: Transaction, touch_id: UUID | str) -> tuple[Lead, Touch] | None:
    while row := tx.row(prepared(_WITH_LEAD), id=touch_id):
        # A merge may have moved the touch while we waited for its lead.
        if row["lead.person_id"] == row["person_id"]:
            return from_row(Lead, {name: row[f"lead.{name}"] for name in _LEAD_FIELDS}), from_row(Touch, row)
    return None


def lock_with_address(tx: Transaction, touch_id: UUID | str) -> tuple[Lead, Touch] | None:
    """Lock the touch's address, its lead and itself. None too if the address changed meanwhile."""
    row = tx.row(
        prepared("""
        SELECT channel, CASE channel WHEN 'email' THEN email_hash WHEN 'whatsapp' THEN phone_hash END AS hash
        FROM touches JOIN leads USING (person_id) WHERE id = %(id)s
        """),
        id=touch_id,
    )
    if row and row["hash"]:
        leads.lock_address(tx, row["hash"])
    locked = lock_with_lead(tx, touch_id)
    return locked if row and locked and locked[0].address_hash(row["channel"]) == row["hash"] else None


def holds_lease(leased: Touch, stored: Touch) -> bool:
    return stored.lease_token == leased.lease_token


def lock_leased(tx: Transaction, leased: Touch) -> tuple[Lead, Touch] | None:
    """Lock the lead and the touch, unless the lease has ended or passed to another worker."""
    locked = lock_with_lead(tx, leased.id)
    return locked if locked and holds_lease(leased, locked[1]) else None


def lock_many(tx: Transaction, touch_ids: list[UUID], person_ids: list[int]) -> dict[UUID, Touch]:
    """Lock those of these touches that belong to these leads, whose locks the caller holds."""
    rows = tx.rows(
        """
        SELECT * FROM touches WHERE id = ANY(%(ids)s::uuid[]) AND person_id = ANY(%(people)s::bigint[])
        FOR NO KEY UPDATE
        """,
        ids=touch_ids,
        people=person_ids,
    )
    return {row["id"]: from_row(Touch, row) for row in rows}


def add(tx: Transaction, touch: Touch, now: datetime) -> None:
    tx.defer(
        prepared(f"WITH written AS ({insert_sql('touches', _ALL)} RETURNING *) {_TIMELINE_ENTRY}"),
        row=packed_one(touch),
        now=now,
        detail=packed({"due_date": touch.due_date, "kind": touch.kind, "cluster": touch.cluster}),
    )


def save(tx: Transaction, touch: Touch) -> None:
    """Save the touch with no timeline entry, for bookkeeping that decides nothing."""
    tx.defer(prepared(_UPDATE), row=packed_one(touch), id=touch.id)


def save_decision(tx: Transaction, touch: Touch, now: datetime, **detail: object) -> None:
    """Save the touch, and put its state and reason on the timeline."""
    detail = {name: value for name, value in detail.items() if value is not None}
    tx.defer(
        prepared(
            f"WITH written AS ({_UPDATE} RETURNING id, person_id, channel, state, reason) {_TIMELINE_ENTRY}"
        ),
        row=packed_one(touch),
        id=touch.id,
        now=now,
        detail=packed(detail) if detail else None,
    )


def add_cost(tx: Transaction, touch_id: UUID, usd: float) -> None:
    tx.defer("UPDATE touches SET cost_usd = cost_usd + %(usd)s WHERE id = %(id)s", id=touch_id, usd=usd)


def blame_last(tx: Transaction, address_hash: str, person_ids: list[int], at: datetime) -> None:
    """Put an opt-out down to the last touch sent to the address, if one of these leads had it."""
    tx.run(
        """
        UPDATE touches SET opted_out_at = %(at)s WHERE person_id = ANY(%(ids)s::bigint[]) AND id = (
            SELECT id FROM touches WHERE address_hash = %(hash)s AND claimed_at IS NOT NULL
            ORDER BY claimed_at DESC LIMIT 1
        )
        """,
        hash=address_hash,
        ids=person_ids,
        at=at,
    )
