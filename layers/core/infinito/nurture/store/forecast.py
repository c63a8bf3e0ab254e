"""The live base, grouped by all that a forecast's rules can tell apart."""

from datetime import date, datetime

from infinito.runtime.database import Row, Transaction
from infinito.sending.channels import Channel


def groups(tx: Transaction, channel: Channel, *, active_since: list[date]) -> list[Row]:
    """Return leads who are alike, and on the same side of each of the dates in `active_since`."""
    return tx.rows(
        """
        SELECT l.junk, l.consent, least(l.won_deals, 2) AS won_deals, least(l.open_deals, 1) AS open_deals,
            least(l.lost_deals, 1) AS lost_deals,
            CASE e.channel WHEN 'email' THEN l.email_frequency WHEN 'whatsapp' THEN l.whatsapp_frequency END
                AS frequency,
            e.reason, e.last_kind, e.last_turn_on, l.held_until, t.due_date,
            t.state = 'sending' AS sending,
            max(coalesce(l.last_activity_on, l.added_on)) AS last_activity_on,
            array_agg(l.person_id ORDER BY l.person_id) AS leads
        FROM enrolments e JOIN leads l USING (person_id)
        LEFT JOIN touches t
            ON (t.person_id, t.channel) = (e.person_id, e.channel) AND t.next_look_at IS NOT NULL
        WHERE e.channel = %(channel)s AND l.status = 'present'
        GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12,
            width_bucket(coalesce(l.last_activity_on, l.added_on), %(active_since)s::date[])
        ORDER BY min(l.person_id)
        """,
        channel=channel,
        active_since=sorted(active_since),
    )


def model_usd_by_kind(tx: Transaction, since: datetime) -> dict[str, float]:
    """Return what a message that the model worked on has cost, on average."""
    return tx.pairs(
        "SELECT kind, avg(cost_usd) FROM touches WHERE claimed_at >= %(since)s AND cost_usd > 0 GROUP BY 1",
        since=since,
    )
