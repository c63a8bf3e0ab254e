"""The operator API: its topics, and who may call it."""

from importlib import import_module
from typing import Any

from infinito.nurture.context import Context
from infinito.nurture.operating import keys
from infinito.runtime.entry import Event, LambdaContext
from infinito.runtime.http import MAX_BODY_BYTES, Api, Request, bearer_token, body_bytes
from infinito.runtime.problems import Forbidden, TooLarge

# Modules of this package. Each has a `router`.
TOPICS = (
    *("status", "policy", "ignition", "leads", "touches", "senders", "keys"),
    *("content", "forecast", "results", "onboarding"),
)
UPLOAD_PATHS = ("/api/content/import",)
MAX_UPLOAD_BYTES = 4 * 1024 * 1024  # in base 64, still within Lambda's 6 MB


def build() -> Api:
    api = Api(max_body_bytes=MAX_UPLOAD_BYTES)
    for topic in TOPICS:
        api.include_router(import_module(f"{__package__}.{topic}").router, prefix="/api")
    return api


def serve(api: Api, event: Event, lambda_context: LambdaContext, context: Context) -> dict[str, Any]:
    def authenticate(request: Request) -> keys.Caller:
        caller = keys.authenticate(context, bearer_token(request), roles=("operator", "viewer"))
        if request.http_method != "GET" and caller.role != "operator":
            raise Forbidden("A viewer's key cannot change anything.")
        if request.path not in UPLOAD_PATHS and len(body_bytes(request)) > MAX_BODY_BYTES:
            raise TooLarge(f"The body is larger than {MAX_BODY_BYTES} bytes.")
        return caller

    return api.serve(event, lambda_context, context, authenticate)
