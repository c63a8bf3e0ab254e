"""Touches in the mass: what is booked, due, in hand and overdue."""

from datetime import date, datetime
from typing import NamedTuple
from uuid import UUID

from infinito.nurture.rules.capacity import DayLoad
from infinito.nurture.rules.crm_budget import WorkLeft
from infinito.nurture.rules.touch import State, Touch
from infinito.runtime.database import Row, Transaction
from infinito.sending.channels import Channel


class Tick(NamedTuple):
    """What decides whether a touch awaits release."""

    today: date
    now: datetime
    pilot: int | None
    shadow: bool


# Takes the fields of `Tick`. A draft is not released again while nothing may be sent.
_AWAITS_RELEASE = """
    t.next_look_at <= %(now)s AND t.released_on IS DISTINCT FROM %(today)s
    AND (t.state = 'scheduled' OR t.state = 'ready' AND NOT %(shadow)s)
    AND (%(pilot)s IS NULL OR t.person_id IN (SELECT person_id FROM leads WHERE pilot_filter_id = %(pilot)s))
"""
# Not "=": among millions of closed touches, Postgres would use it to read every open one from an index.
_ON_CHANNEL = "t.channel IS NOT DISTINCT FROM %(channel)s"


def earliest_look(tx: Transaction) -> datetime | None:
    earliest: datetime | None = tx.value("SELECT min(next_look_at) FROM touches")
    return earliest


def lock_release(tx: Transaction) -> None:
    """Lock the release, so that a tick that is delivered twice does not release its share twice."""
    tx.run("SELECT pg_advisory_xact_lock(hashtext('release'))")


def left_today(tx: Transaction, today: date, midnight: datetime, email_cap: int) -> WorkLeft:
    """Return about how many touches will still be sent today, and how many activities await completion."""
    row = tx.one(
        """
        SELECT least(count(*) FILTER (WHERE channel = 'email'), %(email_cap)s) + least(
            count(*) FILTER (WHERE channel = 'whatsapp'),
            (SELECT coalesce(sum(daily_cap), 0) FROM senders WHERE NOT retired)
        ) AS touches,
        (SELECT count(*) FROM crm_outbox WHERE priority = 1 AND due_date <= %(today)s) AS completions
        FROM touches WHERE next_look_at < %(midnight)s
        """,
        today=today,
        midnight=midnight,
        email_cap=email_cap,
    )
    return WorkLeft(**row)


def crm_work(tx: Transaction, now: datetime) -> Row:
    """Return whether there are `leads`, due `writes` or `refreshes`, and `organizations` to name."""
    return tx.one(
        """
        SELECT EXISTS (SELECT FROM leads) AS leads,
            EXISTS (SELECT FROM crm_outbox WHERE next_try_at <= %(now)s) AS writes,
            EXISTS (SELECT FROM crm_cues WHERE next_try_at <= %(now)s) AS refreshes,
            EXISTS (
                SELECT FROM leads WHERE status = 'present' AND org_id IS NOT NULL AND organization = ''
            ) AS organizations
        """,
        now=now,
    )


def housekeeping(tx: Transaction, now: datetime) -> Row:
    """Return whether any touch is `overdue` in a worker's hands, or awaits a look for `evidence`."""
    # With EXISTS, Postgres would count on an early match, and read the whole table when there is none.
    return tx.one(
        """
        SELECT coalesce((SELECT min(evidence_due_at) FROM touches) <= %(now)s, false) AS evidence, (
            SELECT count(*) > 0 FROM touches
            WHERE state IN ('composing', 'review', 'sending') AND next_look_at <= %(now)s
        ) AS overdue
        """,
        now=now,
    )


def day_so_far(tx: Transaction, tick: Tick) -> dict[Channel, Row]:
    """Count each channel's `claimed` today, `in_hand` (released, not yet claimed), and `due`."""
    rows = tx.rows(
        f"""
        SELECT c.channel,
            coalesce((SELECT amount::int FROM daily_counts WHERE day = %(today)s AND name = c.channel), 0)
                AS claimed,
            (SELECT count(*) FROM touches WHERE released_on = %(today)s AND channel = c.channel) AS in_hand,
            coalesce(due, 0) AS due
        FROM unnest(%(channels)s::text[]) WITH ORDINALITY c (channel, place) LEFT JOIN (
            SELECT channel, count(*) AS due FROM touches t WHERE {_AWAITS_RELEASE} GROUP BY channel
        ) awaiting USING (channel) ORDER BY place
        """,  # noqa: S608
        channels=list(Channel),
        **tick._asdict(),
    )
    return {Channel(row["channel"]): row for row in rows}


