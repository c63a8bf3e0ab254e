"""Writes that Pipedrive is owed. Each is queued in the transaction that makes it necessary."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Any, Literal, NamedTuple
from uuid import UUID, uuid4

from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.touch import Touch
from infinito.runtime.database import Transaction, as_json
from infinito.runtime.prepared import prepared
from infinito.runtime.rows import from_row
from infinito.sending.channels import Channel

CONSENT, COMPLETION, BOOKING, TIDYING = range(4)
LEASE = timedelta(minutes=4)


class Write(NamedTuple):
    id: int
    kind: Literal["consent", "activity", "reply", "stray"]
    person_id: int
    touch_id: UUID | None
    payload: dict[str, Any]
    revision: int
    attempts: int  # this one included
    lease_token: UUID
    next_try_at: datetime  # when the lease ends
    creates: bool  # its touch has no activity yet

    @property
    def refusals(self) -> int:
        """How many of the earlier attempts Pipedrive refused."""
        return int(self.payload.get("refusals", 0))

    @property
    def is_in_doubt(self) -> bool:
        """Whether an earlier attempt may have been made. One that was refused was not."""
        return self.attempts - 1 > self.refusals


class Subject(NamedTuple):
    """What an activity's write is made from."""

    touch: Touch
    lead_is_present: bool
    owner_id: int | None  # None, which is the token's user, for an owner who has left


def queue_activity(tx: Transaction, touch: Touch, now: datetime) -> None:
    """Make the activity match the touch, as the touch is when the write is made."""
    tx.defer(
        prepared("""
        INSERT INTO crm_outbox AS o (kind, person_id, touch_id, priority, due_date, next_try_at, created_at)
        VALUES ('activity', %(person_id)s, %(touch_id)s, %(priority)s, %(due_date)s, %(now)s, %(now)s)
        ON CONFLICT (touch_id) DO UPDATE
        SET priority = excluded.priority, due_date = excluded.due_date, revision = o.revision + 1
        """),
        person_id=touch.person_id,
        touch_id=touch.id,
        priority=BOOKING if touch.is_open else COMPLETION,
        due_date=touch.due_date,
        now=now,
    )


def queue_missing_activities(tx: Transaction, now: datetime) -> None:
    """Queue an activity for each open touch that has none, such as those that were to be held out."""
    tx.run(
        """
        INSERT INTO crm_outbox AS o (kind, person_id, touch_id, priority, due_date, next_try_at, created_at)
        SELECT 'activity', person_id, id, %(priority)s, due_date, %(now)s, %(now)s FROM touches
        WHERE next_look_at IS NOT NULL AND activity_id IS NULL
        ON CONFLICT (touch_id) DO UPDATE SET revision = o.revision + 1
        """,
        priority=BOOKING,
        now=now,
    )


_LAST_CONSENT = """
    SELECT payload, lease_token FROM crm_outbox
    WHERE kind = 'consent' AND person_id = %(person_id)s AND payload ->> 'channel' = %(channel)s
    ORDER BY id DESC LIMIT 1
"""


def is_allowing(tx: Transaction, person_id: int, channel: Channel) -> bool:
    """Return whether the last change of consent that waits for this person and channel allows it."""
    payload = tx.value(_LAST_CONSENT, person_id=person_id, channel=channel)
    return bool(payload and payload.get("allow"))


def has_allowing(tx: Transaction, person_id: int, channel: Channel) -> bool:
    """Return whether any change of consent that waits for this person and channel allows it."""
    return tx.exists(
        """
        SELECT FROM crm_outbox
        WHERE kind = 'consent' AND person_id = %(person_id)s AND payload ->> 'channel' = %(channel)s
            AND (payload -> 'allow')::boolean
        """,
        person_id=person_id,
        channel=channel,
    )


