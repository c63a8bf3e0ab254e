"""One tenant's wallet, read with a key that the visitor gives and that lasts as long as the sign-in."""

from collections.abc import Callable
from typing import Any, Literal
from urllib.parse import quote
from uuid import UUID

from infinito.console.request import HOME, Answer, PageRequest
from infinito.console.routing import Routes
from infinito.console.wallet_client import WalletClient
from infinito.runtime.problems import Invalid, NotFound, Unavailable
from infinito.runtime.settings import required
from infinito.runtime.translatable import _

routes = Routes()

PAGE_SIZE = 25


@routes.page("/wallet")
def funnel(request: PageRequest) -> Answer:
    def read(wallet: WalletClient) -> dict[str, Any]:
        state, text = request.query.get("state"), " ".join(request.query.get("q", "").split())[:200]
        if text:
            leads = _listed(request, wallet.search, "/lead-searches", state=state, text=text)
        else:
            leads = _listed(request, wallet.get, "/leads", state=state)
        return {"funnel": wallet.get("/funnel"), **leads}

    return _page(request, "wallet_funnel.html", read)


@routes.page("/wallet/lead")
def ledger(request: PageRequest) -> Answer:
    def read(wallet: WalletClient) -> dict[str, Any]:
        reference = request.query.get("ref", "").strip()
        if not reference.strip(".") or "/" in reference:  # either would lead to another route
            raise NotFound(_("The wallet has no such record."))
        path = f"/leads/{quote(reference, safe='')}"
        lead = wallet.get(path)
        facts = wallet.get("/facts", identity_ref=reference)["items"] if lead["qualified_at"] else []
        return {
            "lead": lead,
            "fact": next(iter(facts), None),
            **_listed(request, wallet.get, f"{path}/ledger"),
        }

    return _page(request, "wallet_ledger.html", read)


@routes.page("/wallet/<name>")
def listing(request: PageRequest, name: Literal["catalogue", "communities", "publications"]) -> Answer:
    path = "/contents" if name == "catalogue" else f"/{name}"
    return _page(request, f"wallet_{name}.html", lambda wallet: _listed(request, wallet.get, path))


@routes.page("/wallet/publications/<publication_id>")
def publication(request: PageRequest, publication_id: UUID) -> Answer:
    def read(wallet: WalletClient) -> dict[str, Any]:
        found = wallet.get(f"/publications/{publication_id}")
        return {"publication": found, "items": found["not_sent"], "following": None}

    return _page(request, "wallet_publication.html", read)


@routes.action("/wallet/open", on=funnel, access="viewer")
def open_tenant(request: PageRequest) -> Answer:
    request.session.wallet_key = None
    key = request.form.text("wallet_key").strip()
    try:
        _client(request, key).get("/funnel")
    except Unavailable as problem:
        raise Invalid(problem.detail) from None
    request.session.wallet_key = key
    return request.go(f"{HOME}/wallet")


@routes.action("/wallet/close", access="viewer")
def close_tenant(request: PageRequest) -> Answer:
    request.session.wallet_key = None
    return request.go(f"{HOME}/wallet")


def _page(request: PageRequest, template: str, read: Callable[[WalletClient], dict[str, Any]]) -> Answer:
    if request.session.wallet_key is None:
        return request.page("wallet_key.html")
    wallet = _client(request, request.session.wallet_key)
    try:
        return request.page(template, tenant=wallet.get("/tenant"), **read(wallet))
    except Invalid:
        request.session.wallet_key = None
        return request.go(f"{HOME}/wallet", request.say("The wallet no longer accepts that key."))


def _listed(
    request: PageRequest, call: Callable[..., dict[str, Any]], path: str, **query: str | None
) -> dict[str, Any]:
    page = call(path, cursor=request.query.get("cursor"), limit=PAGE_SIZE, **query)
    return {"items": page["items"], "following": page["next_cursor"]}


def _client(request: PageRequest, key: str) -> WalletClient:
    return WalletClient(required(request.nurture.settings.public_url, "public_url"), key)
