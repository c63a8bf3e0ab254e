"""The wallet's API, put together."""

from typing import Any

from infinito.runtime.entry import Event, LambdaContext
from infinito.runtime.http import Api, Request, bearer_token, refuse_form
from infinito.wallet.api import admin, catalogue, communities, leads, outreach, scores, tenant
from infinito.wallet.service import Wallet
from infinito.wallet.tenancy.keys import Caller, authenticate

PREFIX = "/wallet/v1"

api = Api(strip_prefix=PREFIX)
for topic in (tenant, leads, catalogue, communities, outreach, scores, admin):
    api.include_router(topic.routes)


def serve(event: Event, context: LambdaContext, wallet: Wallet) -> dict[str, Any]:
    def admit(request: Request) -> Caller:
        caller = authenticate(wallet, bearer_token(request))
        refuse_form(request)
        return caller

    return api.serve(event, context, wallet, admit)
