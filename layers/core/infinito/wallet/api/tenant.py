"""The caller's own tenant: its settings, keys and jobs."""

from http import HTTPStatus
from typing import Annotated
from uuid import UUID

from aws_lambda_powertools.event_handler.openapi.params import Query

from infinito.wallet.api.routing import Routes
from infinito.wallet.shapes.common import Page, Paging
from infinito.wallet.shapes.tenancy import (
    AT_ONCE,
    ChangedTenant,
    IssuedKey,
    Job,
    Key,
    NewKey,
    Rotation,
    Tenant,
    TenantPatch,
)
from infinito.wallet.store import agenda
from infinito.wallet.store import tenants as stored_tenants
from infinito.wallet.tenancy import keys, tenants

routes = Routes("tenant")


@routes("GET /tenant")
def get_tenant() -> Tenant:
    """The tenant that this key belongs to"""
    return Tenant(**routes.read(stored_tenants.get))


@routes("PATCH /tenant")
def change_tenant(patch: TenantPatch) -> ChangedTenant:
    """Change its settings; a lower threshold qualifies the leads that have reached it"""
    return tenants.change(routes.wallet, routes.tenant_id, patch)


@routes("POST /keys", status=HTTPStatus.CREATED)
def issue_key(key: NewKey) -> IssuedKey:
    """Issue a key with a scope"""
    return keys.issue(routes.wallet, routes.tenant_id, key)


@routes("GET /keys")
def list_keys(paging: Annotated[Paging, Query()]) -> Page[Key]:
    """List the keys, without their secrets"""
    return keys.page(routes.wallet, routes.tenant_id, paging)


@routes("POST /keys/<key_id>/rotate", status=HTTPStatus.CREATED)
def rotate_key(key_id: UUID, rotation: Rotation = AT_ONCE) -> IssuedKey:
    """Replace a key"""
    return keys.rotate(routes.wallet, routes.tenant_id, key_id, rotation)


@routes("DELETE /keys/<key_id>")
def revoke_key(key_id: UUID) -> Key:
    """Revoke a key"""
    return keys.revoke(routes.wallet, routes.tenant_id, key_id)


@routes("GET /jobs/<job_id>")
def get_job(job_id: UUID) -> Job:
    """How far a job has got"""
    return Job(**routes.read(agenda.job, job_id))
