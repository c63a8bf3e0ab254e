"""The unsubscribe link of an e-mail, and its pages. The token holds only an address's hash."""

from aws_lambda_powertools.event_handler import Response

from infinito.runtime.problems import NotFound
from infinito.sending.channels import Channel
from infinito.sending.links import sign, verify
from infinito.sending.opt_out import METHODS, RESUME, STOP, RecipientPages, Subscription, channel_section
from infinito.wallet.service import Wallet
from infinito.wallet.store import suppressions

PURPOSE = "wallet_opt_out"

api = RecipientPages()


def link(wallet: Wallet, public_url: str, address_hash: str) -> str:
    token = sign(wallet.secrets.signing_key(), PURPOSE, {"address": address_hash})
    return f"{public_url.rstrip('/')}/wallet/u/{token}"


@api.route("/wallet/u/<token>", METHODS)
def signed_link(token: str) -> Response[str]:
    wallet: Wallet = api.context["deps"]
    payload = verify(wallet.secrets.signing_key(), PURPOSE, token)
    if payload is None:
        raise NotFound("This link is incomplete, or was not made by us.")

    def read() -> Subscription:
        with wallet.transaction() as tx:
            reason = suppressions.in_force(tx, payload["address"])
        choice = {None: STOP, "unsubscribed": RESUME}.get(reason)
        return Subscription("", bool(reason), [channel_section(Channel.EMAIL, bool(reason), choice)])

    def choose(choice: str) -> None:
        with wallet.transaction() as tx:
            if choice == RESUME:
                suppressions.lift(tx, payload["address"], "the person asked", wallet.now(), ["unsubscribed"])
            else:
                suppressions.add(tx, payload["address"], "unsubscribed", "link", wallet.now())

    return api.answer(read, choose)
