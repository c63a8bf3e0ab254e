"""SES's events and Chatwoot's webhooks, for the wallet."""

from functools import partial
from typing import Any

from infinito.runtime.entry import Event, LambdaContext, entry_point
from infinito.runtime.http import Request
from infinito.runtime.queues import process_bodies
from infinito.sending.webhooks import authenticate_chatwoot, webhook_api
from infinito.wallet.feedback.records import WalletFeedback
from infinito.wallet.service import Wallet
from infinito.wallet.tenancy.keys import require_webhook_secret

api = webhook_api("/wallet/webhooks/chatwoot", WalletFeedback)
wire = Wallet.from_settings


def handle(event: Event, context: LambdaContext, wallet: Wallet) -> dict[str, Any]:
    def authenticate(request: Request) -> None:
        signing_secret = wallet.secrets.providers().chatwoot_webhook_secret
        authenticate_chatwoot(request, signing_secret, wallet.now(), partial(require_webhook_secret, wallet))

    if "Records" in event:
        return process_bodies(event, WalletFeedback(wallet).receive_email)
    return api.serve(event, context, wallet, authenticate)


handler = entry_point(wire, handle)
