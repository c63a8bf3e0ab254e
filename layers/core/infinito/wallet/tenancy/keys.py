"""Issuing, checking, rotating and revoking keys. A `tenant_id` of None means the admin's own keys."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from infinito.runtime.database import Transaction
from infinito.runtime.keys import hash_key, new_key
from infinito.runtime.problems import Conflict, Forbidden, Invalid, Unauthorized
from infinito.wallet.rules.vocabulary import Scope
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.common import Page, Paging
from infinito.wallet.shapes.tenancy import IssuedKey, Key, NewKey, Rotation
from infinito.wallet.store import keys, tenants

KEY_PREFIX = "wallet"


@dataclass(frozen=True)
class Caller:
    tenant_id: UUID | None
    scope: Scope

    def require(self, needed: Scope) -> None:
        """Refuse a key that lacks a scope. `manage` covers its whole tenant, and `admin` no tenant's data."""
        if self.scope != needed and (self.scope != "manage" or needed == "admin"):
            raise Forbidden(f"This route needs a key with scope {needed}, and this key's is {self.scope}.")


def authenticate(wallet: Wallet, key: str | None) -> Caller:
    if key is None:
        raise Unauthorized("Send a key as a bearer token.")
    with wallet.transaction() as tx:
        row = keys.find_live(tx, hash_key(key), wallet.now())
    if row is None:
        raise Unauthorized("This key is unknown, revoked or rotated.")
    return Caller(**row)


def issue(wallet: Wallet, tenant_id: UUID | None, wanted: NewKey) -> IssuedKey:
    if (wanted.scope == "admin") != (tenant_id is None):
        raise Invalid.field("scope", "an admin key has no tenant, and every other key has one")
    with wallet.transaction() as tx:
        if tenant_id:
            tenants.get(tx, tenant_id)
        return mint(tx, tenant_id, wanted.name, wanted.scope, wallet.now())


def mint(tx: Transaction, tenant_id: UUID | None, name: str, scope: Scope, now: datetime) -> IssuedKey:
    key = new_key(KEY_PREFIX)
    return IssuedKey(**keys.add(tx, tenant_id, name, scope, hash_key(key), now), api_key=key)


def page(wallet: Wallet, tenant_id: UUID | None, paging: Paging) -> Page[Key]:
    with wallet.transaction() as tx:
        return Page[Key].of(keys.page(tx, tenant_id, paging), paging)


def rotate(wallet: Wallet, tenant_id: UUID | None, key_id: UUID, rotation: Rotation) -> IssuedKey:
    now = wallet.now()
    with wallet.transaction() as tx:
        old = keys.lock(tx, tenant_id, key_id)
        if old["expires_at"]:
            raise Conflict("This key has already been rotated or revoked.")
        keys.expire(tx, key_id, now + timedelta(hours=rotation.overlap_hours))
        return mint(tx, tenant_id, old["name"], old["scope"], now)


def revoke(wallet: Wallet, tenant_id: UUID | None, key_id: UUID) -> Key:
    with wallet.transaction() as tx:
        if tenant_id is None and keys.lock_lasting_admin_keys(tx) == [key_id]:
            raise Conflict("This is the only admin key. Rotate it instead.")
        keys.lock(tx, tenant_id, key_id)
        return Key(**keys.expire(tx, key_id, wallet.now()))


def issue_first_keys(wallet: Wallet, publish: Callable[[dict[str, str]], None], *, again: bool) -> bool:
    """Issue the admin key and the webhook secret once, or `again` for a deployer who has lost them."""
    with wallet.transaction() as tx:
        if keys.lock_lasting_admin_keys(tx) and not again:
            return False
    admin_key, webhook_secret = new_key(KEY_PREFIX), new_key("webhook")
    # Published before they are stored: a crash in between must not leave a key that nobody can read.
    publish({"wallet_admin_key": admin_key, "webhook_secret": webhook_secret})
    with wallet.transaction() as tx:
        keys.add(tx, None, "deploy", "admin", hash_key(admin_key), wallet.now())
        keys.add_webhook_secret(tx, hash_key(webhook_secret))
    return True


def require_webhook_secret(wallet: Wallet, secret: str | None) -> None:
    with wallet.transaction() as tx:
        if not secret or not keys.is_webhook_secret(tx, hash_key(secret)):
            raise Unauthorized("Send the webhook secret as ?secret=.")
