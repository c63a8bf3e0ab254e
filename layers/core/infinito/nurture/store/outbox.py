"""Writes that Pipedrive is owed. Each is queued in the transaction that makes it necessary."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, Literal
from uuid import UUID, uuid4

from infinito.nurture.rules.touch import Touch
from infinito.runtime.database import Transaction, as_json
from infinito.sending.channels import Channel

CONSENT, COMPLETION, BOOKING, TIDYING = range(4)
LEASE = timedelta(minutes=4)


@dataclass(frozen=True, slots=True)
class Write:
    id: int
    kind: Literal["consent", "activity", "reply", "stray"]
    person_id: int
    touch_id: UUID | None
    payload: dict[str, Any]
    priority: int
    due_date: date | None
    revision: int
    attempts: int  # this one included
    lease_token: UUID
    next_try_at: datetime  # when the lease ends


def queue_activity(tx: Transaction, touch: Touch, now: datetime) -> None:
    """Make the activity match the touch, as the touch is when the write is made."""
    tx.run(
        """
        INSERT INTO crm_outbox AS o (kind, person_id, touch_id, priority, due_date, next_try_at, created_at)
        VALUES ('activity', %(person_id)s, %(touch_id)s, %(priority)s, %(due_date)s, %(now)s, %(now)s)
        ON CONFLICT (touch_id) DO UPDATE
        SET priority = excluded.priority, due_date = excluded.due_date, revision = o.revision + 1
        """,
        person_id=touch.person_id,
        touch_id=touch.id,
        priority=BOOKING if touch.is_open else COMPLETION,
        due_date=touch.due_date,
        now=now,
    )


def queue_consent(
    tx: Transaction,
    person_id: int,
    channel: Channel,
    now: datetime,
    *,
    allow: bool = False,
    suppress_as: str | None = None,
) -> bool:
    """Queue a change of consent, unless it is the last one queued for this person and channel.

    With `suppress_as`, the address that the CRM holds is suppressed too, with that as its source.
    """
    queued = tx.run(
        """
        INSERT INTO crm_outbox (kind, person_id, payload, priority, next_try_at, created_at)
        SELECT 'consent', %(person_id)s, %(payload)s, %(priority)s, %(now)s, %(now)s
        WHERE NOT coalesce((
            SELECT jsonb_strip_nulls(payload) @> jsonb_strip_nulls(%(payload)s) AND lease_token IS NULL
            FROM crm_outbox WHERE kind = 'consent' AND person_id = %(person_id)s
                AND payload ->> 'channel' = %(channel)s
            ORDER BY id DESC LIMIT 1
        ), false)
        """,
        person_id=person_id,
        channel=channel,
        payload=as_json({"channel": channel, "allow": allow, "suppress_as": suppress_as}),
        priority=CONSENT,
        now=now,
    )
    return bool(queued)


def queue_every_restriction(tx: Transaction, now: datetime) -> None:
    """Write again each refusal that the consent field held."""
    tx.run(
        """
        INSERT INTO crm_outbox (kind, person_id, payload, priority, next_try_at, created_at)
        SELECT 'consent', person_id, jsonb_build_object('channel', channel, 'allow', false), %(priority)s,
            %(now)s, %(now)s
        FROM leads JOIN (VALUES ('email', 'whatsapp_only'), ('whatsapp', 'email_only')) c (channel, refusing)
            ON consent IN ('none', refusing)
        WHERE status = 'present'
        """,
        priority=CONSENT,
        now=now,
    )


def any_opt_out_unread(tx: Transaction, channel: Channel) -> bool:
    """Whether the first read of a stranger who has opted out is still to come."""
    return bool(
        tx.value(
            """
            SELECT EXISTS (
                SELECT FROM crm_outbox
                WHERE kind = 'consent' AND payload ->> 'suppress_as' IS NOT NULL
                    AND payload ->> 'channel' = %(channel)s AND attempts - (lease_token IS NOT NULL)::int = 0
                    AND (SELECT status FROM leads WHERE person_id = crm_outbox.person_id) = 'unread'
            )
            """,
            channel=channel,
        )
    )


def queue_reply_task(tx: Transaction, person_id: int, reply_id: int, now: datetime) -> None:
    _queue(tx, "reply", person_id, {"reply_id": reply_id, "marker": uuid4()}, COMPLETION, now)


def queue_duplicate(tx: Transaction, person_id: int, activity_id: int, now: datetime) -> None:
    """Close an open activity of our type that no touch will own."""
    _queue(tx, "stray", person_id, {"activity_id": activity_id}, TIDYING, now)


def _queue(tx: Transaction, kind: str, person_id: int, payload: object, priority: int, now: datetime) -> None:
    tx.run(
        """
        INSERT INTO crm_outbox (kind, person_id, payload, priority, next_try_at, created_at)
        VALUES (%(kind)s, %(person_id)s, %(payload)s, %(priority)s, %(now)s, %(now)s)
        """,
        kind=kind,
        person_id=person_id,
        payload=as_json(payload),
        priority=priority,
        now=now,
    )


def lease_next(tx: Transaction, now: datetime, *, lowest_priority: int, pilot: int | None) -> Write | None:
    """Lease the most urgent write. A person's consent writes go one at a time, in order."""
    row = tx.row(
        """
        UPDATE crm_outbox SET lease_token = %(token)s, next_try_at = %(until)s, attempts = attempts + 1
        WHERE id = (
            SELECT id FROM crm_outbox o
            WHERE priority <= %(lowest)s AND next_try_at <= %(now)s AND CASE
                WHEN kind = 'consent' THEN NOT EXISTS (
                    SELECT FROM crm_outbox WHERE kind = 'consent' AND person_id = o.person_id AND id < o.id
                )
                ELSE %(pilot)s IS NULL
                    OR EXISTS (
                        SELECT FROM leads WHERE person_id = o.person_id AND pilot_filter_id = %(pilot)s
                    )
            END
            ORDER BY priority, due_date, id LIMIT 1 FOR UPDATE SKIP LOCKED
        )
        RETURNING id, kind, person_id, touch_id, payload, priority, due_date, revision, attempts, lease_token,
            next_try_at
        """,
        token=uuid4(),
        now=now,
        until=now + LEASE,
        lowest=lowest_priority,
        pilot=pilot,
    )
    return Write(**row) if row else None


def finish(tx: Transaction, write: Write, now: datetime) -> None:
    """Forget the write; but if its touch changed meanwhile, it is due again."""
    params = {"id": write.id, "token": write.lease_token, "revision": write.revision, "now": now}
    if not tx.run(
        "DELETE FROM crm_outbox WHERE id = %(id)s AND lease_token = %(token)s AND revision = %(revision)s",
        **params,
    ):
        tx.run(
            """
            UPDATE crm_outbox SET lease_token = NULL, attempts = 0, next_try_at = %(now)s
            WHERE id = %(id)s AND lease_token = %(token)s
            """,
            **params,
        )


def put_back(tx: Transaction, write: Write, until: datetime, error: str, *, attempted: bool) -> None:
    tx.run(
        """
        UPDATE crm_outbox
        SET lease_token = NULL, next_try_at = %(until)s, error = %(error)s, attempts = %(attempts)s
        WHERE id = %(id)s AND lease_token = %(token)s
        """,
        id=write.id,
        token=write.lease_token,
        until=until,
        error=error,
        attempts=write.attempts - (not attempted),
    )
