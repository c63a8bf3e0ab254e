"""The wallet's two kinds of key, and its paging."""

from functools import partial

from infinito_tools.cli.client import Client, Json, connect
from infinito_tools.cli.remote import collect, remote

ROOT = "/wallet/v1"

as_tenant = partial(remote, connector=partial(connect, variable="INFINITO_WALLET_KEY", ready_key=None))
as_admin = partial(
    remote, connector=partial(connect, variable="INFINITO_WALLET_ADMIN_KEY", ready_key="wallet_admin_key")
)


def pages(api: Client, path: str, limit: int = 10_000, **query: object) -> Json:
    return collect(api, ROOT + path, limit, lambda page: {"cursor": page["next_cursor"]}, **query)
