"""The unsubscribe link of an e-mail, and the choices made through it. The token holds ids and a hash."""

from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from infinito.runtime.database import Transaction
from infinito.sending import queued_opt_outs
from infinito.sending.choices import RESUME, RESUME_OTHER, STOP_OTHER
from infinito.sending.links import sign, verify
from infinito.sending.queued_opt_outs import QueuedOptOut
from infinito.sending.suppressions import EARLIER_ADDRESS
from infinito.wallet.rules.states import ELIGIBLE_STATES
from infinito.wallet.service import Wallet, hash_address
from infinito.wallet.store import sends, suppressions, tenants
from infinito.wallet.store.suppressions import LINK, UNDOABLE

PURPOSE = "wallet_opt_out"
BUCKET = "wallet_opt_outs"
ASKED = "the person asked"


class Recipient(NamedTuple):
    address_hash: str
    send_id: UUID | None  # None in a link of the first release


def only_tenant(wallet: Wallet) -> str:
    """Return the name to show when a link does not tell whose it is."""
    with wallet.transaction() as tx:
        return tenants.name_if_only_one(tx)


def link(wallet: Wallet, public_url: str, address_hash: str, send_id: UUID) -> str:
    token = sign(wallet.secrets.signing_key(), PURPOSE, {"address": address_hash, "send": send_id.hex})
    return f"{public_url.rstrip('/')}/wallet/u/{token}"


def recipient_of(wallet: Wallet, token: str) -> Recipient | None:
    payload = verify(wallet.secrets.signing_key(), PURPOSE, token)
    if payload is None:
        return None
    return Recipient(payload["address"], UUID(payload["send"]) if "send" in payload else None)


def choose(wallet: Wallet, recipient: Recipient, choice: str) -> None:
    if choice in (STOP_OTHER, RESUME_OTHER):
        if phone_hash := about(wallet, recipient)[1]:
            _choose_for_phone(wallet, phone_hash, choice)
        return
    signing_key, now = wallet.secrets.signing_key(), wallet.now()
    with wallet.transaction() as tx:
        present = lock_with_present_email(tx, signing_key, recipient)
        if choice != RESUME:
            suppressions.add(tx, recipient.address_hash, "unsubscribed", LINK, now)
            if present:
                suppressions.add(tx, present, "unsubscribed", EARLIER_ADDRESS, now)
        elif suppressions.lift(tx, recipient.address_hash, ASKED, now, UNDOABLE) and present:
            written_to = suppressions.addresses_written_to(tx, recipient.send_id)
            if suppressions.has_outlived_its_cause(tx, present, written_to):
                suppressions.lift(tx, present, ASKED, now, UNDOABLE)


def _choose_for_phone(wallet: Wallet, phone_hash: str, choice: str) -> None:
    with wallet.transaction() as tx:
        suppressions.lock_address(tx, phone_hash)
        if choice == STOP_OTHER:
            suppressions.add(tx, phone_hash, "unsubscribed", LINK, wallet.now())
        elif suppressions.is_opted_out_only_by(tx, phone_hash, LINK):  # a mistyped phone is someone else's
            suppressions.lift(tx, phone_hash, ASKED, wallet.now(), UNDOABLE)


def lock_with_present_email(tx: Transaction, signing_key: str, recipient: Recipient) -> str | None:
    """Lock a send's address. If it is an e-mail that the lead has replaced, lock and return the new one."""
    row = sends.recipient_of(tx, recipient.send_id)
    hashes = {recipient.address_hash}
    if row and row["channel"] == "email" and row["email"]:
        hashes.add(hash_address(signing_key, "email", row["email"]))
    for address_hash in sorted(hashes):
        suppressions.lock_address(tx, address_hash)
    return next(iter(hashes - {recipient.address_hash}), None)


def apply_queued(wallet: Wallet) -> None:
    """Apply the opt-outs that arrived while the database was down."""

    def apply(opt_out: QueuedOptOut) -> None:
        if recipient := recipient_of(wallet, opt_out.link):
            choose(wallet, recipient, opt_out.choice)

    queued_opt_outs.apply_queued(wallet.settings.buckets[BUCKET], apply)


def apply_queued_before_sending(wallet: Wallet) -> Wallet:
    wallet.database.on_connect = lambda database: apply_queued(replace(wallet, database=database))
    return wallet


def about(wallet: Wallet, recipient: Recipient) -> tuple[str, str | None, bool]:
    """Return the tenant's name, the hash of the lead's phone, and whether the lead is written to at all."""
    with wallet.transaction() as tx:
        row = sends.recipient_of(tx, recipient.send_id)
    if row is None:
        return only_tenant(wallet), None, recipient.send_id is None
    # An earlier address may be someone else's now, so it is shown nothing of the lead.
    is_theirs = bool(row["email"]) and wallet.hash_of("email", row["email"]) == recipient.address_hash
    phone_hash = wallet.hash_of("whatsapp", row["phone"]) if is_theirs and row["phone"] else None
    return row["tenant_name"], phone_hash, is_theirs and row["state"] in ELIGIBLE_STATES
