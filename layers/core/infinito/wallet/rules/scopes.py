"""What each kind of key may do."""

from infinito.wallet.rules.vocabulary import Scope


def allows(held: Scope, needed: Scope) -> bool:
    """Whether a scope covers another. `manage` covers its whole tenant, and `admin` no tenant's data."""
    return held == needed or (held == "manage" and needed != "admin")
