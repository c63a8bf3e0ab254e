"""The base by its consent."""

from infinito.nurture.rules.consent import Consent
from infinito.runtime.database import Transaction


def count_leads(tx: Transaction) -> dict[Consent, int]:
    rows = tx.rows("SELECT consent, count(*) FROM leads WHERE status = 'present' GROUP BY consent")
    return {Consent(row["consent"]): row["count"] for row in rows}
