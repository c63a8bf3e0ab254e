"""A lead's stored history as a whole: united by a merge, erased on request, pruned with age."""

from datetime import datetime

from infinito.runtime.database import Row, Transaction


def unite(tx: Transaction, removed_id: int, survivor_id: int) -> None:
    """Move what is finished. A touch that is being sent stays with the removed lead until it closes."""
    tx.run(
        """
        UPDATE touches SET person_id = %(survivor)s WHERE person_id = %(removed)s AND next_look_at IS NULL;
        UPDATE timeline SET person_id = %(survivor)s
        WHERE person_id = %(removed)s AND event = 'frequency_chosen';
        UPDATE timeline SET person_id = %(survivor)s WHERE person_id = %(removed)s AND touch_id IN (
            SELECT id FROM touches WHERE person_id = %(survivor)s
        );
        UPDATE replies SET person_id = %(survivor)s WHERE person_id = %(removed)s;
        UPDATE unsigned_opt_outs SET person_id = %(survivor)s WHERE person_id = %(removed)s;
        UPDATE reply_tasks SET person_id = %(survivor)s WHERE person_id = %(removed)s;
        DELETE FROM crm_outbox  -- it would lift the survivor's own restriction
        WHERE person_id = %(removed)s AND kind = 'consent' AND (payload -> 'allow')::boolean;
        UPDATE crm_outbox SET person_id = %(survivor)s WHERE person_id = %(removed)s AND kind <> 'activity';
        INSERT INTO content_uses AS ours SELECT %(survivor)s, content_id, touch_id FROM content_uses
        WHERE person_id = %(removed)s
        ON CONFLICT (person_id, content_id) DO UPDATE SET touch_id = excluded.touch_id
        WHERE EXISTS (  -- a draft loses its reservation, and so is written again
            SELECT FROM touches WHERE id = ours.touch_id AND state IN ('review', 'ready')
        );
        UPDATE deals SET person_id = %(survivor)s WHERE person_id = %(removed)s;
        UPDATE leads SET merged_into = %(survivor)s WHERE merged_into = %(removed)s
        """,
        removed=removed_id,
        survivor=survivor_id,
    )


def merged_into(tx: Transaction, person_id: int) -> list[int]:
    return tx.column(
        "SELECT person_id FROM leads WHERE merged_into = %(id)s ORDER BY person_id", id=person_id
    )


def contents_had(tx: Transaction, person_id: int) -> list[Row]:
    return tx.rows(
        """
        SELECT id, title, url FROM content_uses JOIN contents ON id = content_id
        WHERE person_id = %(id)s ORDER BY id
        """,
        id=person_id,
    )


def erase(tx: Transaction, person_id: int) -> None:
    """Delete everything but the lead's own row, and an opt-out that is still on its way to the CRM.

    Unmatched replies go too if they are from an earlier or an erased address that no lead has now.
    """
    tx.run(
        """
        DELETE FROM replies r WHERE person_id IS NULL AND sender_hash IN (
            SELECT address_hash FROM touches WHERE person_id = %(id)s
            UNION SELECT address_hash FROM replies WHERE person_id = %(id)s
            UNION SELECT address_hash FROM suppressions WHERE reason = 'erased' AND lifted_at IS NULL
        ) AND NOT EXISTS (
            SELECT FROM leads
            WHERE status = 'present' AND (email_hash = r.sender_hash OR phone_hash = r.sender_hash)
        );
        DELETE FROM crm_outbox WHERE person_id = %(id)s AND kind IN ('activity', 'reply');
        DELETE FROM touches WHERE person_id = %(id)s;
        DELETE FROM unsigned_opt_outs WHERE person_id = %(id)s AND state <> 'held';
        UPDATE unsigned_opt_outs SET caller = '' WHERE person_id = %(id)s;
        DELETE FROM timeline WHERE person_id = %(id)s;
        DELETE FROM replies WHERE person_id = %(id)s OR person_id IS NULL AND sender_hash IN (
            SELECT unnest(ARRAY[email_hash, phone_hash]) FROM leads WHERE person_id = %(id)s
        );
        DELETE FROM reply_tasks WHERE person_id = %(id)s;
        DELETE FROM content_uses WHERE person_id = %(id)s;
        DELETE FROM enrolments WHERE person_id = %(id)s;
        DELETE FROM planned_moves WHERE person_id = %(id)s;
        DELETE FROM newcomers WHERE person_id = %(id)s;
        DELETE FROM last_activities WHERE person_id = %(id)s
        """,
        id=person_id,
    )


def prune_texts(tx: Transaction, before: datetime, *, limit: int) -> int:
    return tx.run(
        """
        UPDATE touches SET subject = NULL, body = NULL, link = NULL, activity_note = NULL WHERE id IN (
            SELECT id FROM touches
            WHERE closed_at < %(before)s AND (body IS NOT NULL OR activity_note IS NOT NULL)
            LIMIT %(limit)s FOR NO KEY UPDATE SKIP LOCKED
        )
        """,
        before=before,
        limit=limit,
    )


def prune_the_rest(tx: Transaction, before: datetime, now: datetime) -> None:
    tx.run(
        """
        DELETE FROM replies WHERE received_at < %(before)s AND person_id IS NULL AND NOT needs_decision;
        UPDATE replies SET text = NULL, sender = NULL WHERE received_at < %(before)s AND text IS NOT NULL;
        DELETE FROM provider_events WHERE received_at < %(before)s;
        DELETE FROM unsigned_opt_outs WHERE received_at < %(now)s - interval '30 days' AND state <> 'held';
        DELETE FROM jobs WHERE finished_at < %(before)s;
        DELETE FROM rate_limits WHERE minute < %(now)s - interval '1 hour'
        """,
        before=before,
        now=now,
    )
