"""The unsubscribe page behind the wallet's e-mails."""

from typing import Any
from urllib.parse import parse_qsl

from infinito.runtime.clock import Clock
from infinito.runtime.entry import Event, LambdaContext, entry_point
from infinito.runtime.http import Request, body_bytes
from infinito.runtime.logs import log_failure
from infinito.runtime.settings import Settings
from infinito.sending.pages import HEADERS
from infinito.wallet.feedback import opt_out
from infinito.wallet.service import Wallet

MAX_FORM_BYTES = 1024


def wire(settings: Settings, clock: Clock) -> Wallet:
    return Wallet.from_settings(settings, clock)


def handle(event: Event, context: LambdaContext, wallet: Wallet) -> dict[str, Any]:
    request = Request(event)
    # Any POST opts out, whatever its body: mail programs differ in how they encode the one click.
    posted = dict(parse_qsl(body_bytes(request)[:MAX_FORM_BYTES].decode(errors="replace")))
    try:
        page = opt_out.visit(
            wallet, request.path_parameters["token"], posted if request.http_method == "POST" else None
        )
    except Exception as error:
        log_failure("opt-out page failed", error)
        page = opt_out.apology()
    body = "" if request.http_method == "HEAD" else page.html
    return {"statusCode": page.status.value, "headers": dict(HEADERS), "body": body}


handler = entry_point(wire, handle)