def release(
    tx: Transaction,
    tick: Tick,
    channel: Channel,
    *,
    count: int,
    customers_first: bool,
    full_senders: list[int],
) -> None:
    """Release the oldest due touches, passing over leads whose own sender can take no more today."""
    tx.run(
        f"""
        WITH chosen AS MATERIALIZED (
            SELECT t.id FROM touches t
            WHERE {_ON_CHANNEL} AND {_AWAITS_RELEASE}
                AND NOT EXISTS (
                    SELECT FROM leads l WHERE l.person_id = t.person_id AND l.sender_id = ANY(%(full)s::int[])
                )
            ORDER BY %(customers_first)s AND coalesce(t.cluster, 1) = 1, t.due_date, t.position
            LIMIT %(count)s FOR NO KEY UPDATE SKIP LOCKED
        )
        UPDATE touches SET released_on = %(today)s FROM chosen WHERE touches.id = chosen.id
        """,  # noqa: S608
        channel=channel,
        count=count,
        customers_first=customers_first,
        full=full_senders,
        **tick._asdict(),
    )


def explain_unreleased(tx: Transaction, tick: Tick, channel: Channel, reason: str) -> None:
    """Say on the timeline why a due touch was left for another day, once for each touch and reason."""
    tx.run(
        f"""
        INSERT INTO timeline (person_id, at, event, reason, channel, touch_id)
        SELECT person_id, %(now)s, 'waiting', %(reason)s, channel, id FROM touches t
        WHERE {_ON_CHANNEL} AND {_AWAITS_RELEASE} AND NOT EXISTS (
            SELECT FROM timeline WHERE person_id = t.person_id AND touch_id = t.id AND reason = %(reason)s
        )
        """,  # noqa: S608
        channel=channel,
        reason=reason,
        **tick._asdict(),
    )


def unleased(tx: Transaction, *, today: date, now: datetime) -> list[Row]:
    """Released touches that no worker holds, drafts first."""
    return tx.rows(
        """
        SELECT id, channel, state FROM touches
        WHERE released_on = %(today)s AND state IN ('scheduled', 'ready') AND next_look_at <= %(now)s
        ORDER BY state, due_date, position
        """,
        today=today,
        now=now,
    )


def overdue_in_hand(tx: Transaction, now: datetime, *, limit: int) -> list[UUID]:
    """Expired leases, missed callbacks and drafts that went stale in review."""
    return tx.column(
        """
        SELECT id FROM touches WHERE state IN ('composing', 'review', 'sending') AND next_look_at <= %(now)s
        LIMIT %(limit)s
        """,
        now=now,
        limit=limit,
    )


def in_state(tx: Transaction, state: State, *, after: UUID | None, limit: int) -> list[Touch]:
    return tx.records(
        Touch,
        """
        SELECT * FROM touches
        WHERE state = %(state)s AND (%(state)s = 'unknown' OR next_look_at IS NOT NULL) -- for its index
            AND position > coalesce((SELECT position FROM touches WHERE id = %(after)s), 0)
        ORDER BY position + 0 LIMIT %(limit)s
        """,
        state=state,
        after=after,
        limit=limit,
    )


def day_loads(tx: Transaction, channel: Channel, first_day: date) -> dict[date, DayLoad]:
    """Return what each day from `first_day` on already carries. Overdue touches weigh on the first."""
    rows = tx.rows(
        """
        SELECT day, sum(booked)::int AS booked, sum(slots)::int AS slots FROM (
            SELECT greatest(due_date, %(first_day)s) AS day, count(*) AS booked, 0 AS slots FROM touches
            WHERE next_look_at IS NOT NULL AND state <> 'sending' AND channel = %(channel)s GROUP BY 1
            UNION ALL SELECT day, amount, 0 FROM daily_counts WHERE day = %(first_day)s AND name = %(channel)s
            UNION ALL SELECT slot_on, 0, count(*) FROM touches
            WHERE slot_on >= %(first_day)s AND channel = %(channel)s AND state <> 'cancelled' GROUP BY 1
        ) parts GROUP BY day
        """,
        channel=channel,
        first_day=first_day,
    )
    return {row["day"]: DayLoad(row["booked"], row["slots"]) for row in rows}
