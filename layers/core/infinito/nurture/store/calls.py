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
            SELECT DISTINCT ON (person_id) person_id, intent, held_until, task_id, text, received_at
            FROM replies WHERE intent NOT IN ('other', 'away') AND person_id IS NOT NULL
                AND (received_at >= %(since)s OR held_until >= %(since)s::date)
            ORDER BY person_id, id DESC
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
            ) visits JOIN touches t ON t.id = touch_id
            GROUP BY person_id HAVING count(*) > 1 AND max(at) >= %(clicked_since)s
        )
        SELECT DISTINCT ON (person_id) r.*, l.name, l.organization, l.phone, l.email, l.owner_id,
            l.won_deals > 0 AS is_customer, o.name AS owner
        FROM reasons r JOIN leads l USING (person_id) LEFT JOIN owners o ON o.id = l.owner_id
        WHERE l.status = 'present' AND NOT l.junk AND l.consent NOT IN ('none', 'unknown')
            AND NOT EXISTS (
                SELECT FROM suppressions WHERE address_hash IN (l.email_hash, l.phone_hash)
                    AND lifted_at IS NULL AND reason IN ('opted_out', 'complained', 'erased')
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
