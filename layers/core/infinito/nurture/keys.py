"""Named keys: for operators and viewers, for the cadence callback, and for providers' webhooks."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Literal

from infinito.nurture.context import Context
from infinito.nurture.shapes import Input, Name, Output
from infinito.nurture.store import keys
from infinito.runtime.keys import hash_key, new_key
from infinito.runtime.problems import Conflict, NotFound, Unauthorized
from infinito.runtime.translatable import _

Role = Literal["operator", "viewer", "callback", "webhook"]
FIRST_KEYS = {"operator_key": "operator", "callback_secret": "callback", "webhook_secret": "webhook"}


class Caller(Output):
    id: int
    name: str
    role: Role


class Key(Caller):
    created_at: datetime
    revoked_at: datetime | None


class IssuedKey(Key):
    key: str
    """Shown this once."""


class NewKey(Input):
    name: Name
    role: Role = "operator"


def authenticate(context: Context, key: str | None, *, roles: Sequence[Role]) -> Caller:
    if not key:
        raise Unauthorized(_("The request carries no key or secret."))
    caller = find_live(context, hash_key(key))
    if caller is None or caller.role not in roles:
        raise Unauthorized(_("The key or secret is wrong, revoked, or meant for other routes."))
    return caller


def find_live(context: Context, key_hash: str) -> Caller | None:
    with context.database.transaction() as tx:
        row = keys.find_live(tx, key_hash)
    return Caller(**row) if row else None


def listing(context: Context) -> list[Key]:
    with context.database.transaction() as tx:
        return [Key(**row) for row in keys.listing(tx)]


def issue(context: Context, wanted: NewKey, operator: str) -> IssuedKey:
    key = new_key(wanted.role)
    with context.unit() as unit:
        row = keys.add(unit.tx, wanted.name, wanted.role, hash_key(key), unit.now)
        if row is None:
            raise Conflict("name: a live key has this name.", fields={"name": _("a live key has this name")})
        unit.record_change(operator, "key.issue", row["id"], role=wanted.role)
    return IssuedKey(**row, key=key)


def revoke(context: Context, key_id: int, operator: str) -> None:
    with context.unit() as unit:
        roles = {row["id"]: row["role"] for row in keys.lock_live(unit.tx)}
        if key_id not in roles:
            raise NotFound(_("No live key has this id."))
        if roles.pop(key_id) == "operator" and "operator" not in roles.values():
            raise Conflict(_("This is the last operator's key. Issue another first."))
        keys.revoke(unit.tx, key_id, unit.now)
        unit.record_change(operator, "key.revoke", key_id)


def issue_first(context: Context, publish: Callable[[dict[str, str]], None], *, again: bool) -> bool:
    """Issue the first keys on the first deploy, or `again` when they are lost. Return whether it did."""
    with context.database.transaction() as tx:
        if keys.listing(tx) and not again:
            return False
    issued = {name: new_key(role) for name, role in FIRST_KEYS.items()}
    publish(issued)  # before their hashes are stored, so that no key exists which nobody knows
    with context.unit() as unit:
        for row in keys.lock_live(unit.tx):
            if row["name"] in FIRST_KEYS:
                keys.revoke(unit.tx, row["id"], unit.now)
        for name, role in FIRST_KEYS.items():
            keys.add(unit.tx, name, role, hash_key(issued[name]), unit.now)
        unit.record_change("infinito", "key.issue", "first keys")
    return True
