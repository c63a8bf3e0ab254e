"""The two webhook routes. A request that is not authenticated changes nothing."""

import base64
from contextlib import suppress
from typing import Any

from infinito.nurture.context import Context
from infinito.nurture.feedback import crm, whatsapp
from infinito.nurture.operating import keys
from infinito.providers import chatwoot, pipedrive
from infinito.providers.values import Unreadable
from infinito.runtime.entry import Event, LambdaContext
from infinito.runtime.http import Api, Request, body_bytes
from infinito.runtime.problems import Invalid, Unauthorized

MAX_BODY_BYTES = 1024 * 1024


def build() -> Api:
    # A lead's reply may hold anything, and must not be lost for it.
    api = Api(max_body_bytes=MAX_BODY_BYTES, refuses_unstorable_text=False)

    @api.post("/webhooks/pipedrive")
    def from_pipedrive() -> dict[str, bool]:
        crm.receive(api.context["deps"], pipedrive.parse_webhook(body_bytes(api.current_event)))
        return {"received": True}

    @api.post("/webhooks/chatwoot")
    def from_chatwoot() -> dict[str, bool]:
        if message := chatwoot.parse_webhook(body_bytes(api.current_event)):
            whatsapp.receive(api.context["deps"], message)
        return {"received": True}

    api.exception_handler(Unreadable)(lambda error: api.render_error(Invalid.field("body", str(error))))
    return api


def serve(api: Api, event: Event, lambda_context: LambdaContext, context: Context) -> dict[str, Any]:
    return api.serve(event, lambda_context, context, lambda request: _authenticate(context, request))


def _authenticate(context: Context, request: Request) -> None:
    """Pipedrive offers Basic authentication. Newer Chatwoots sign, and older ones have only the URL."""
    if request.path.endswith("/pipedrive"):
        keys.authenticate(context, _basic_password(request), roles=["webhook"])
        return
    signing_secret = context.secrets.providers().chatwoot_webhook_secret
    if not signing_secret:
        keys.authenticate(context, request.query_string_parameters.get("secret"), roles=["webhook"])
    elif not chatwoot.verify_signature(
        signing_secret,
        body_bytes(request),
        timestamp=request.headers.get("x-chatwoot-timestamp"),
        signature=request.headers.get("x-chatwoot-signature"),
        now=context.clock.now(),
    ):
        raise Unauthorized("X-Chatwoot-Signature is missing, wrong or too old.")


def _basic_password(request: Request) -> str | None:
    scheme, _, encoded = request.headers.get("authorization", "").partition(" ")
    with suppress(ValueError):
        return base64.b64decode(encoded).decode().partition(":")[2] if scheme.lower() == "basic" else None
    return None
