"""The unsubscribe link of an e-mail, and its page. The token holds only an address's hash."""

from dataclasses import dataclass
from http import HTTPStatus

from infinito.sending.links import sign, verify
from infinito.sending.pages import Form, render_page
from infinito.wallet.service import Wallet
from infinito.wallet.store import suppressions

PURPOSE = "wallet_opt_out"
RESUBSCRIBE = {"choice": "resubscribe"}


@dataclass(frozen=True)
class Page:
    status: HTTPStatus
    html: str


def link(wallet: Wallet, public_url: str, address_hash: str) -> str:
    token = sign(wallet.secrets.signing_key(), PURPOSE, {"address": address_hash})
    return f"{public_url.rstrip('/')}/wallet/u/{token}"


def visit(wallet: Wallet, token: str, form: dict[str, str] | None) -> Page:
    """Without a `form` nothing changes, because mail scanners open every link."""
    payload = verify(wallet.secrets.signing_key(), PURPOSE, token)
    if payload is None:
        advice = "Abra o link de novo a partir do e-mail que você recebeu, sem cortar nenhuma parte."
        return Page(HTTPStatus.NOT_FOUND, render_page("Este link não é válido", [advice]))
    address_hash = payload["address"]
    with wallet.transaction() as tx:
        if form == RESUBSCRIBE:
            suppressions.lift(tx, address_hash, "the person asked", wallet.now(), only="unsubscribed")
        elif form is not None:  # the button, or a mail program's one click
            suppressions.add(tx, address_hash, "unsubscribed", "link", wallet.now())
        reason = suppressions.in_force(tx, address_hash)
    if reason:
        undo = (
            [Form("Quero voltar a receber", RESUBSCRIBE, primary=False)] if reason == "unsubscribed" else []
        )
        html = render_page(
            "Inscrição cancelada", ["Você não receberá mais nossos materiais e convites por e-mail."], undo
        )
    else:
        title = "Inscrição reativada" if form else "Cancelar inscrição"
        offer = "Para deixar de receber nossos materiais e convites por e-mail, use o botão abaixo."
        html = render_page(title, [offer], [Form("Cancelar inscrição", primary=not form)])
    return Page(HTTPStatus.OK, html)


def apology() -> Page:
    advice = "Seu pedido ainda não foi registrado. Tente de novo em alguns minutos."
    return Page(HTTPStatus.SERVICE_UNAVAILABLE, render_page("Algo deu errado", [advice]))
