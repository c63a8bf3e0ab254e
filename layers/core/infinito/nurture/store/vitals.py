"""The counts behind the status and the alarms. `lead_lists` finds their people by the same conditions."""
# ruff: noqa: S608 - only constants are put into the statements

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from infinito.nurture.rules.health import Flow
from infinito.nurture.store import newcomers
from infinito.nurture.store.contents import SENDABLE_TODAY, WITH_DETAILS
from infinito.nurture.store.job_list import CANCELLED
from infinito.runtime.database import Row, Transaction
from infinito.runtime.rows import from_row
from infinito.sending.channels import Channel

OPT_OUT_GRACE = timedelta(minutes=15)

# Conditions on a touch `t`, with the fields of `Moment` as their parameters.
IN_PILOT = (
    "(%(pilot)s IS NULL OR t.person_id IN (SELECT person_id FROM leads WHERE pilot_filter_id = %(pilot)s))"
)
# Only a draft in review waits over 15 days between looks, and the bound lets an index serve.
DUE = f"""
    (t.next_look_at < %(midnight)s + interval '15 days' OR t.state = 'review') AND t.due_date <= %(today)s
    AND t.state <> 'sending' AND NOT (t.reason = 'held' AND t.next_look_at >= %(midnight)s) AND {IN_PILOT}
"""
LATE = "t.due_date <= %(late_since)s"
PUT_OFF = "t.deferrals >= 3 AND t.reason IN ('provider_busy', 'crm_unavailable', 'model_unavailable')"
SENT = "t.state IN ('sent', 'unknown')"
# And on a row `o` of the outbox.
OPT_OUT_OVERDUE = f"""
    o.kind = 'consent' AND o.created_at < %(now)s - interval '{OPT_OUT_GRACE}'
    AND NOT (o.payload -> 'allow')::boolean
"""
FAILING = "o.attempts >= 3"


@dataclass(frozen=True)
class Moment:
    now: datetime
    today: date
    midnight: datetime  # at the end of today
    late_since: date
    pilot: int | None


def flows(tx: Transaction, moment: Moment, judged_day: date, opening: datetime) -> dict[Channel, Flow]:
    """Count each channel's touches. `opening` is that of `judged_day`."""
    is_today = judged_day == moment.today
    rows = tx.rows(
        f"""
        SELECT channel, sent.*, due.*
        FROM unnest(%(channels)s::text[]) c (channel), LATERAL (
            SELECT count(*) FILTER (WHERE t.claimed_on = %(today)s AND {SENT}) AS sent,
                count(*) > 0 AS sent_since
            FROM touches t WHERE t.channel = c.channel AND t.claimed_at >= %(opening)s - interval '1 day'
                AND t.claimed_on >= %(judged_day)s AND ({SENT} OR t.state = 'sending')
        ) sent, LATERAL (
            SELECT count(*) AS due, count(*) FILTER (WHERE {LATE}) AS late,
                count(*) FILTER (WHERE {PUT_OFF}) AS put_off,
                count(*) FILTER (
                    WHERE t.due_date <= %(judged_day)s AND t.created_at < %(ripe_before)s
                        AND t.state <> 'review'
                        AND t.reason NOT IN ('moved_by_hand', 'approved', 'already_sent_today')
                        AND (%(judged_day)s = %(today)s
                            OR t.reason NOT IN ('paused_by_operator', 'shadow_mode'))
                ) AS ripe
            FROM touches t WHERE t.channel = c.channel AND {DUE}
        ) due
        """,
        channels=[channel.value for channel in Channel],
        judged_day=judged_day,
        opening=opening,
        ripe_before=moment.now - timedelta(hours=1) if is_today else opening + timedelta(hours=3),
        **vars(moment),
    )
    return {Channel(row["channel"]): from_row(Flow, row) for row in rows}


# Of the failed job `j`: nobody cancelled it, and it has not been started again.
_LEFT_HALF_WAY = """error <> %(cancelled)s AND NOT params @> '{"dry_run": true}' AND NOT EXISTS (
    SELECT FROM jobs
    WHERE kind = j.kind AND created_at >= j.finished_at AND id <> j.id AND NOT params @> '{"dry_run": true}'
)"""


def figures(tx: Transaction, moment: Moment) -> Row:
    """Return the counts of `Vitals` that belong to no channel."""
    return tx.one(
        f"""
        SELECT (SELECT count(*) FROM crm_outbox o WHERE {OPT_OUT_OVERDUE}) AS opt_outs_not_in_crm,
            (SELECT count(*) FROM unsigned_opt_outs WHERE state = 'held' AND undo_by IS NULL)
                AS opt_outs_held,
            (
                SELECT count(*) FROM crm_outbox JOIN leads USING (person_id)
                WHERE kind = 'consent' AND payload ->> 'suppress_as' IS NOT NULL AND status = 'unread'
            ) AS opt_outs_unread,
            (SELECT count(*) FROM senders WHERE NOT retired AND pause_reason <> 'paused_by_operator')
                AS stopped_senders,
            ({newcomers.COUNT_MISSING}) AS newcomers_missing,
            (SELECT count(*) FROM touches WHERE state = 'review') AS drafts_in_review,
            (SELECT count(*) FROM touches WHERE state = 'unknown') AS unknown_touches,
            (SELECT count(*) FROM touches
                WHERE closed_at > %(now)s - interval '7 days' AND reason = 'wording_exhausted'
            ) AS wordless_touches,
            (
                SELECT count(*) FROM jobs j
                WHERE state = 'failed' AND finished_at > %(now)s - interval '7 days' AND {_LEFT_HALF_WAY}
            ) AS failed_jobs,
            (SELECT count(*) FROM {WITH_DETAILS} WHERE {SENDABLE_TODAY}) AS active_content,
            (SELECT count(*) FROM crm_outbox) AS crm_writes_pending,
            (SELECT count(*) FROM crm_outbox o WHERE {FAILING}) AS crm_writes_failing,
            (SELECT error FROM crm_outbox o WHERE {FAILING} ORDER BY priority, id LIMIT 1) AS crm_write_error
        """,
        cancelled=CANCELLED,
        **vars(moment),
    )
