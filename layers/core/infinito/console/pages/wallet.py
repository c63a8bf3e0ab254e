"""One tenant's wallet, read with a key that the visitor gives and that lasts as long as the sign-in."""

from collections.abc import Callable
from typing import Any
from urllib.parse import quote

from infinito.console.routing import Routes
from infinito.console.visit import HOME, Answer, Visit
from infinito.console.wallet_client import WalletClient
from infinito.runtime.problems import Invalid, NotFound, Unavailable
from infinito.runtime.settings import required
from infinito.runtime.translatable import _

routes = Routes()

PAGE_SIZE = 25


@routes.page("/wallet")
def funnel(visit: Visit) -> Answer:
    def read(wallet: WalletClient) -> dict[str, Any]:
        leads = _listed(visit, wallet, "/leads", state=visit.query.get("state"))
        return {"funnel": wallet.get("/funnel"), **leads}

    return _page(visit, "wallet_funnel.html", read)


@routes.page("/wallet/lead")
def ledger(visit: Visit) -> Answer:
    def read(wallet: WalletClient) -> dict[str, Any]:
        reference = visit.query.get("ref", "").strip()
        if not reference.strip(".") or "/" in reference:  # either would lead to another route
            raise NotFound(_("The wallet has no such record."))
        path = f"/leads/{quote(reference, safe='')}"
        return {"lead": wallet.get(path), **_listed(visit, wallet, f"{path}/ledger")}

    return _page(visit, "wallet_ledger.html", read)


@routes.page("/wallet/catalogue")
def catalogue(visit: Visit) -> Answer:
    return _page(visit, "wallet_catalogue.html", lambda wallet: _listed(visit, wallet, "/contents"))


@routes.page("/wallet/communities")
def communities(visit: Visit) -> Answer:
    return _page(visit, "wallet_communities.html", lambda wallet: _listed(visit, wallet, "/communities"))


@routes.page("/wallet/publications")
def publications(visit: Visit) -> Answer:
    return _page(visit, "wallet_publications.html", lambda wallet: _listed(visit, wallet, "/publications"))


@routes.action("/wallet/open", on=funnel, access="viewer")
def open_tenant(visit: Visit) -> Answer:
    visit.session.wallet_key = None
    key = visit.form.text("wallet_key").strip()
    try:
        _client(visit, key).get("/funnel")
    except Unavailable as problem:
        raise Invalid(problem.detail) from None
    visit.session.wallet_key = key
    return visit.go(f"{HOME}/wallet")


@routes.action("/wallet/close", access="viewer")
def close_tenant(visit: Visit) -> Answer:
    visit.session.wallet_key = None
    return visit.go(f"{HOME}/wallet")


def _page(visit: Visit, template: str, read: Callable[[WalletClient], dict[str, Any]]) -> Answer:
    if visit.session.wallet_key is None:
        return visit.page("wallet_key.html")
    wallet = _client(visit, visit.session.wallet_key)
    try:
        return visit.page(template, tenant=wallet.get("/tenant"), **read(wallet))
    except Invalid:
        visit.session.wallet_key = None
        return visit.go(f"{HOME}/wallet", visit.say("The wallet no longer accepts that key."))


def _listed(visit: Visit, wallet: WalletClient, path: str, **query: str | None) -> dict[str, Any]:
    page = wallet.get(path, cursor=visit.query.get("cursor"), limit=PAGE_SIZE, **query)
    return {"items": page["items"], "following": page["next_cursor"]}


def _client(visit: Visit, key: str) -> WalletClient:
    return WalletClient(required(visit.nurture.settings.public_url, "public_url"), key)
