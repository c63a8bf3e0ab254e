"""The two webhook routes. A request that is not authenticated changes nothing."""

import base64
from contextlib import suppress
from functools import partial
from typing import Any

from infinito.nurture import keys
from infinito.nurture.context import Context
from infinito.nurture.feedback import crm
from infinito.nurture.feedback.records import NurtureFeedback
from infinito.providers import pipedrive
from infinito.runtime.entry import Event, LambdaContext
from infinito.runtime.http import Request, body_bytes
from infinito.sending.webhooks import authenticate_chatwoot, webhook_api

api = webhook_api("/webhooks/chatwoot", NurtureFeedback)


@api.post("/webhooks/pipedrive")
def from_pipedrive() -> dict[str, bool]:
    crm.receive(api.context["deps"], pipedrive.parse_webhook(body_bytes(api.current_event)))
    return {"received": True}


def serve(event: Event, lambda_context: LambdaContext, context: Context) -> dict[str, Any]:
    return api.serve(event, lambda_context, context, lambda request: _authenticate(context, request))


def _authenticate(context: Context, request: Request) -> None:
    check_secret = partial(keys.authenticate, context, roles=["webhook"])
    if request.path.endswith("/pipedrive"):
        check_secret(_basic_password(request))
    else:
        signing_secret = context.secrets.providers().chatwoot_webhook_secret
        authenticate_chatwoot(request, signing_secret, context.clock.now(), check_secret)


def _basic_password(request: Request) -> str | None:
    scheme, _, encoded = request.headers.get("authorization", "").partition(" ")
    with suppress(ValueError):
        return base64.b64decode(encoded).decode().partition(":")[2] if scheme.lower() == "basic" else None
    return None
