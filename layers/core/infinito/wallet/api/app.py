"""The wallet's API, put together."""

from typing import Any

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.exceptions import RequestValidationError

from infinito.runtime.entry import Event, LambdaContext
from infinito.runtime.http import Api, Request, bearer_token
from infinito.runtime.problems import Invalid, UnsupportedMediaType
from infinito.wallet.api import admin, catalogue, communities, leads, outreach, scores, tenant
from infinito.wallet.service import Wallet
from infinito.wallet.tenancy.keys import Caller, authenticate

PREFIX = "/wallet/v1"


class WalletApi(Api):
    def render_error(self, error: Exception) -> Response[str]:
        """Powertools puts the name of a query model's argument before the parameter that the caller typed."""
        if isinstance(error, RequestValidationError):
            error = Invalid.from_errors(
                {**each, "loc": each["loc"][-1:]} if each["loc"][0] == "query" else each
                for each in error.errors()
            )
        return super().render_error(error)


api = WalletApi(strip_prefix=PREFIX)
for topic in (tenant, leads, catalogue, communities, outreach, scores, admin):
    api.include_router(topic.routes)


def serve(event: Event, context: LambdaContext, wallet: Wallet) -> dict[str, Any]:
    def admit(request: Request) -> Caller:
        caller = authenticate(wallet, bearer_token(request))
        # Read as a form, the JSON of `curl -d` is one field's name, and the error would quote all of it.
        if request.body and "form" in request.headers.get("content-type", ""):
            raise UnsupportedMediaType("Send the body as application/json.")
        return caller

    return api.serve(event, context, wallet, admit)
