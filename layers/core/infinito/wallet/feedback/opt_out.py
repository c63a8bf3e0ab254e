"""The unsubscribe link of an e-mail, and its pages. The token holds ids and an address's hash."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple
from uuid import UUID

from aws_lambda_powertools.event_handler import Response

from infinito.runtime.problems import NotFound
from infinito.sending import queued_opt_outs
from infinito.sending.channels import Channel
from infinito.sending.links import sign, verify
from infinito.sending.opt_out import (
    METHODS,
    RESUME,
    RESUME_OTHER,
    STOP,
    STOP_OTHER,
    RecipientPages,
    Section,
    Subscription,
    channel_section,
)
from infinito.sending.queued_opt_outs import QueuedOptOut
from infinito.wallet.rules.states import ELIGIBLE_STATES
from infinito.wallet.service import Wallet
from infinito.wallet.store import sends, suppressions, tenants

PURPOSE = "wallet_opt_out"
BUCKET = "wallet_opt_outs"


class Recipient(NamedTuple):
    address_hash: str
    send_id: UUID | None  # None in a link of the first release


def _only_tenant(wallet: Wallet) -> str:
    """Return the name to show when a link does not tell whose it is."""
    with wallet.transaction() as tx:
        return tenants.name_if_only_one(tx)


api = RecipientPages(_only_tenant)


def link(wallet: Wallet, public_url: str, address_hash: str, send_id: UUID) -> str:
    token = sign(wallet.secrets.signing_key(), PURPOSE, {"address": address_hash, "send": send_id.hex})
    return f"{public_url.rstrip('/')}/wallet/u/{token}"


def recipient_of(wallet: Wallet, token: str) -> Recipient | None:
    payload = verify(wallet.secrets.signing_key(), PURPOSE, token)
    if payload is None:
        return None
    return Recipient(payload["address"], UUID(payload["send"]) if "send" in payload else None)


@api.route("/wallet/u/<token>", METHODS)
def signed_link(token: str) -> Response[str]:
    wallet: Wallet = api.context["deps"]
    recipient = recipient_of(wallet, token)
    if recipient is None:
        raise NotFound("This link is incomplete, or was not made by us.")
    return api.answer(
        partial(read, wallet, recipient),
        partial(choose, wallet, recipient),
        lambda choice: queued_opt_outs.enqueue(wallet.buckets[BUCKET], QueuedOptOut(token, choice)),
    )


def read(wallet: Wallet, recipient: Recipient) -> Subscription:
    company, phone_hash, is_eligible = _about(wallet, recipient)

    def section(channel: Channel, address_hash: str, stop: str, resume: str) -> tuple[bool, Section]:
        with wallet.transaction() as tx:
            reasons = set(suppressions.reasons_in_force(tx, address_hash))
        if reasons & {"unsubscribed", "complained"}:
            may_return = reasons.issubset(suppressions.UNDOABLE)
            return True, channel_section(channel, "left", resume if may_return else None)
        return False, channel_section(channel, "receiving" if is_eligible and not reasons else "idle", stop)

    has_left, email = section(Channel.EMAIL, recipient.address_hash, STOP, RESUME)
    whatsapp = [section(Channel.WHATSAPP, phone_hash, STOP_OTHER, RESUME_OTHER)[1]] if phone_hash else []
    return Subscription(company, has_left, [email, *whatsapp])


def choose(wallet: Wallet, recipient: Recipient, choice: str) -> None:
    is_other = choice in (STOP_OTHER, RESUME_OTHER)
    if address_hash := _about(wallet, recipient)[1] if is_other else recipient.address_hash:
        with wallet.transaction() as tx:
            if choice in (RESUME, RESUME_OTHER):
                suppressions.lift(tx, address_hash, "the person asked", wallet.now(), ["unsubscribed"])
            else:
                suppressions.add(tx, address_hash, "unsubscribed", "link", wallet.now())


def apply_queued(wallet: Wallet) -> None:
    """Apply the opt-outs that arrived while the database was down."""

    def apply(opt_out: QueuedOptOut) -> None:
        if recipient := recipient_of(wallet, opt_out.link):
            choose(wallet, recipient, opt_out.choice)

    queued_opt_outs.apply_queued(wallet.buckets[BUCKET], apply)


def apply_queued_before_sending(wallet: Wallet) -> Wallet:
    wallet.database.on_connect = lambda database: apply_queued(replace(wallet, database=database))
    return wallet


def _about(wallet: Wallet, recipient: Recipient) -> tuple[str, str | None, bool]:
    """Return the tenant's name, the hash of the lead's phone, and whether the lead is written to at all."""
    with wallet.transaction() as tx:
        row = sends.recipient_of(tx, recipient.send_id)
    if row is None:
        return _only_tenant(wallet), None, recipient.send_id is None
    # An earlier address may be someone else's now, so it is shown nothing of the lead.
    is_theirs = bool(row["email"]) and wallet.hash_of("email", row["email"]) == recipient.address_hash
    phone_hash = wallet.hash_of("whatsapp", row["phone"]) if is_theirs and row["phone"] else None
    return row["tenant_name"], phone_hash, is_theirs and row["state"] in ELIGIBLE_STATES
