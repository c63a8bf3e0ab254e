"""An operator's view of the suppression list, by address."""

from infinito.runtime.database import Transaction
from infinito.wallet.rules.vocabulary import MessageChannel
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.senders import AddressOnChannel, Lifting, Suppression, SuppressionHistory
from infinito.wallet.store import suppressions


def suppress(wallet: Wallet, wanted: AddressOnChannel) -> SuppressionHistory:
    """Record an opt-out that reached the operator some other way."""
    address_hash = wallet.hash_of(wanted.channel, wanted.address)
    with wallet.transaction() as tx:
        suppressions.add(tx, address_hash, "unsubscribed", "operator", wallet.now())
        return SuppressionHistory(items=history(tx, wanted.channel, address_hash))


def look_up(wallet: Wallet, wanted: AddressOnChannel) -> SuppressionHistory:
    address_hash = wallet.hash_of(wanted.channel, wanted.address)
    with wallet.transaction() as tx:
        return SuppressionHistory(items=history(tx, wanted.channel, address_hash))


def lift(wallet: Wallet, wanted: Lifting) -> SuppressionHistory:
    address_hash = wallet.hash_of(wanted.channel, wanted.address)
    with wallet.transaction() as tx:
        suppressions.lift(tx, address_hash, wanted.because, wallet.now())
        return SuppressionHistory(items=history(tx, wanted.channel, address_hash))


def history(tx: Transaction, channel: MessageChannel, address_hash: str) -> list[Suppression]:
    return [Suppression(**row, channel=channel) for row in suppressions.history(tx, address_hash)]
