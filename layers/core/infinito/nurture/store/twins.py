"""People who share an address with a lead, and so share its holds and blocks."""

from collections.abc import Sequence
from datetime import date

from infinito.runtime.database import Row, Transaction


def of_leads(tx: Transaction, person_ids: Sequence[int], today: date) -> list[Row]:
    """Return each twin of each lead, with the lead as `twin_of`. Those on hold come first."""
    return tx.rows(
        """
        SELECT l.person_id AS twin_of, twin.person_id, twin.name,
            CASE WHEN twin.held_until > %(today)s THEN twin.held_until END AS held_until,
            array_remove(ARRAY[
                CASE WHEN twin.email_hash = l.email_hash THEN 'email' END,
                CASE WHEN twin.phone_hash = l.phone_hash THEN 'whatsapp' END
            ], NULL) AS channels
        FROM leads l JOIN leads twin ON twin.email_hash = l.email_hash OR twin.phone_hash = l.phone_hash
        WHERE l.person_id = ANY(%(ids)s::bigint[]) AND twin.person_id <> l.person_id
            AND (twin.status = 'present' OR twin.held_until > %(today)s)  -- a hold outlasts its record
        ORDER BY held_until DESC NULLS LAST, twin.name, twin.person_id
        """,
        ids=list(person_ids),
        today=today,
    )
