"""What followed the messages that were sent."""

from datetime import datetime, timedelta

from infinito.runtime.database import Row, Transaction


def tallies(tx: Transaction, *, since: datetime, deal_window: timedelta) -> list[Row]:
    """A row for the total, and one for each value of each `dimension`. A deal counts once in each."""
    return tx.rows(
        """
        WITH cells AS (
            SELECT cluster, channel, kind, content_id,
                count(*) FILTER (WHERE state IN ('sent', 'unknown')) AS sent,
                count(replied_at) AS replies, count(opted_out_at) AS opt_outs,
                count(*) FILTER (WHERE delivery = 'bounced') AS bounces, 0 AS opened, 0 AS won
            FROM touches
            WHERE claimed_at >= %(since)s AND (state IN ('sent', 'unknown') OR delivery = 'bounced')
            GROUP BY 1, 2, 3, 4
            UNION ALL
            SELECT t.cluster, t.channel, t.kind, t.content_id, 0, 0, 0, 0,
                (deal.event = 'deal_opened')::int, (deal.event = 'deal_won')::int
            FROM timeline deal, LATERAL (
                SELECT cluster, channel, kind, content_id, claimed_at FROM touches
                WHERE person_id = deal.person_id AND state IN ('sent', 'unknown')
                    AND delivery IS DISTINCT FROM 'bounced'
                    AND claimed_at BETWEEN deal.at - %(window)s AND deal.at
                ORDER BY deal.at - claimed_at LIMIT 1 -- not by claimed_at, whose index spans all leads
            ) t
            WHERE deal.event IN ('deal_opened', 'deal_won') AND deal.at >= %(since)s
                AND t.claimed_at >= %(since)s
        ),
        tallies AS (
            SELECT CASE 0 WHEN grouping(cluster) THEN 'cluster' WHEN grouping(channel) THEN 'channel'
                    WHEN grouping(kind) THEN 'kind' WHEN grouping(content_id) THEN 'content' ELSE 'total'
                END AS dimension,
                coalesce(cluster::text, channel, kind, content_id::text) AS key, content_id,
                coalesce(sum(sent), 0) AS sent, coalesce(sum(replies), 0) AS replies,
                coalesce(sum(opt_outs), 0) AS opt_outs, coalesce(sum(bounces), 0) AS bounces,
                coalesce(sum(opened), 0) AS deals_opened, coalesce(sum(won), 0) AS deals_won
            FROM cells GROUP BY GROUPING SETS ((), cluster, channel, kind, content_id)
        )
        SELECT tallies.*, contents.title FROM tallies LEFT JOIN contents ON contents.id = content_id
        ORDER BY CASE dimension WHEN 'content' THEN sent END DESC, key
        """,
        since=since,
        window=deal_window,
    )
