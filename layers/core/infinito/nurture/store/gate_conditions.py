"""What the gate must know beyond the lead, its address and its sender, in one statement."""

from datetime import date, datetime

from infinito.nurture.rules.draft_sources import DraftSources
from infinito.nurture.rules.touch import Touch
from infinito.nurture.store import contents, drafts, pauses, refreshes
from infinito.runtime.database import Row, Transaction
from infinito.runtime.prepared import prepared
from infinito.runtime.rows import from_row

# Through the other address of each person who has this one. A touch that was due before ours is late
# for reasons of its own, and waiting for it could last for ever.
_OTHER_CHANNEL = """
    SELECT
        max((
            SELECT max(claimed_on) FROM touches WHERE address_hash = linked.hash AND claimed_at IS NOT NULL
        )) AS claimed_on,
        min((
            SELECT due_date FROM touches
            WHERE person_id = (SELECT person_id FROM enrolments WHERE address_hash = linked.hash)
                AND channel <> %(channel)s AND next_look_at IS NOT NULL AND due_date >= %(due_date)s
        )) AS due_on
    FROM (
        SELECT CASE %(channel)s WHEN 'email' THEN phone_hash WHEN 'whatsapp' THEN email_hash END AS hash
        FROM leads WHERE %(hash)s IN (email_hash, phone_hash)
    ) linked
"""
_CONDITIONS = f"""
    SELECT
        coalesce((SELECT amount::int FROM daily_counts WHERE day = %(today)s AND name = %(channel)s), 0)
            AS claimed_today,
        EXISTS (SELECT FROM pauses WHERE until IS NULL OR until > %(now)s) AS pauses,
        EXISTS (SELECT FROM crm_cues WHERE {refreshes.BEFORE_A_TOUCH}) AS refresh_pending,
        (
            SELECT version FROM {contents.WITH_DETAILS}, leads
            WHERE id = %(content_id)s AND person_id = %(person_id)s AND {contents.SENDABLE_TODAY}
                AND (clusters = '{{}}' OR cluster = ANY(clusters))
                AND NOT EXISTS (
                    SELECT FROM content_uses WHERE person_id = %(person_id)s AND content_id = %(content_id)s
                        AND touch_id IS DISTINCT FROM %(touch_id)s
                )
        ) AS content_version,
        {drafts.SOURCES_OF_TOUCH} AS sources,
        EXISTS (
            SELECT FROM crm_outbox
            WHERE kind = 'consent' AND payload ->> 'suppress_as' IS NOT NULL
                AND payload ->> 'channel' = %(channel)s AND attempts - (lease_token IS NOT NULL)::int = 0
                AND (SELECT status FROM leads WHERE person_id = crm_outbox.person_id) = 'unread'
                -- A touch waits only for the requests that it first met, or a stream of them would stall it.
                AND created_at < coalesce((
                    SELECT min(at) FROM timeline
                    WHERE person_id = %(person_id)s AND touch_id = %(touch_id)s AND reason = 'opt_out_unread'
                ), 'infinity')
        ) AS opt_out_unread,
        NOT EXISTS (SELECT FROM {contents.WITH_DETAILS} WHERE {contents.SENDABLE_TODAY}) AND (
            SELECT last_kind IS NULL FROM enrolments WHERE person_id = %(person_id)s AND channel = %(channel)s
        ) AS first_without_content,
        greatest(other.claimed_on, (
            SELECT max(claimed_on) FROM touches WHERE person_id = %(person_id)s AND channel <> %(channel)s
        )) AS other_claimed_on,
        other.due_on AS other_due_on
    FROM ({_OTHER_CHANNEL}) other
"""  # noqa: S608


def of(tx: Transaction, touch: Touch, address_hash: str | None, today: date, now: datetime) -> Row:
    """Return them under the names of their fields in `Facts`."""
    row = tx.one(
        prepared(_CONDITIONS),
        touch_id=touch.id,
        person_id=touch.person_id,
        activity_id=touch.activity_id,
        content_id=touch.content_id,
        channel=touch.channel,
        hash=address_hash,
        due_date=touch.due_date,
        today=today,
        now=now,
    )
    row["sources"] = from_row(DraftSources, row["sources"])
    return row | {"pauses": pauses.in_force(tx, now) if row["pauses"] else []}
