"""What imports from an earlier system read and write."""

from collections.abc import Sequence
from datetime import date

from infinito.runtime.database import Transaction

IMPORT_SOURCE = "import"
NO_ACTIVITY = 0  # in `last_activities`, for a contact that only an import knows of


def was_imported_and_lifted(tx: Transaction, address_hash: str) -> bool:
    return tx.exists(
        """
        SELECT FROM suppressions
        WHERE address_hash = %(hash)s AND source = %(source)s AND lifted_at IS NOT NULL
        """,
        hash=address_hash,
        source=IMPORT_SOURCE,
    )


def last_contact(tx: Transaction, person_id: int, channel: str) -> date | None:
    day: date | None = tx.value(
        """
        SELECT greatest(
            (SELECT done_on FROM last_activities WHERE person_id = %(id)s AND type = %(channel)s),
            (SELECT last_turn_on FROM enrolments WHERE person_id = %(id)s AND channel = %(channel)s)
        )
        """,
        id=person_id,
        channel=channel,
    )
    return day


def activities_being_closed(tx: Transaction, activity_ids: Sequence[int]) -> set[int]:
    ids = tx.column(
        """
        SELECT (payload ->> 'activity_id')::bigint FROM crm_outbox
        WHERE kind = 'stray' AND (payload ->> 'activity_id')::bigint = ANY(%(ids)s::bigint[])
        """,
        ids=list(activity_ids),
    )
    return set(ids)


def existing_contents(tx: Transaction, content_ids: Sequence[int]) -> set[int]:
    return set(tx.column("SELECT id FROM contents WHERE id = ANY(%(ids)s::bigint[])", ids=list(content_ids)))


def record_uses(tx: Transaction, person_id: int, content_ids: Sequence[int]) -> int:
    """Record that a lead has had these items, even one that a draft reserves. Return how many are new."""
    return tx.run(
        """
        INSERT INTO content_uses AS stored
        SELECT DISTINCT %(id)s::bigint, unnest(%(contents)s::bigint[]), NULL::uuid
        ON CONFLICT (person_id, content_id) DO UPDATE SET touch_id = NULL
        WHERE EXISTS (SELECT FROM touches WHERE id = stored.touch_id AND next_look_at IS NOT NULL)
        """,
        id=person_id,
        contents=list(content_ids),
    )
