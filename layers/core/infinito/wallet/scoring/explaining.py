"""Why a lead has its score, and what other rules would do. Nothing here writes."""

from uuid import UUID

from infinito.runtime.database import Row, Transaction
from infinito.wallet.rules.scores import running_scores
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.common import Paging
from infinito.wallet.shapes.scores import DryRun, DryRunResult, Ledger
from infinito.wallet.store import contents, leads, scores, tenants


def ledger_entries(tx: Transaction, tenant_id: UUID, identity_ref: str) -> list[Row]:
    """Return every entry with its effect on the score, newest first."""
    rows = scores.ledger(tx, tenant_id, identity_ref)
    score = running_scores(row["points"] for row in rows)
    entries = [
        {**row, "number": number, "score": score[number], "change": score[number] - score[number - 1]}
        for number, row in enumerate(rows, start=1)
    ]
    return entries[::-1]


def ledger(wallet: Wallet, tenant_id: UUID, identity_ref: str, paging: Paging) -> Ledger:
    with wallet.transaction() as tx:
        lead = leads.get(tx, tenant_id, identity_ref)
        entries = ledger_entries(tx, tenant_id, identity_ref)
    before = paging.parameters()["before"]
    rest = [entry for entry in entries if entry["number"] < before]
    return Ledger.of(rest, paging, score=lead["score"], ledger_score=entries[0]["score"] if entries else 0)


def dry_run(wallet: Wallet, tenant_id: UUID, proposal: DryRun) -> DryRunResult:
    with wallet.transaction() as tx:
        threshold = proposal.qualification_threshold or tenants.get(tx, tenant_id)["qualification_threshold"]
        most_gained = sum(
            max(0, points - contents.get(tx, tenant_id, content_id)["points"])
            for content_id, points in proposal.points.items()
        )
        count, rows = scores.would_qualify(
            tx, tenant_id, proposal, threshold=threshold, most_gained=most_gained
        )
    return DryRunResult.of(rows, proposal, would_qualify=count)