def has_suppressing(tx: Transaction, person_id: int, channel: Channel) -> bool:
    """Return whether a stop made with no address still waits to suppress the one that its write finds."""
    return tx.exists(
        """
        SELECT FROM crm_outbox
        WHERE kind = 'consent' AND person_id = %(person_id)s AND payload ->> 'channel' = %(channel)s
            AND payload ->> 'suppress_as' IS NOT NULL
        """,
        person_id=person_id,
        channel=channel,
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
    return tx.changed(
        f"""
        INSERT INTO crm_outbox (kind, person_id, payload, priority, next_try_at, created_at)
        SELECT 'consent', %(person_id)s, %(payload)s, %(priority)s, %(now)s, %(now)s
        WHERE NOT EXISTS (
            SELECT FROM ({_LAST_CONSENT}) latest
            WHERE jsonb_strip_nulls(payload) @> jsonb_strip_nulls(%(payload)s) AND lease_token IS NULL
        )
        """,  # noqa: S608
        person_id=person_id,
        channel=channel,
        payload=as_json({"channel": channel, "allow": allow, "suppress_as": suppress_as}),
        priority=CONSENT,
        now=now,
    )


def drop_overtaken_allowing(tx: Transaction, person_id: int, channel: Channel) -> None:
    """Drop the writes that allow a channel which the CRM has just restricted, unless that may be our work."""
    tx.run(
        """
        WITH waiting AS (
            SELECT id, attempts, (payload -> 'allow')::boolean AS allows FROM crm_outbox
            WHERE kind = 'consent' AND person_id = %(person_id)s AND payload ->> 'channel' = %(channel)s
        )
        DELETE FROM crm_outbox WHERE id IN (SELECT id FROM waiting WHERE allows)
            AND NOT EXISTS (SELECT FROM waiting WHERE attempts > 0)
        """,
        person_id=person_id,
        channel=channel,
    )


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


_IN_PILOT = """(
    %(pilot)s IS NULL
    OR EXISTS (SELECT FROM leads WHERE person_id = o.person_id AND pilot_filter_id = %(pilot)s)
)"""
# A person's consent writes go one at a time, in order.
_WRITES_OF = {
    Urgency.OPT_OUT: """priority = 0 AND NOT EXISTS (
        SELECT FROM crm_outbox WHERE kind = 'consent' AND person_id = o.person_id AND id < o.id
    )""",
    Urgency.REPLY: f"priority = 1 AND due_date IS NULL AND {_IN_PILOT}",
    Urgency.TODAY: f"priority IN (1, 2) AND due_date <= %(today)s AND {_IN_PILOT}",
    Urgency.SPARE: f"(due_date > %(today)s OR priority = 3) AND {_IN_PILOT}",
}


def lease(
    tx: Transaction, urgency: Urgency, now: datetime, today: date, pilot: int | None, *, limit: int
) -> list[Write]:
    """Lease the first writes of this urgency that are due."""
    return tx.records(
        Write,
        f"""
        WITH chosen AS MATERIALIZED (
            SELECT id FROM crm_outbox o WHERE next_try_at <= %(now)s AND {_WRITES_OF[urgency]}
            ORDER BY priority, due_date, id LIMIT %(limit)s FOR UPDATE SKIP LOCKED
        ), leased AS (
            UPDATE crm_outbox SET lease_token = %(token)s, next_try_at = %(until)s, attempts = attempts + 1
            WHERE id = ANY(ARRAY(SELECT id FROM chosen)) RETURNING *
        )
        SELECT *, coalesce((SELECT activity_id IS NULL FROM touches WHERE id = touch_id), false) AS creates
        FROM leased ORDER BY priority, due_date, id
        """,  # noqa: S608
        token=uuid4(),
        now=now,
        today=today,
        until=now + LEASE,
        pilot=pilot,
        limit=limit,
    )


def subjects_of(tx: Transaction, writes: Sequence[Write]) -> dict[int, Subject]:
    """Return, by write, its touch as it is now."""
    write_of = {write.touch_id: write.id for write in writes if write.touch_id}
    if not write_of:
        return {}
    rows = tx.rows(
        """
        SELECT t.*, l.status = 'present' AS lead_is_present,
            nullif(l.owner_id, (SELECT id FROM owners WHERE id = l.owner_id AND NOT active)) AS lead_owner_id
        FROM touches t JOIN leads l USING (person_id) WHERE t.id = ANY(%(ids)s::uuid[])
        """,
        ids=list(write_of),
    )
    return {
        write_of[row["id"]]: Subject(from_row(Touch, row), row["lead_is_present"], row["lead_owner_id"])
        for row in rows
    }


def is_writing_activity(tx: Transaction, person_id: int | None) -> bool:
    return tx.exists(
        """
        SELECT FROM crm_outbox
        WHERE person_id = %(id)s AND lease_token IS NOT NULL AND kind = 'activity'
        """,
        id=person_id,
    )


def finish(tx: Transaction, writes: Sequence[Write], now: datetime) -> None:
    """Forget writes of one lease; but one whose touch changed meanwhile is due again."""
    if writes:
        tx.defer(
            """
            DELETE FROM crm_outbox WHERE id = ANY(%(ids)s::bigint[]) AND lease_token = %(token)s
                AND revision = (%(revisions)s::int[])[array_position(%(ids)s::bigint[], id)];
            UPDATE crm_outbox
            SET lease_token = NULL, attempts = 0, payload = payload - 'refusals', next_try_at = %(now)s
            WHERE id = ANY(%(ids)s::bigint[]) AND lease_token = %(token)s
            """,
            ids=[write.id for write in writes],
            revisions=[write.revision for write in writes],
            token=writes[0].lease_token,
            now=now,
        )


def count_refusal(tx: Transaction, write: Write) -> None:
    tx.defer(
        "UPDATE crm_outbox SET payload = payload || %(count)s WHERE id = %(id)s AND lease_token = %(token)s",
        id=write.id,
        token=write.lease_token,
        count=as_json({"refusals": write.refusals + 1}),
    )


def put_back(tx: Transaction, write: Write, until: datetime, error: str | None, *, attempted: bool) -> None:
    tx.defer(
        """
        UPDATE crm_outbox
        SET lease_token = NULL, next_try_at = %(until)s, error = coalesce(%(error)s, error),
            attempts = %(attempts)s
        WHERE id = %(id)s AND lease_token = %(token)s
        """,
        id=write.id,
        token=write.lease_token,
        until=until,
        error=error,
        attempts=write.attempts - (not attempted),
    )
