"""What each kind of key may do."""

from infinito.wallet.rules.vocabulary import Scope


def allows(held: Scope, needed: Scope) -> bool:
    """`manage` covers the whole of its tenant. `admin` runs the service and reads no tenant's data."""
    return held == needed or (held == "manage" and needed != "admin")
