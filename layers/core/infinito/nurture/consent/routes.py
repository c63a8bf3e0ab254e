"""The public routes. An error is a page for a browser, and a problem document for anything else."""

from http import HTTPStatus
from urllib.parse import parse_qsl

from aws_lambda_powertools.event_handler import Response

from infinito.nurture.consent import pages
from infinito.runtime.http import Api, as_problem, body_bytes
from infinito.sending.pages import HEADERS, render_page

METHODS = ["GET", "HEAD", "POST"]
MAX_BODY_BYTES = 16 * 1024

_TRY_AGAIN = ("Não conseguimos concluir", "Seu pedido ainda não foi registrado. Tente de novo em um minuto.")
_BAD_LINK = (
    "Este link não funciona",
    "Use o link do e-mail mais recente que você recebeu, ou responda ao e-mail pedindo o cancelamento.",
)


class _PublicApi(Api):
    def render_error(self, error: Exception) -> Response[str]:
        if "text/html" not in self.current_event.headers.get("accept", ""):
            return super().render_error(error)
        status = as_problem(error).status
        title, advice = _TRY_AGAIN if status >= HTTPStatus.TOO_MANY_REQUESTS else _BAD_LINK
        return self.page(render_page(title, [advice]), status)

    def page(self, html: str, status: HTTPStatus = HTTPStatus.OK) -> Response[str]:
        body = "" if self.current_event.http_method == "HEAD" else html
        return Response(status.value, body=body, headers=dict(HEADERS))


def build() -> Api:
    # Nothing that is posted here is stored, and no oddity in it may stand in the way of an opt-out.
    api = _PublicApi(max_body_bytes=MAX_BODY_BYTES, strip_prefix="/webhook", refuses_unstorable_text=False)

    @api.route("/unsubscribe", METHODS)
    def legacy_link() -> Response[str]:
        request = api.current_event
        pessoa_id = request.query_string_parameters.get("pessoa_id")
        caller = request.request_context.http.source_ip
        return api.page(pages.legacy(api.context["deps"], request.http_method, pessoa_id, caller))

    @api.route("/u/<token>", METHODS)
    def signed_link(token: str) -> Response[str]:
        request = api.current_event
        form = dict(parse_qsl(body_bytes(request).decode(errors="replace")))
        query = request.query_string_parameters
        return api.page(pages.signed(api.context["deps"], request.http_method, token, query, form))

    return api
