"""An operator's view of the suppression list: by address, and the replies that are in doubt."""

from infinito.runtime.database import Row, Transaction
from infinito.runtime.problems import Conflict
from infinito.wallet.rules.vocabulary import HIDDEN_NUMBER, MessageChannel
from infinito.wallet.service import Wallet
from infinito.wallet.shapes.common import Page, Paging
from infinito.wallet.shapes.senders import AddressOnChannel, Doubt, Lifting, Suppression, SuppressionHistory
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


def doubts(wallet: Wallet, paging: Paging) -> Page[Doubt]:
    with wallet.transaction() as tx:
        return Page[Doubt].of([_as_doubt(row) for row in suppressions.doubts(tx, paging)], paging)


def decide_doubt(wallet: Wallet, doubt_id: int, *, is_stop: bool) -> Doubt:
    """End a doubt: as an opt-out, or as harmless. Whatever else suppresses the number stays."""
    with wallet.transaction() as tx:
        address_hash = suppressions.doubt(tx, doubt_id)["address_hash"]
        suppressions.lock_address(tx, address_hash)
        row = suppressions.doubt(tx, doubt_id)
        if row["lifted_at"]:
            raise Conflict(f"This doubt was already decided: {row['lifted_because']}.")
        if is_stop and row["source"] == HIDDEN_NUMBER:
            raise Conflict(
                "WhatsApp hid this number. Suppress it at POST /suppressions, then lift the doubt."
            )
        if is_stop:
            suppressions.add(tx, address_hash, "unsubscribed", "reply", wallet.now())
        because = "it was a request to stop" if is_stop else "it was harmless"
        suppressions.lift(tx, address_hash, because, wallet.now(), ["doubtful"])
    return Doubt(**_as_doubt(row))


def _as_doubt(row: Row) -> Row:
    return row | {"number_is_known": row["source"] != HIDDEN_NUMBER}
