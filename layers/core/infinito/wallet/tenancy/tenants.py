"""Registering a tenant, and changing its settings."""

from uuid import UUID

from infinito.runtime.problems import Conflict
from infinito.wallet.scoring.rescoring import THRESHOLD_CHANGE
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.common import Page, Paging
from infinito.wallet.shapes.tenancy import (
    ChangedTenant,
    CreatedTenant,
    NewTenant,
    Tenant,
    TenantPatch,
    TenantSettings,
)
from infinito.wallet.store import tenants
from infinito.wallet.tenancy import keys


def register(wallet: Wallet, tenant: NewTenant) -> CreatedTenant:
    with wallet.transaction() as tx:
        row = tenants.add(tx, tenant, wallet.now())
        if row is None:
            raise Conflict(f"A tenant has this id. For another key, use POST /tenants/{tenant.id}/keys.")
        key = keys.mint(tx, tenant.id, "first", "manage", wallet.now())
    return CreatedTenant(**row, api_key=key.api_key)


def page(wallet: Wallet, paging: Paging) -> Page[Tenant]:
    with wallet.transaction() as tx:
        return Page[Tenant].of(tenants.page(tx, paging), paging)


def change(wallet: Wallet, tenant_id: UUID, patch: TenantPatch) -> ChangedTenant:
    with wallet.transaction() as tx:
        stored = tenants.lock(tx, tenant_id)
        settings = TenantSettings.patched(stored, patch)
        row = tenants.update(tx, tenant_id, settings)
        lowered = settings.qualification_threshold < stored["qualification_threshold"]
        job_id = THRESHOLD_CHANGE.begin(wallet, tx, tenant_id) if lowered else None
    if lowered:
        wallet.wake_routines()
    return ChangedTenant(**row, job_id=job_id)
