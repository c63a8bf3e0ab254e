"""Finds the leads who are worth a call."""

from datetime import date, datetime

from infinito.runtime.database import Row, Transaction


def due(tx: Transaction, *, today: date, since: datetime, clicked_since: datetime, zone: str) -> list[Row]:
    """Return each lead once, with the best reason, leaving out anyone who asked, or may have asked, to stop.

    A lead's latest telling reply decides: an interest that was since withdrawn or put off is no reason.
    """
    return tx.rows(
        """
        WITH answers AS (
            SELECT person_id, intent, held_until, task_id, text, received_at FROM replies r
            WHERE intent IN ('interested', 'later') AND person_id IS NOT NULL
                AND (received_at >= %(since)s OR held_until >= %(since)s::date)
                AND NOT EXISTS (
                    SELECT FROM replies
                    WHERE person_id = r.person_id AND id > r.id AND intent NOT IN ('other', 'away')
                )
        ), reasons AS (
            SELECT person_id, intent AS why, text AS said, NULL::bigint AS clicks,
                CASE intent WHEN 'later' THEN held_until END AS asked_for, received_at AS at
            FROM answers a
            WHERE CASE intent WHEN 'interested' THEN received_at >= %(since)s
                    WHEN 'later' THEN held_until <= %(today)s END
                AND NOT EXISTS (SELECT FROM reply_tasks WHERE id = a.task_id AND state = 'done')
            UNION ALL
            SELECT person_id, 'clicking', NULL, count(*), NULL, max(at) FROM (
                SELECT touch_id, max(at) AS at FROM clicks WHERE at >= %(since)s AND verdict = 'person'
                GROUP BY touch_id, date_trunc('day', at, %(zone)s)
            ) clicked JOIN touches t ON t.id = touch_id
            GROUP BY person_id HAVING count(*) > 1 AND max(at) >= %(clicked_since)s
        )
        SELECT DISTINCT ON (person_id) r.*, l.name, l.organization, l.phone, l.email, l.owner_id,
            l.won_deals > 0 AS is_customer, o.name AS owner
        FROM reasons r JOIN leads l USING (person_id) LEFT JOIN owners o ON o.id = l.owner_id
        WHERE l.status = 'present' AND NOT l.junk AND l.consent NOT IN ('none', 'unknown')
            AND NOT EXISTS (
                SELECT FROM suppressions WHERE address_hash = ANY(
                    ARRAY[l.email_hash, l.phone_hash]
                    || ARRAY(SELECT address_hash FROM touches WHERE person_id = l.person_id)
                ) AND lifted_at IS NULL AND reason IN ('opted_out', 'opt_out_held', 'complained', 'erased')
            )
            AND NOT EXISTS (SELECT FROM unsigned_opt_outs WHERE person_id = l.person_id AND state = 'held')
            AND NOT EXISTS (
                SELECT FROM leads
                WHERE (email_hash = l.email_hash OR phone_hash = l.phone_hash)
                    AND status = 'present' AND consent = 'none'
            )
            AND NOT EXISTS (
                SELECT FROM replies
                WHERE needs_decision AND held_addresses && ARRAY[l.email_hash, l.phone_hash]
            )
            AND NOT EXISTS (
                SELECT FROM crm_outbox
                WHERE kind = 'consent' AND person_id = l.person_id AND NOT (payload -> 'allow')::boolean
            )
            AND NOT EXISTS (
                SELECT FROM replies WHERE person_id = l.person_id AND (
                    needs_decision OR intent = 'stop' AND received_at >= r.at
                    OR why = 'clicking' AND received_at >= %(since)s AND intent IN (
                        'stop', 'wrong_person', 'not_interested', 'later'
                    )
                )
            )
            AND (why <> 'clicking' OR NOT EXISTS (
                SELECT FROM last_activities WHERE person_id = l.person_id AND type = 'other'
                    AND done_on >= (r.at AT TIME ZONE %(zone)s)::date
            ))
        ORDER BY person_id, why = 'clicking'
        """,
        today=today,
        since=since,
        clicked_since=clicked_since,
        zone=zone,
    )
