"""Bringing scores up to date with the ledger, and qualifying the leads that have reached the threshold."""

from datetime import datetime
from uuid import UUID

from infinito.runtime.database import Transaction
from infinito.wallet.rules.states import qualifies
from infinito.wallet.rules.vocabulary import Trigger
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.scores import Recomputation
from infinito.wallet.store import facts, leads, scores, tenants
from infinito.wallet.sweeps import Slice, Sweep


def rescore(
    tx: Transaction, tenant_id: UUID, lead_ids: list[int], *, threshold: int, trigger: Trigger, now: datetime
) -> bool:
    """Rescore locked leads, and return whether any qualified. The caller holds the threshold."""
    replayed = scores.recompute(tx, tenant_id, lead_ids)
    crossed = [lead["id"] for lead in replayed if qualifies(lead["state"], lead["score"], threshold)]
    if crossed:
        facts.qualify(tx, tenant_id, crossed, trigger, now)
    return bool(crossed)


def recompute_all(wallet: Wallet, tenant_id: UUID) -> Recomputation:
    with wallet.transaction() as tx:
        job_id = RECOMPUTATION.begin(wallet, tx, tenant_id)
    wallet.wake_routines()
    return Recomputation(job_id=job_id)


def _sweep(trigger: Trigger) -> Sweep:
    def advance(tx: Transaction, part: Slice) -> list[int]:
        threshold = tenants.hold_threshold(tx, part.tenant_id)
        lead_ids = _affected(tx, part, trigger, threshold)
        leads.lock_many(tx, part.tenant_id, lead_ids)
        rescore(tx, part.tenant_id, lead_ids, threshold=threshold, trigger=trigger, now=part.now)
        return lead_ids

    return Sweep(trigger, advance)


def _affected(tx: Transaction, part: Slice, trigger: Trigger, threshold: int) -> list[int]:
    if trigger == "points_change":
        content_id = UUID(part.params["content_id"])
        return scores.consumers_after(tx, part.tenant_id, content_id, part.after, part.size)
    if trigger == "threshold_change":
        return scores.engaging_at_after(tx, part.tenant_id, threshold, part.after, part.size)
    return leads.ids_after(tx, part.tenant_id, part.after, part.size)


POINTS_CHANGE = _sweep("points_change")
THRESHOLD_CHANGE = _sweep("threshold_change")
RECOMPUTATION = _sweep("recomputation")
