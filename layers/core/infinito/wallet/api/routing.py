"""A group of routes, each of which names the scope that it needs."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any, TypeVar
from uuid import UUID

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.api_gateway import Router
from aws_lambda_powertools.event_handler.middlewares import NextMiddleware

from infinito.runtime.database import Row
from infinito.runtime.http import Api
from infinito.runtime.parameters import refuse_unknown_parameters
from infinito.wallet.rules.vocabulary import Scope
from infinito.wallet.service import Wallet

Endpoint = TypeVar("Endpoint", bound=Callable[..., Any])
Found = TypeVar("Found", Row, list[Row], dict[str, int])


class Routes(Router):
    def __init__(self, tag: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self._tag = tag

    def __call__(
        self, route: str, scope: Scope = "manage", status: HTTPStatus = HTTPStatus.OK
    ) -> Callable[[Endpoint], Endpoint]:
        """Register an endpoint. Its name and docstring become the operation's id and summary."""
        method, path = route.split()

        def guard(api: Api, next_middleware: NextMiddleware) -> Response[Any]:
            api.context["caller"].require(scope)
            refuse_unknown_parameters(api)
            return next_middleware(api)

        def register(endpoint: Endpoint) -> Endpoint:
            return self.route(
                path,
                method,
                summary=endpoint.__doc__,
                tags=[self._tag],
                operation_id=endpoint.__name__,
                openapi_extensions={"x-scope": scope},
                status_code=status.value,
                middlewares=[guard],
            )(endpoint)

        return register

    @property
    def wallet(self) -> Wallet:
        wallet: Wallet = self.context["deps"]
        return wallet

    @property
    def tenant_id(self) -> UUID:
        """Always the key's. No tenant's route takes one from the request."""
        tenant_id: UUID = self.context["caller"].tenant_id
        return tenant_id

    def read(self, query: Callable[..., Found], *arguments: object) -> Found:
        """Run one store function for the caller's tenant."""
        with self.wallet.transaction() as tx:
            return query(tx, self.tenant_id, *arguments)
