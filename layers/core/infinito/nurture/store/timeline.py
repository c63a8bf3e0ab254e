"""Every decision about a lead, in order."""

from collections.abc import Sequence
from datetime import datetime

from infinito.nurture.rules.consent import Consent
from infinito.nurture.rules.reasons import Reason
from infinito.runtime.database import Row, Transaction
from infinito.runtime.rows import packed
from infinito.sending.channels import Channel


def entry(
    person_id: int,
    now: datetime,
    event: str,
    reason: Reason | None = None,
    channel: str | None = None,
    **detail: object,
) -> Row:
    return {
        "person_id": person_id,
        "at": now,
        "event": event,
        "reason": reason,
        "channel": channel,
        "detail": detail or None,
    }


def add(tx: Transaction, entries: Sequence[Row]) -> None:
    if entries:
        tx.defer(
            """
            INSERT INTO timeline (person_id, at, event, reason, channel, touch_id, detail)
            SELECT person_id, at, event, reason, channel, touch_id, detail
            FROM json_populate_recordset(NULL::timeline, %(entries)s)
            """,
            entries=packed(entries),
        )


def restricted_by_us(
    tx: Transaction, person_id: int, channel: Channel, *, since: datetime | None = None
) -> bool:
    """Return whether the channel's present restriction is one that we wrote, at `since` or later."""
    return bool(
        tx.value(
            """
            SELECT detail ->> 'after' = ANY(%(refusing)s::text[]) AND at >= coalesce(%(since)s, at)
            FROM timeline
            WHERE person_id = %(id)s AND event IN ('consent_written', 'consent_changed') AND (
                detail ->> 'after' <> ALL(%(refusing)s::text[])
                OR event = 'consent_written' AND channel = %(channel)s
                    AND detail -> 'before' <> detail -> 'after'
            ) ORDER BY id DESC LIMIT 1
            """,
            id=person_id,
            channel=channel,
            refusing=[consent.value for consent in Consent if consent.refuses(channel)],
            since=since,
        )
    )


def stops_since_allowed(tx: Transaction, person_id: int, channel: Channel) -> list[Row]:
    """Return the opt-outs since the field last opened the channel, and whether the address changed after."""
    return tx.rows(
        """
        WITH own AS (SELECT * FROM timeline WHERE person_id = %(id)s)
        SELECT reason, detail ->> 'source' AS source, EXISTS (
            SELECT FROM own WHERE event = 'address_changed' AND channel = %(channel)s AND id > stop.id
        ) AS has_moved
        FROM own stop WHERE event = 'opted_out' AND channel = %(channel)s AND id > ALL(
            SELECT id FROM own WHERE event IN ('consent_written', 'consent_changed')
                AND detail ->> 'before' = ANY(%(refusing)s::text[])
                AND detail ->> 'after' <> ALL(%(refusing)s::text[])
        )
        """,
        id=person_id,
        channel=channel,
        refusing=[consent.value for consent in Consent if consent.refuses(channel)],
    )


def of_lead(tx: Transaction, person_id: int) -> list[Row]:
    return tx.rows(
        """
        SELECT at, event, reason, channel, touch_id, coalesce(detail, '{}') AS detail
        FROM timeline WHERE person_id = %(person_id)s ORDER BY id
        """,
        person_id=person_id,
    )


def stopped_since(tx: Transaction, person_id: int, channel: Channel, since: datetime) -> bool:
    """Return whether we learnt at `since` or later that a salesperson had stopped this channel."""
    return tx.exists(
        """
        SELECT FROM timeline
        WHERE person_id = %(id)s AND channel = %(channel)s AND reason = 'activity_deleted' AND at >= %(since)s
        """,
        id=person_id,
        channel=channel,
        since=since,
    )


def last_held_by(tx: Transaction, person_id: int) -> str | None:
    by: str | None = tx.value(
        """
        SELECT detail ->> 'by' FROM timeline WHERE person_id = %(id)s AND event = 'held'
        ORDER BY id DESC LIMIT 1
        """,
        id=person_id,
    )
    return by


def hold_beneath(tx: Transaction, person_id: int, by: str) -> Row:
    """Return the `until` and `by` of the hold that would stand without this holder's, if any."""
    return tx.one(
        """
        WITH other AS (
            SELECT at, detail FROM timeline
            WHERE person_id = %(id)s AND (event = 'resumed' OR event = 'held' AND detail ->> 'by' <> %(by)s)
            ORDER BY id DESC LIMIT 1
        )
        SELECT greatest(
            (SELECT (detail ->> 'until')::date FROM other),
            (
                SELECT max(held_until) FROM replies
                WHERE person_id = %(id)s AND received_at > coalesce((SELECT at FROM other), '-infinity')
            )
        ) AS until, coalesce((SELECT detail ->> 'by' FROM other WHERE detail ? 'until'), 'a reply') AS by
        """,
        id=person_id,
        by=by,
    )
