"""What the five promises rule out. Each query yields person, touch and channel."""

from datetime import datetime

from infinito.nurture.store.vitals import OPT_OUT_GRACE, OPT_OUT_OVERDUE
from infinito.runtime.database import Row, Transaction

QUERIES = {
    "sent_twice": """
        SELECT t.person_id, t.id, t.channel FROM touches t WHERE t.claimed_at >= %(since)s AND EXISTS (
            SELECT FROM (
                SELECT event, lag(event) OVER (ORDER BY id) AS previous,
                    bool_or(event IN ('sent', 'unknown', 'failed')) OVER (ORDER BY id) AS was_closed
                FROM timeline
                WHERE person_id = t.person_id AND touch_id = t.id AND event NOT IN ('delivery', 'replied')
            ) steps WHERE event = 'sending' AND (was_closed OR previous = 'sending')
        )
    """,
    "two_messages_in_a_day": """
        SELECT person_id, id, channel FROM (
            SELECT *,
                row_number() OVER (PARTITION BY address_hash, claimed_on ORDER BY claimed_at, position) AS nth
            FROM (
                SELECT person_id, id, channel, address_hash, claimed_on, claimed_at, position FROM touches
                WHERE claimed_at >= %(since)s AND state IN ('sending', 'sent', 'unknown')
            ) sends
        ) numbered WHERE nth > 1
    """,
    # The later of two sends, if it was made under the rule, to addresses that one person had all the while.
    "two_channels_in_a_day": """
        SELECT DISTINCT t.person_id, t.id, t.channel FROM touches t
        JOIN leads l ON l.email_hash = t.address_hash OR l.phone_hash = t.address_hash
        JOIN touches other ON other.claimed_on = t.claimed_on
            AND other.claimed_at >= %(since)s - interval '1 day'
            AND other.address_hash = CASE t.address_hash WHEN email_hash THEN phone_hash ELSE email_hash END
        WHERE t.claimed_at >= %(since)s
            AND t.state IN ('sending', 'sent', 'unknown') AND other.state IN ('sending', 'sent', 'unknown')
            AND (
                SELECT touch_id = t.id AND detail ? 'channel_gap_days' FROM timeline
                WHERE person_id IN (t.person_id, other.person_id) AND touch_id IN (t.id, other.id)
                    AND event = 'sending'
                ORDER BY id DESC LIMIT 1
            ) AND (
                SELECT min(at) <= other.claimed_at
                    AND NOT bool_or(event IN ('address_changed', 'merged') AND at >= other.claimed_at)
                FROM timeline WHERE person_id = l.person_id
            )
    """,
    "dropped_without_reason": """
        SELECT person_id, NULL::uuid, channel FROM enrolments e WHERE reason IS NULL AND NOT EXISTS (
            SELECT FROM touches
            WHERE (person_id, channel) = (e.person_id, e.channel) AND next_look_at IS NOT NULL
        )
    """,
    "stuck": """
        SELECT person_id, id, channel FROM touches
        WHERE state IN ('composing', 'review', 'sending') AND next_look_at < %(now)s - interval '1 hour'
    """,
    "sent_after_opt_out": """
        SELECT DISTINCT t.person_id, t.id, t.channel FROM suppressions s JOIN touches t USING (address_hash)
        WHERE s.reason IN ('opted_out', 'complained') AND t.claimed_at >= %(since)s
            AND t.claimed_at > s.recorded_at AND t.claimed_at < coalesce(s.lifted_at, 'infinity')
    """,
    "opt_out_not_in_crm": f"""
        SELECT person_id, NULL::uuid, payload ->> 'channel' FROM crm_outbox o WHERE {OPT_OUT_OVERDUE}
        UNION
        SELECT person_id, NULL, 'email' FROM unsigned_opt_outs WHERE state = 'held' AND apply_at < %(overdue)s
        UNION
        SELECT l.person_id, NULL, s.channel FROM suppressions s
        JOIN leads l ON l.email_hash = s.address_hash OR l.phone_hash = s.address_hash
        WHERE s.reason IN ('opted_out', 'complained') AND s.lifted_at IS NULL AND s.recorded_at < %(overdue)s
            AND l.status = 'present' AND l.consent IN ('both', s.channel || '_only')
            AND NOT EXISTS (SELECT FROM crm_outbox WHERE kind = 'consent' AND person_id = l.person_id)
    """,  # noqa: S608
    "sent_while_held_out": """
        SELECT t.person_id, t.id, t.channel FROM experiments e
        JOIN touches t ON t.claimed_at >= greatest(e.started_at, %(since)s)
            AND t.claimed_at < coalesce(e.ended_at, 'infinity')
        WHERE EXISTS (
            SELECT FROM experiment_members m
            WHERE key IN ('person:' || t.person_id, 'address:' || t.address_hash) AND t.claimed_at > m.since
                AND (SELECT experiment_id = e.id AND arm = 'control' FROM experiment_units WHERE id = unit_id)
                -- A merge brings the touches of someone who may have been nurtured. Their address tells.
                AND NOT (starts_with(key, 'person:') AND EXISTS (
                    SELECT FROM timeline
                    WHERE person_id = t.person_id AND event = 'merged' AND at >= t.claimed_at OFFSET 0
                ))
            OFFSET 0
        )
    """,
    # The entry sought is among a lead's last. With NOT EXISTS, Postgres would hash the whole timeline.
    "unexplained": """
        SELECT person_id, id, channel FROM touches t
        WHERE (closed_at >= %(since)s OR closed_at IS NULL) AND (
            SELECT id FROM timeline
            WHERE person_id = t.person_id AND touch_id = t.id AND event = t.state AND reason = t.reason
            ORDER BY id DESC LIMIT 1
        ) IS NULL
    """,
    "sent_while_undecided": """
        SELECT DISTINCT t.person_id, t.id, t.channel FROM replies r JOIN touches t USING (person_id)
        WHERE t.claimed_at >= %(since)s AND t.claimed_at > r.doubted_at
            AND t.claimed_at < coalesce(r.decided_at, 'infinity')
            AND NOT EXISTS (
                SELECT FROM timeline WHERE person_id = t.person_id AND at >= t.claimed_at
                    AND (event = 'merged' OR event = 'replied' AND (detail ->> 'reply_id')::bigint = r.id)
            )
    """,
    "reply_not_honoured": """
        SELECT person_id, touch_id, channel FROM replies r
        WHERE received_at >= %(since)s AND intent IN ('stop', 'wrong_person') AND person_id IS NOT NULL
            AND r.address_hash IS NOT NULL AND NOT EXISTS (
                SELECT FROM suppressions WHERE address_hash = r.address_hash
                    AND reason = CASE r.intent WHEN 'stop' THEN 'opted_out' ELSE 'wrong_person' END
                    AND coalesce(lifted_at, 'infinity') >= r.received_at
            )
    """,
    "reply_not_in_crm": """
        SELECT person_id, r.touch_id, r.channel FROM replies r JOIN leads USING (person_id)
        WHERE received_at BETWEEN %(since)s AND %(now)s - interval '1 day' AND key IS NOT NULL
            AND intent <> 'away' AND task_id IS NULL AND status = 'present' AND NOT EXISTS (
                SELECT FROM crm_outbox
                WHERE kind = 'reply' AND (payload ->> 'reply_id')::bigint = r.id AND attempts <= 1
            )
    """,
}


def find(tx: Transaction, rule: str, *, since: datetime, now: datetime, limit: int) -> list[Row]:
    return tx.rows(
        f"SELECT * FROM ({QUERIES[rule]}) found (person_id, touch_id, channel) LIMIT %(limit)s",  # noqa: S608
        since=since,
        now=now,
        overdue=now - OPT_OUT_GRACE,
        limit=limit,
    )
