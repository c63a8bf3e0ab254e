"""Comparing cached scores with their ledgers, on request and once a day. It reports, and mends nothing."""

from datetime import timedelta
from uuid import UUID

from infinito.runtime.database import Transaction
from infinito.runtime.logs import log
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.scores import Audit, AuditRange, Breach
from infinito.wallet.store import agenda, leads, scores, tenants
from infinito.wallet.sweeps import Slice, Sweep

AUDIT_EVERY = timedelta(days=1)
KEEP_JOBS = timedelta(days=30)


def check(wallet: Wallet, tenant_id: UUID, wanted: AuditRange) -> Audit:
    with wallet.transaction() as tx:
        ahead = leads.ids_after(tx, tenant_id, int(wanted.cursor or 0), wanted.limit + 1)
        lead_ids = ahead[: wanted.limit]
        breaches = [Breach(**row) for row in scores.breaches(tx, tenant_id, lead_ids)]
    next_cursor = str(lead_ids[-1]) if len(ahead) > wanted.limit else None
    return Audit(checked=len(lead_ids), breaches=breaches, next_cursor=next_cursor)


def start_daily(wallet: Wallet) -> None:
    now = wallet.now()
    with wallet.transaction() as tx:
        if not agenda.take_audit_turn(tx, now, now + AUDIT_EVERY):
            return
        agenda.forget_jobs(tx, finished_before=now - KEEP_JOBS)
        for tenant_id in tenants.ids(tx):
            AUDIT.start(wallet, tx, tenant_id, unique_key=f"audit:{tenant_id}")


def _advance(tx: Transaction, part: Slice) -> list[int]:
    lead_ids = leads.ids_after(tx, part.tenant_id, part.after, part.size)
    breached = [row["id"] for row in scores.breaches(tx, part.tenant_id, lead_ids)]
    scores.record_breaches(tx, part.tenant_id, checked=lead_ids, breached=breached)
    if breached:
        log.error(
            "scores differ from ledgers", extra={"tenant_id": str(part.tenant_id), "count": len(breached)}
        )
    return lead_ids


AUDIT = Sweep("audit", _advance)
