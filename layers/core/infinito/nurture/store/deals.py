"""Our copy of Pipedrive's deals."""

from collections.abc import Sequence
from datetime import datetime

from infinito.runtime.database import Row, Transaction
from infinito.runtime.rows import packed

# Whose win deal `d` is. It stays with whoever won it through a merge or an erasure, and follows a correction.
BUYER = """
    CASE WHEN d.person_id <> d.buyer_id AND NOT EXISTS (
        SELECT FROM leads winner WHERE winner.person_id = d.buyer_id AND winner.merged_into IN (
            d.person_id, (SELECT merged_into FROM leads WHERE person_id = d.person_id)
        )
    ) THEN d.person_id ELSE d.buyer_id END
"""


def save_many(tx: Transaction, deals: Sequence[Row]) -> list[Row]:
    """Store deals, unless a later version is here. Return those that changed, each as it was and as it is."""
    return tx.rows(
        """
        WITH seen AS (
            SELECT DISTINCT ON (id) d.*, coalesce(l.status = 'erased', false) AS is_erased
            FROM json_populate_recordset(NULL::deals, %(rows)s) d LEFT JOIN leads l USING (person_id)
            ORDER BY id, updated_at DESC
        ), earlier AS (
            SELECT * FROM deals WHERE id = ANY(ARRAY(SELECT id FROM seen))
        ), saved AS (
            INSERT INTO deals AS stored (
                id, title, status, value, currency, org_id, added_at, won_at, won_on, updated_at,
                person_id, buyer_id
            )
            SELECT id, CASE WHEN is_erased THEN '' ELSE title END, status, value, currency, org_id, added_at,
                won_at, won_on, updated_at, CASE WHEN NOT is_erased THEN person_id END,
                CASE WHEN status = 'won' AND NOT is_erased THEN person_id END
            FROM seen ORDER BY id
            ON CONFLICT (id) DO UPDATE SET
                title = excluded.title, status = excluded.status, value = excluded.value,
                currency = excluded.currency, org_id = excluded.org_id, added_at = excluded.added_at,
                won_at = excluded.won_at, won_on = excluded.won_on, updated_at = excluded.updated_at,
                person_id = excluded.person_id,
                buyer_id = CASE excluded.status
                    WHEN 'won' THEN coalesce(stored.buyer_id, excluded.buyer_id) END
            WHERE excluded.updated_at >= stored.updated_at
            RETURNING *
        ), changed AS (
            SELECT s.id FROM saved s LEFT JOIN earlier e USING (id)
            WHERE (s.status, s.value, s.currency, s.person_id, s.added_at, s.won_at)
                IS DISTINCT FROM (e.status, e.value, e.currency, e.person_id, e.added_at, e.won_at)
        )
        SELECT person_id, added_at, won_at FROM earlier JOIN changed USING (id)
        UNION ALL
        SELECT person_id, added_at, won_at FROM saved JOIN changed USING (id)
        """,
        rows=packed(deals),
    )


def mark_deleted(tx: Transaction, deal_ids: Sequence[int]) -> list[Row]:
    """Stop counting deals that Pipedrive no longer has, and return them as they were."""
    return tx.rows(
        """
        UPDATE deals d SET status = 'deleted', title = '', won_at = NULL, won_on = NULL, buyer_id = NULL
        FROM deals earlier WHERE earlier.id = d.id AND d.id = ANY(%(ids)s::bigint[]) AND d.status <> 'deleted'
        RETURNING earlier.person_id, earlier.added_at, earlier.won_at
        """,
        ids=list(deal_ids),
    )


def of_lead(tx: Transaction, person_id: int) -> list[Row]:
    return tx.rows(
        """
        SELECT id, title, status, value::float8, currency, added_at, won_at FROM deals
        WHERE person_id = %(id)s AND status <> 'deleted' ORDER BY id
        """,
        id=person_id,
    )


def erase(tx: Transaction, person_id: int) -> None:
    """Take the person and the title off their deals. An experiment's win stays with its unit."""
    tx.run(
        f"""
        UPDATE deals d SET person_id = NULL, title = '', buyer_id = (
            SELECT buyer.id FROM (SELECT {BUYER}) buyer (id)
            JOIN experiment_members ON key = 'person:' || buyer.id LIMIT 1
        ) WHERE person_id = %(id)s
        """,  # noqa: S608
        id=person_id,
    )


def prune(tx: Transaction, before: datetime) -> None:
    tx.run("DELETE FROM deals WHERE status = 'deleted' AND updated_at < %(before)s", before=before)
