"""What a rebooking reads, and the moves that it has planned and not yet made."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, datetime, time

from infinito.nurture.rules.placement import Placement
from infinito.nurture.rules.rebooking import Move
from infinito.nurture.store.experiments import IS_HELD_OUT
from infinito.runtime.database import Row, Transaction
from infinito.runtime.rows import packed
from infinito.sending.channels import Channel


def cadences(tx: Transaction, channel: Channel, *, active_since: date, by_cluster: bool) -> list[Row]:
    """Return, by id, the cadences that have a touch, and those that a change of mode may stop or start.

    `last_contact_on` and `not_before` are those of `booking.earliest_for`, for the whole base at once.
    """
    return tx.rows(
        f"""
        WITH people AS MATERIALIZED (
            SELECT l.person_id, l.status, l.junk, l.consent, l.email_hash, l.phone_hash, l.held_until,
                least(l.won_deals, 2) AS won_deals, l.open_deals + l.lost_deals > 0 AS has_other_deals,
                coalesce(coalesce(l.last_activity_on, l.added_on) >= %(since)s, false) AS is_active,
                CASE %(channel)s WHEN 'email' THEN email_hash WHEN 'whatsapp' THEN phone_hash END AS hash,
                CASE %(channel)s WHEN 'email' THEN email_frequency WHEN 'whatsapp' THEN whatsapp_frequency END
                    AS frequency,
                e.reason, e.address_hash, e.chosen_on, greatest(e.last_turn_on, a.done_on) AS last_turn_on
            FROM leads l
            LEFT JOIN enrolments e ON (e.person_id, e.channel) = (l.person_id, %(channel)s)
            LEFT JOIN last_activities a ON (a.person_id, a.type) = (l.person_id, %(channel)s)
        ), with_twins AS MATERIALIZED (
            SELECT *, max(last_turn_on) OVER address AS address_turn_on,
                max(chosen_on) OVER address AS address_chosen_on,
                greatest(max(held_until) OVER address, held_until) AS address_held_until,
                bool_or(address_hash = hash) OVER address AS is_taken,
                bool_or(reason = 'activity_deleted') OVER address AS stopped_by_twin
            FROM people WINDOW address AS (PARTITION BY coalesce(hash, person_id::text) COLLATE "C")
        )
        SELECT p.person_id, junk, consent, won_deals, has_other_deals, is_active, frequency, p.reason,
            hash, is_taken, stopped_by_twin, chosen_on,
            p.reason IS NOT NULL AND {IS_HELD_OUT.format(person_id="p.person_id")} AS held_out,
            t.state, t.reason AS touch_reason, t.due_date, t.slot_on,
            greatest(address_turn_on, (
                SELECT claimed_on FROM touches WHERE address_hash = hash AND claimed_at IS NOT NULL
                ORDER BY claimed_at DESC LIMIT 1
            )) AS last_contact_on,
            greatest(address_chosen_on, address_held_until, (
                SELECT max(held_until) FROM leads WHERE CASE %(channel)s
                    WHEN 'email' THEN phone_hash = p.phone_hash WHEN 'whatsapp' THEN email_hash = p.email_hash
                END
            )) AS not_before, (
                SELECT detail ->> 'frequency' FROM timeline
                WHERE person_id = p.person_id AND event = 'frequency_chosen' AND channel = %(channel)s
                ORDER BY id DESC LIMIT 1
            ) AS chosen_frequency
        FROM with_twins p LEFT JOIN LATERAL (
            SELECT state, reason, due_date, slot_on FROM touches
            WHERE person_id = p.person_id AND channel = %(channel)s AND next_look_at IS NOT NULL LIMIT 1
        ) t ON true
        WHERE status = 'present' AND (
            t.state IS NOT NULL OR p.reason = 'duplicate_address' OR p.reason = CASE
                WHEN %(by_cluster)s AND won_deals = 0 AND NOT is_active THEN 'waiting_for_slot'
                ELSE 'no_cluster'
            END
        )
        ORDER BY p.person_id
        """,  # noqa: S608
        channel=channel,
        since=active_since,
        by_cluster=by_cluster,
    )


def replace_plan(tx: Transaction, moves: Mapping[Channel, Mapping[int, Move]]) -> None:
    rows = [
        {"person_id": person_id, "channel": channel, "from_day": move.from_day}
        | (move.placement._asdict() if move.placement else {})
        for channel, of_channel in moves.items()
        for person_id, move in of_channel.items()
    ]
    tx.run(
        """
        DELETE FROM planned_moves;
        INSERT INTO planned_moves (person_id, channel, from_day, day, takes_slot)
        SELECT person_id, channel, from_day, day, takes_slot
        FROM json_populate_recordset(NULL::planned_moves, %(rows)s)
        """,
        rows=packed(rows),
    )


def take_moves(tx: Transaction, up_to: int) -> dict[int, dict[Channel, Move]]:
    """Remove and return the moves of the leads up to this id."""
    moves = defaultdict[int, dict[Channel, Move]](dict)
    for row in tx.rows("DELETE FROM planned_moves WHERE person_id <= %(id)s RETURNING *", id=up_to):
        placement = Placement(row["day"], row["takes_slot"]) if row["day"] else None
        moves[row["person_id"]][Channel(row["channel"])] = Move(row["from_day"], placement)
    return moves


def lead_ids(tx: Transaction, *, after: int, limit: int) -> list[int]:
    return tx.column(
        """
        SELECT person_id FROM leads WHERE person_id > %(after)s AND status = 'present'
        ORDER BY person_id LIMIT %(limit)s
        """,
        after=after,
        limit=limit,
    )


def look_at_opening(
    tx: Transaction, person_ids: Sequence[int], opens: time, time_zone: str, now: datetime
) -> None:
    """Have these leads' touches looked at when their day opens. The gate puts back any that must wait."""
    tx.run(
        """
        UPDATE touches SET next_look_at = greatest(%(now)s, (due_date + %(opens)s) AT TIME ZONE %(zone)s)
        WHERE person_id = ANY(%(ids)s::bigint[]) AND state IN ('scheduled', 'ready') AND lease_token IS NULL
            AND next_look_at > greatest(%(now)s, (due_date + %(opens)s) AT TIME ZONE %(zone)s)
        """,
        ids=list(person_ids),
        opens=opens,
        zone=time_zone,
        now=now,
    )
