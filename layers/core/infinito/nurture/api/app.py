"""The operator API: its topics, and who may call it."""

from importlib import import_module
from typing import Any

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.middlewares import NextMiddleware

from infinito.nurture import keys
from infinito.nurture.context import Context
from infinito.runtime.entry import Event, LambdaContext
from infinito.runtime.http import (
    MAX_UPLOAD_BYTES,
    Api,
    Request,
    bearer_token,
    refuse_form,
    refuse_large_body,
)
from infinito.runtime.parameters import refuse_unknown_parameters
from infinito.runtime.problems import Forbidden

# Modules of this package. Each has a `router`.
TOPICS = (
    *("status", "policy", "ignition", "leads", "touches", "replies", "senders", "keys"),
    *("content", "forecast", "results", "onboarding", "opt_outs"),
)
UPLOAD_PATHS = ("/api/content/import",)


def build() -> Api:
    api = Api(max_body_bytes=MAX_UPLOAD_BYTES)
    for topic in TOPICS:
        api.include_router(import_module(f"{__package__}.{topic}").router, prefix="/api")
    api.use([_refuse_unknown_parameters])
    return api


def serve(api: Api, event: Event, lambda_context: LambdaContext, context: Context) -> dict[str, Any]:
    def authenticate(request: Request) -> keys.Caller:
        caller = keys.authenticate(context, bearer_token(request), roles=("operator", "viewer"))
        if request.http_method != "GET" and caller.role != "operator":
            raise Forbidden("A viewer's key cannot change anything.")
        if request.path not in UPLOAD_PATHS:
            refuse_large_body(request)
            refuse_form(request)
        return caller

    return api.serve(event, lambda_context, context, authenticate)


def _refuse_unknown_parameters(api: Api, next_middleware: NextMiddleware) -> Response[Any]:
    if api.current_event.http_method != "GET":  # a read that an earlier release answered is still answered
        refuse_unknown_parameters(api)
    return next_middleware(api)
