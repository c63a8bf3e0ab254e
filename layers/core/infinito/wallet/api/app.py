"""The wallet's API, put together."""

from typing import Any

from infinito.runtime.entry import Event, LambdaContext
from infinito.runtime.http import Api, bearer_token
from infinito.wallet.api import admin, catalogue, communities, leads, outreach, scores, tenant
from infinito.wallet.service import Wallet
from infinito.wallet.tenancy.keys import authenticate

PREFIX = "/wallet/v1"

api = Api(strip_prefix=PREFIX)
for topic in (tenant, leads, catalogue, communities, outreach, scores, admin):
    api.include_router(topic.routes)


def serve(event: Event, context: LambdaContext, wallet: Wallet) -> dict[str, Any]:
    return api.serve(event, context, wallet, lambda request: authenticate(wallet, bearer_token(request)))
