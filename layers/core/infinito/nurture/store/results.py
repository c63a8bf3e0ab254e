"""What followed the messages that were sent: replies, clicks, opt-outs, bounces and deals."""

from datetime import datetime
from typing import Literal

from infinito.nurture.rules.attribution import DEAL_WINDOW
from infinito.runtime.database import Row, Transaction

DealEvent = Literal["opened", "won"]

# Of a reply, and of the touch `t`. The lists of people behind these figures use them too.
IS_AN_ANSWER = "nature = 'human' AND intent IS DISTINCT FROM 'wrong_person'"
OPT_OUT_STANDS = """t.opted_out_at IS NOT NULL AND EXISTS (
    SELECT FROM suppressions WHERE address_hash = t.address_hash AND lifted_at IS NULL
        AND reason IN ('opted_out', 'complained') AND recorded_at <= t.opted_out_at
)"""
# Each deal's opening and its win, with the message that it is put down to.
_ATTRIBUTED = """
    SELECT d.*, t.* FROM (
        SELECT id AS deal_id, 'opened' AS event, added_at AS at, person_id, value, currency FROM deals
        WHERE added_at BETWEEN %(since)s AND %(until)s + %(window)s AND status <> 'deleted'
        UNION ALL
        SELECT id, 'won', won_at, person_id, value, currency FROM deals
        WHERE won_at BETWEEN %(since)s AND %(until)s + %(window)s
    ) d, LATERAL (
        SELECT cluster, channel, kind, writer, content_id, claimed_at FROM touches
        WHERE person_id = d.person_id AND state IN ('sent', 'unknown') AND delivery IS DISTINCT FROM 'bounced'
            AND claimed_at BETWEEN d.at - %(window)s AND d.at
        ORDER BY d.at - claimed_at LIMIT 1 -- not by claimed_at, whose index spans all leads
    ) t
    WHERE t.claimed_at >= %(since)s AND t.claimed_at < %(until)s
"""
# Every message is in three cells. The small dimensions share one, which halves the cost of grouping.
_CELL = """
    CASE 0 WHEN grouping(content_id) THEN 'content' WHEN grouping(owner_id) THEN 'owner' ELSE 'others' END
        AS split_by,
    content_id AS content, owner_id AS owner, cluster, channel, kind, writer
"""
_CELLS = "GROUPING SETS (content_id, owner_id, (cluster, channel, kind, writer))"


def message_cells(tx: Transaction, since: datetime, until: datetime) -> list[Row]:
    """Count the messages of a period, and those among them that were answered, clicked or refused."""
    return tx.rows(
        f"""
        SELECT {_CELL},
            count(*) FILTER (WHERE state <> 'failed') AS sent,
            count(*) FILTER (WHERE state <> 'failed' AND channel = 'email') AS emails,
            sum(cost_usd) AS model_usd,
            count(answered.touch_id) AS replies, count(*) FILTER (WHERE answered.is_interested) AS interested,
            count(clicked.touch_id) AS clicks, count(*) FILTER (WHERE delivery = 'bounced') AS bounces,
            count(*) FILTER (WHERE {OPT_OUT_STANDS}) AS opt_outs
        FROM touches t JOIN (SELECT person_id, owner_id FROM leads) l USING (person_id)
        LEFT JOIN (
            SELECT touch_id, bool_or(intent = 'interested') AS is_interested FROM replies
            WHERE received_at >= %(since)s AND {IS_AN_ANSWER}
            GROUP BY touch_id
        ) answered ON answered.touch_id = t.id
        LEFT JOIN (
            SELECT DISTINCT touch_id FROM clicks WHERE at >= %(since)s AND verdict = 'person'
        ) clicked ON clicked.touch_id = t.id
        WHERE claimed_at >= %(since)s AND claimed_at < %(until)s
            AND (state IN ('sent', 'unknown') OR delivery = 'bounced')
        GROUP BY {_CELLS}
        """,  # noqa: S608
        since=since,
        until=until,
    )


def deal_cells(tx: Transaction, since: datetime, until: datetime) -> list[Row]:
    """Count the deals that are put down to the messages of a period, and sum the won by currency."""
    return tx.rows(
        f"""
        SELECT {_CELL}, currency,
            count(*) FILTER (WHERE event = 'opened') AS deals_opened,
            count(*) FILTER (WHERE event = 'won') AS deals_won,
            count(*) FILTER (WHERE event = 'won' AND value IS NULL) AS deals_without_value,
            sum(value) FILTER (WHERE event = 'won') AS amount
        FROM ({_ATTRIBUTED}) deal JOIN (SELECT person_id, owner_id FROM leads) l USING (person_id)
        GROUP BY currency, {_CELLS}
        """,  # noqa: S608
        since=since,
        until=until,
        window=DEAL_WINDOW,
    )


def deals_behind(
    tx: Transaction,
    since: datetime,
    until: datetime,
    event: DealEvent,
    *,
    dimension: str | None,
    key: str | None,
    limit: int,
    offset: int,
) -> list[Row]:
    """Return the deals behind one figure, the latest first."""
    return tx.rows(
        f"""
        SELECT deals.id, deals.title, deals.status, deals.value, deals.currency, found.*,
            contents.title AS content, owners.name AS owner
        FROM (
            SELECT deal_id, at, person_id, name, organization, owner_id, channel, content_id,
                claimed_at AS message_at
            FROM ({_ATTRIBUTED}) deal JOIN leads USING (person_id)
            WHERE event = %(event)s AND %(key)s::text IS NOT DISTINCT FROM CASE %(dimension)s::text
                WHEN 'content' THEN content_id::text WHEN 'owner' THEN owner_id::text
                WHEN 'cluster' THEN deal.cluster::text WHEN 'channel' THEN channel WHEN 'kind' THEN kind
                WHEN 'writer' THEN writer END
            ORDER BY at DESC, deal_id DESC LIMIT %(limit)s OFFSET %(offset)s
        ) found JOIN deals ON deals.id = deal_id
        LEFT JOIN contents ON contents.id = content_id LEFT JOIN owners ON owners.id = owner_id
        ORDER BY at DESC, deal_id DESC
        """,  # noqa: S608
        since=since,
        until=until,
        window=DEAL_WINDOW,
        event=event,
        dimension=dimension,
        key=key,
        limit=limit,
        offset=offset,
    )


def replies_by_intent(tx: Transaction, since: datetime) -> dict[str, int]:
    return tx.pairs(
        """
        SELECT coalesce(intent, 'other') AS intent, count(*) FROM replies
        WHERE received_at >= %(since)s AND person_id IS NOT NULL GROUP BY 1 ORDER BY 2 DESC, 1
        """,
        since=since,
    )


def names(tx: Transaction) -> dict[tuple[str, str], str]:
    """Return the contents' titles and the owners' names, by dimension and key."""
    rows = tx.rows(
        """
        SELECT 'content' AS dimension, id::text AS key, title AS name FROM contents
        UNION ALL SELECT 'owner', id::text, name FROM owners
        """
    )
    return {(row["dimension"], row["key"]): row["name"] for row in rows}
