"""What the admin key does: tenants, senders, suppressions and its own keys. It reads no tenant's leads."""

from http import HTTPStatus
from typing import Annotated
from uuid import UUID

from aws_lambda_powertools.event_handler.openapi.params import Path, Query

from infinito.wallet.api.routing import Routes
from infinito.wallet.outreach import senders, suppressing
from infinito.wallet.shapes.common import LAST_NUMBER, Page, Paging
from infinito.wallet.shapes.senders import (
    AddressOnChannel,
    Doubt,
    Lifting,
    NewSender,
    Sender,
    SenderPatch,
    SuppressionHistory,
)
from infinito.wallet.shapes.tenancy import (
    AT_ONCE,
    CreatedTenant,
    IssuedKey,
    Key,
    NewKey,
    NewTenant,
    Rotation,
    Tenant,
)
from infinito.wallet.tenancy import keys, tenants

DoubtId = Annotated[int, Path(ge=1, le=LAST_NUMBER)]

routes = Routes("admin")


@routes("POST /tenants", "admin", HTTPStatus.CREATED)
def register_tenant(tenant: NewTenant) -> CreatedTenant:
    """Register a tenant, and issue its first key"""
    return tenants.register(routes.wallet, tenant)


@routes("GET /tenants", "admin")
def list_tenants(paging: Annotated[Paging, Query()]) -> Page[Tenant]:
    """List the tenants"""
    return tenants.page(routes.wallet, paging)


@routes("POST /tenants/<tenant_id>/keys", "admin", HTTPStatus.CREATED)
def issue_tenant_key(tenant_id: UUID, key: NewKey) -> IssuedKey:
    """Issue a key for a tenant"""
    return keys.issue(routes.wallet, tenant_id, key)


@routes("GET /admin-keys", "admin")
def list_admin_keys(paging: Annotated[Paging, Query()]) -> Page[Key]:
    """List the admin keys"""
    return keys.page(routes.wallet, None, paging)


@routes("POST /admin-keys/<key_id>/rotate", "admin", HTTPStatus.CREATED)
def rotate_admin_key(key_id: UUID, rotation: Rotation = AT_ONCE) -> IssuedKey:
    """Replace an admin key"""
    return keys.rotate(routes.wallet, None, key_id, rotation)


@routes("DELETE /admin-keys/<key_id>", "admin")
def revoke_admin_key(key_id: UUID) -> Key:
    """Revoke an admin key, unless it is the last"""
    return keys.revoke(routes.wallet, None, key_id)


@routes("POST /senders", "admin", HTTPStatus.CREATED)
def add_sender(sender: NewSender) -> Sender:
    """Add a WhatsApp number, for all tenants"""
    return senders.add(routes.wallet, sender)


@routes("GET /senders", "admin")
def list_senders(paging: Annotated[Paging, Query()]) -> Page[Sender]:
    """List the senders, with their caps and pauses"""
    return senders.page(routes.wallet, paging)


@routes("PATCH /senders/<sender_id>", "admin")
def change_sender(sender_id: UUID, patch: SenderPatch) -> Sender:
    """Change a sender's name, inbox, template, cap or spacing"""
    return senders.change(routes.wallet, sender_id, patch)


@routes("POST /senders/<sender_id>/pause", "admin")
def pause_sender(sender_id: UUID) -> Sender:
    """Stop a sender until it is resumed"""
    return senders.pause(routes.wallet, sender_id)


@routes("POST /senders/<sender_id>/resume", "admin")
def resume_sender(sender_id: UUID) -> Sender:
    """Resume a sender, whatever stopped it"""
    return senders.resume(routes.wallet, sender_id)


@routes("POST /suppressions", "admin")
def suppress_address(address: AddressOnChannel) -> SuppressionHistory:
    """Record an opt-out that came some other way"""
    return suppressing.suppress(routes.wallet, address)


@routes("POST /suppressions/search", "admin")
def look_up_address(address: AddressOnChannel) -> SuppressionHistory:
    """An address's suppressions; a POST keeps the address out of URLs and their logs"""
    return suppressing.look_up(routes.wallet, address)


@routes("POST /suppressions/lift", "admin")
def lift_suppressions(lifting: Lifting) -> SuppressionHistory:
    """Let an address receive again, and record why"""
    return suppressing.lift(routes.wallet, lifting)


@routes("GET /suppressions/doubtful", "admin")
def list_doubts(paging: Annotated[Paging, Query()]) -> Page[Doubt]:
    """List the replies that may have asked to stop; their numbers get nothing until they are decided"""
    return suppressing.doubts(routes.wallet, paging)


@routes("POST /suppressions/doubtful/<doubt_id>/lift", "admin")
def lift_doubt(doubt_id: DoubtId) -> Doubt:
    """Decide that the reply was harmless"""
    return suppressing.decide_doubt(routes.wallet, doubt_id, is_stop=False)


@routes("POST /suppressions/doubtful/<doubt_id>/confirm", "admin")
def confirm_doubt(doubt_id: DoubtId) -> Doubt:
    """Decide that the reply asked to stop"""
    return suppressing.decide_doubt(routes.wallet, doubt_id, is_stop=True)
