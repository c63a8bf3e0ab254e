"""Requests through the unsigned link. Lock the address and its leads before changing one."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from infinito.runtime.database import Row, Transaction
from infinito.runtime.rows import from_row

State = Literal["applied", "held", "vouched", "undone"]


class UnsignedOptOut(NamedTuple):
    id: int
    person_id: int
    state: State
    undo_by: str | None
    address_hashes: list[str]


def count_since(tx: Transaction, since: datetime, *, besides: int, most: int) -> int:
    """Count the other people who were named since then, up to `most`."""
    return int(
        tx.value(
            """
            SELECT count(*) FROM (
                SELECT DISTINCT person_id FROM unsigned_opt_outs
                WHERE received_at >= %(since)s AND person_id <> %(besides)s LIMIT %(most)s
            ) named
            """,
            since=since,
            besides=besides,
            most=most,
        )
    )


def add(
    tx: Transaction,
    person_id: int,
    caller: str,
    state: State,
    hashes: Sequence[str],
    now: datetime,
    apply_at: datetime,
) -> None:
    """Store a request, unless the same caller's for this person still stands."""
    tx.run(
        """
        INSERT INTO unsigned_opt_outs (person_id, caller, received_at, state, apply_at, address_hashes)
        SELECT %(person_id)s, %(caller)s, %(now)s, %(state)s, %(apply_at)s, %(hashes)s::text[]
        WHERE NOT EXISTS (
            SELECT FROM unsigned_opt_outs
            WHERE person_id = %(person_id)s AND caller = %(caller)s AND state IN (%(state)s, 'applied')
                AND undo_by IS NULL
        )
        """,
        person_id=person_id,
        caller=caller,
        state=state,
        hashes=list(hashes),
        now=now,
        apply_at=apply_at,
    )


def due(tx: Transaction, now: datetime, *, limit: int) -> list[UnsignedOptOut]:
    """Return those to undo, and the held ones whose time has come."""
    return tx.records(
        UnsignedOptOut,
        """
        SELECT * FROM unsigned_opt_outs
        WHERE (state = 'held' OR state = 'applied' AND undo_by IS NOT NULL)
            AND (undo_by IS NOT NULL OR apply_at <= %(now)s)
        ORDER BY apply_at, id LIMIT %(limit)s
        """,
        now=now,
        limit=limit,
    )


def held_at_a_new_address(tx: Transaction, *, limit: int) -> list[UnsignedOptOut]:
    """Return the held ones whose person has since been read, readdressed or merged."""
    return tx.records(
        UnsignedOptOut,
        """
        SELECT u.* FROM unsigned_opt_outs u JOIN leads l USING (person_id)
        WHERE u.state = 'held' AND undo_by IS NULL AND l.email_hash IS NOT NULL
            AND l.email_hash <> ALL(address_hashes)
        LIMIT %(limit)s
        """,
        limit=limit,
    )


def lock(tx: Transaction, request_id: int) -> UnsignedOptOut:
    row = tx.one("SELECT * FROM unsigned_opt_outs WHERE id = %(id)s FOR UPDATE", id=request_id)
    return from_row(UnsignedOptOut, row)


def save(tx: Transaction, request_id: int, state: State, address_hashes: Sequence[str]) -> None:
    tx.run(
        """
        UPDATE unsigned_opt_outs SET state = %(state)s, address_hashes = %(hashes)s::text[] WHERE id = %(id)s
        """,
        id=request_id,
        state=state,
        hashes=list(address_hashes),
    )


def settle_for(tx: Transaction, person_ids: Sequence[int], state: Literal["vouched", "undone"]) -> None:
    """Close these people's requests, because something that cannot be forged has overtaken them.

    An undone one is vouched for too, or the undoing of a later one would take the opt-out for the link's.
    """
    tx.run(
        """
        UPDATE unsigned_opt_outs SET state = %(state)s
        WHERE person_id = ANY(%(ids)s::bigint[]) AND state <> %(state)s
        """,
        ids=list(person_ids),
        state=state,
    )


def can_lift(tx: Transaction, address_hash: str, person_ids: Sequence[int]) -> Row:
    """Return whether no other request stands for the address or people, and if the opt-out is the link's."""
    return tx.one(
        """
        SELECT NOT coalesce(bool_or(state = 'vouched' OR state <> 'undone' AND undo_by IS NULL), false)
                AS is_unsupported,
            EXISTS (
                SELECT FROM suppressions WHERE address_hash = %(hash)s AND lifted_at IS NULL
                    AND reason = 'opted_out' AND source = 'legacy_link' AND recorded_at >= (
                        SELECT min(received_at) FROM unsigned_opt_outs
                        WHERE person_id = ANY(%(ids)s::bigint[])
                    )
            ) AS opted_out_by_the_link
        FROM unsigned_opt_outs WHERE person_id = ANY(%(ids)s::bigint[])
            OR %(hash)s <> '' AND %(hash)s = ANY(address_hashes)  -- with no address, the index is enough
        """,
        hash=address_hash,
        ids=list(person_ids),
    )


def forget_unread_write(tx: Transaction, person_id: int) -> None:
    """Drop the write that would read a stranger's address and opt it out."""
    tx.run(
        """
        DELETE FROM crm_outbox WHERE kind = 'consent' AND person_id = %(id)s AND lease_token IS NULL
            AND payload ->> 'suppress_as' = 'legacy_link'
        """,
        id=person_id,
    )


def by_caller(tx: Transaction, *, caller: str | None = None, limit: int) -> list[Row]:
    """Sum up the requests that can still be undone, those with most held first."""
    return tx.rows(
        """
        SELECT caller, min(received_at) AS first_at, max(received_at) AS last_at,
            count(*) FILTER (WHERE state = 'held') AS held,
            count(*) FILTER (WHERE state = 'applied') AS applied,
            min(apply_at) FILTER (WHERE state = 'held') AS applies_at,
            (array_agg(person_id ORDER BY id))[1:20] AS first_person_ids
        FROM unsigned_opt_outs
        WHERE state IN ('applied', 'held') AND undo_by IS NULL AND caller = coalesce(%(caller)s, caller)
        GROUP BY caller ORDER BY held DESC, last_at DESC LIMIT %(limit)s
        """,
        caller=caller,
        limit=limit,
    )


def confirm(tx: Transaction, caller: str | None, now: datetime) -> int:
    return tx.run(
        """
        UPDATE unsigned_opt_outs SET apply_at = %(now)s
        WHERE state = 'held' AND undo_by IS NULL AND apply_at > %(now)s
            AND caller = coalesce(%(caller)s, caller)
        """,
        caller=caller,
        now=now,
    )


def mark_for_undoing(tx: Transaction, caller: str, operator: str) -> int:
    return tx.run(
        """
        UPDATE unsigned_opt_outs SET undo_by = %(operator)s
        WHERE state IN ('applied', 'held') AND undo_by IS NULL AND caller = %(caller)s
        """,
        caller=caller,
        operator=operator,
    )


def count_held(tx: Transaction) -> int:
    return int(tx.value("SELECT count(*) FROM unsigned_opt_outs WHERE state = 'held' AND undo_by IS NULL"))


def of_lead(tx: Transaction, person_id: int) -> list[Row]:
    return tx.rows(
        "SELECT received_at, state FROM unsigned_opt_outs WHERE person_id = %(id)s ORDER BY id", id=person_id
    )
