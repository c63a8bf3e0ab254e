"""The enrolments that wait for a slot, in the order of admission: by priority, then by id."""

from datetime import date, datetime
from secrets import token_hex
from typing import NamedTuple

from infinito.runtime.database import Transaction
from infinito.sending.channels import Channel


class Place(NamedTuple):
    priority: int = 0
    person_id: int = 0


def lock(tx: Transaction) -> None:
    tx.run("SELECT pg_advisory_xact_lock(hashtext('admission'))")


def head(tx: Transaction, channel: Channel, start: Place) -> Place | None:
    """Return the first place from `start` on where someone waits.

    The index keeps those whom this transaction has admitted. Going on from the head reads them only once.
    """
    return tx.record(
        Place,
        """
        SELECT priority, person_id FROM enrolments
        WHERE channel = %(channel)s AND reason = 'waiting_for_slot'
            AND (priority, person_id) >= (%(priority)s, %(person_id)s)
        ORDER BY priority, person_id LIMIT 1
        """,
        channel=channel,
        **start._asdict(),
    )


def admit(
    tx: Transaction,
    channel: Channel,
    day: date,
    *,
    start: Place,
    count: int,
    too_close: tuple[date, date],
    pilot_filter_id: int | None,
    opening: datetime,
    now: datetime,
) -> int:
    """Give the first `count` leads from `start` on a touch on `day`, with its activity queued.

    It passes over those whose other channel is booked strictly between the days of `too_close`.
    """
    # The ids share their first two bytes, so that they fall on a few pages of the two indexes that hold them.
    return tx.run(
        """
        WITH chosen AS MATERIALIZED (
            SELECT e.person_id, e.next_kind, e.last_turn_on, l.cluster FROM enrolments e
            JOIN leads l USING (person_id)
            WHERE e.channel = %(channel)s AND e.reason = 'waiting_for_slot'
                AND (e.priority, e.person_id) >= (%(priority)s, %(person_id)s)
                AND coalesce(greatest(e.not_before, l.held_until) <= %(day)s, true)
                AND (%(pilot)s IS NULL OR l.pilot_filter_id = %(pilot)s)
                AND (%(after)s = %(before)s OR NOT EXISTS (
                    SELECT FROM touches
                    WHERE person_id = e.person_id AND channel <> %(channel)s AND next_look_at IS NOT NULL
                        AND due_date > %(after)s AND due_date < %(before)s OFFSET 0
                ))
            ORDER BY e.priority, e.person_id LIMIT %(count)s FOR NO KEY UPDATE OF l, e SKIP LOCKED
        ), admitted AS (
            -- As a join, Postgres would read every enrolment for each day.
            UPDATE enrolments SET reason = NULL, not_before = NULL
            WHERE person_id = ANY(ARRAY(SELECT person_id FROM chosen)) AND channel = %(channel)s
        ), booked AS (
            INSERT INTO touches (
                id, person_id, channel, kind, cluster, state, reason, due_date, slot_on, created_at,
                next_look_at
            )
            SELECT (%(prefix)s || substr(gen_random_uuid()::text, 5))::uuid,
                person_id, %(channel)s, next_kind, cluster, 'scheduled',
                CASE WHEN last_turn_on IS NULL THEN 'first_touch' ELSE 'rebooked' END,
                %(day)s, %(day)s, %(now)s, %(opening)s
            FROM chosen RETURNING id, person_id, reason
        ), queued AS (
            INSERT INTO crm_outbox (kind, person_id, touch_id, priority, due_date, next_try_at, created_at)
            SELECT 'activity', person_id, id, 2, %(day)s, %(now)s, %(now)s FROM booked
        )
        INSERT INTO timeline (person_id, at, event, reason, channel, touch_id, detail)
        SELECT person_id, %(now)s, 'scheduled', reason, %(channel)s, id,
            (SELECT jsonb_build_object('due_date', %(day)s))
        FROM booked
        """,
        channel=channel,
        day=day,
        count=count,
        after=too_close[0],
        before=too_close[1],
        pilot=pilot_filter_id,
        prefix=token_hex(2),
        opening=opening,
        now=now,
        **start._asdict(),
    )


def most_emails_since(tx: Transaction, day: date) -> int:
    """Return the most e-mails that one day has sent, from which a ramp-up may start."""
    most = tx.value("SELECT max(amount) FROM daily_counts WHERE name = 'email' AND day >= %(day)s", day=day)
    return int(most or 0)
