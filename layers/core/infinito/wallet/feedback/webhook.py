"""The route that Chatwoot calls."""

from typing import Any

from infinito.providers.chatwoot import parse_webhook, verify_signature
from infinito.providers.values import Unreadable
from infinito.runtime.entry import Event, LambdaContext
from infinito.runtime.http import Api, Request, body_bytes
from infinito.runtime.problems import Invalid, Unauthorized
from infinito.wallet.feedback import whatsapp
from infinito.wallet.service import Wallet
from infinito.wallet.tenancy.keys import is_webhook_secret

api = Api()


@api.post("/wallet/webhooks/chatwoot")
def receive() -> dict[str, Any]:
    try:
        message = parse_webhook(body_bytes(api.current_event))
    except Unreadable as error:
        raise Invalid(f"The body is not a Chatwoot event: {error}.") from None
    if message:
        whatsapp.apply(api.context["deps"], message)
    return {}


def serve(event: Event, context: LambdaContext, wallet: Wallet) -> dict[str, Any]:
    return api.serve(event, context, wallet, lambda request: _authenticate(wallet, request))


def _authenticate(wallet: Wallet, request: Request) -> None:
    """Chatwoot signs from version 4.11.2. Before that, only a secret in the URL protects a webhook."""
    secret = request.query_string_parameters.get("secret")
    if secret and is_webhook_secret(wallet, secret):
        return
    if not verify_signature(
        wallet.secrets.providers().chatwoot_webhook_secret,
        body_bytes(request),
        timestamp=request.headers.get("x-chatwoot-timestamp"),
        signature=request.headers.get("x-chatwoot-signature"),
        now=wallet.now(),
    ):
        raise Unauthorized("Send Chatwoot's signature, or the webhook secret as ?secret=.")
