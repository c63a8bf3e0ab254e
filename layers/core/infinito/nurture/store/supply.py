"""The pool as the forecast needs it: the items for anyone on any day, and those with dates or an audience."""

from datetime import date

from infinito.nurture.rules.limited_items import LimitedItem, LimitedItems
from infinito.nurture.store.contents import SENDABLE_TODAY, WITH_DETAILS
from infinito.runtime.database import Transaction

_UNLIMITED = (
    f"SELECT id FROM {WITH_DETAILS} WHERE {SENDABLE_TODAY} AND send_until IS NULL AND clusters = '{{}}'"  # noqa: S608
)
# An item that an unsent draft holds is still to come.
_GONE = """content_uses WHERE (touch_id IN (
    SELECT id FROM touches WHERE next_look_at IS NOT NULL AND state <> 'sending' AND content_id IS NOT NULL
)) IS NOT TRUE"""


def count_unlimited(tx: Transaction, today: date) -> int:
    return len(tx.column(_UNLIMITED, today=today))


def unlimited_used(tx: Transaction, today: date) -> dict[int, int]:
    """Return, by lead, how many of those they have had."""
    return tx.pairs(
        f"SELECT person_id, count(*) FROM {_GONE} AND content_id IN ({_UNLIMITED}) GROUP BY person_id",  # noqa: S608
        today=today,
    )


def limited(tx: Transaction, today: date) -> LimitedItems:
    """Return the other active items whose last day has not passed."""
    items = tx.records(
        LimitedItem,
        f"""
        SELECT send_from, send_until, clusters,
            ARRAY(SELECT person_id FROM {_GONE} AND content_id = contents.id) AS had_by
        FROM {WITH_DETAILS}
        WHERE status = 'active' AND coalesce(send_until, 'infinity') >= %(today)s AND id NOT IN ({_UNLIMITED})
        """,  # noqa: S608
        today=today,
    )
    has_audience = any(item.clusters for item in items)
    leads = tx.pairs("SELECT person_id, cluster FROM leads WHERE cluster IS NOT NULL") if has_audience else {}
    return LimitedItems(items, leads)
