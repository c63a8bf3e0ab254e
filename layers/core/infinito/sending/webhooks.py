"""Chatwoot's webhook: who may call it, and what its body says."""

from collections.abc import Callable
from datetime import datetime

from infinito.providers.chatwoot import parse_webhook, verify_signature
from infinito.providers.values import Unreadable
from infinito.runtime.http import Api, Request, body_bytes
from infinito.runtime.problems import Invalid, Unauthorized
from infinito.sending.feedback import Feedback

MAX_BODY_BYTES = 1024 * 1024


def webhook_api(chatwoot_path: str, feedback_of: Callable[..., Feedback]) -> Api:
    """Return an API with Chatwoot's route. `feedback_of` is given the dependencies of each request."""
    # A lead's reply may hold anything, and must not be lost for it.
    api = Api(max_body_bytes=MAX_BODY_BYTES, refuses_unstorable_text=False)

    @api.post(chatwoot_path)
    def from_chatwoot() -> dict[str, bool]:
        if message := parse_webhook(body_bytes(api.current_event)):
            feedback_of(api.context["deps"]).receive_message(message)
        return {"received": True}

    api.exception_handler(Unreadable)(lambda error: api.render_error(Invalid.field("body", str(error))))
    return api


def authenticate_chatwoot(
    request: Request, signing_secret: str, now: datetime, check_url_secret: Callable[[str | None], object]
) -> None:
    """Require Chatwoot's signature once its secret is set up, and until then the secret in the URL.

    A URL ends up in logs, so its secret is no longer taken when there is something better.
    """
    if not signing_secret:
        check_url_secret(request.query_string_parameters.get("secret"))
    elif not verify_signature(
        signing_secret,
        body_bytes(request),
        timestamp=request.headers.get("x-chatwoot-timestamp"),
        signature=request.headers.get("x-chatwoot-signature"),
        now=now,
    ):
        raise Unauthorized("X-Chatwoot-Signature is missing, wrong or too old.")
