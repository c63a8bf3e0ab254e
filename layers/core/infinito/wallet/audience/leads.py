"""Recording a lead, and moving it between states."""

from uuid import UUID

from infinito.wallet.rules.states import state_after
from infinito.wallet.scoring.rescoring import rescore
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.leads import Lead, LeadDetails, StateChange
from infinito.wallet.store import leads, tenants


def save(wallet: Wallet, tenant_id: UUID, identity_ref: str, details: LeadDetails) -> Lead:
    with wallet.transaction() as tx:
        leads.save(tx, tenant_id, identity_ref, details, wallet.now())
        return Lead(**leads.get(tx, tenant_id, identity_ref))


def set_state(wallet: Wallet, tenant_id: UUID, identity_ref: str, change: StateChange) -> Lead:
    with wallet.transaction() as tx:
        threshold = tenants.hold_threshold(tx, tenant_id)
        lead = leads.lock(tx, tenant_id, identity_ref)
        leads.set_state(tx, lead, state_after(change.state, has_qualified=lead.qualified_at is not None))
        # It may have reached the threshold while it was away.
        qualified = rescore(
            tx, tenant_id, [lead.id], threshold=threshold, trigger="state_change", now=wallet.now()
        )
        row = leads.get(tx, tenant_id, identity_ref)
    if qualified:
        wallet.wake_routines()
    return Lead(**row)
