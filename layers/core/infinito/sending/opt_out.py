"""The recipient's pages: unsubscribing, preferences, and what was done. GET and HEAD change nothing.

No second tap, reload or Back may change a choice. So a choice is answered with a redirect to a page that has
no button, and the preferences page takes two steps: pick, then confirm.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any, Literal
from urllib.parse import parse_qsl, urlencode

import psycopg2
from aws_lambda_powertools.event_handler import Response

from infinito.runtime.entry import Event, LambdaContext
from infinito.runtime.http import Api, as_problem, body_bytes
from infinito.sending.channels import CHANNELS, Channel
from infinito.sending.choices import RESUME, STOP
from infinito.sending.pages import HEADERS, Form, render_page
from infinito.sending.queued_opt_outs import is_outage

METHODS = ["GET", "HEAD", "POST"]
MAX_BODY_BYTES = 16 * 1024

_OURS = {"pagina": "1"}  # tells our forms from a mail program's one click, which must not be redirected
_OLD_CHOICES = {"resubscribe": RESUME}
_PREFERENCES = "?preferencias=1"
_TRY_AGAIN = ("Não conseguimos concluir", "Seu pedido ainda não foi registrado. Tente de novo em um minuto.")
_RECEIVED = ("Pedido recebido", ["Registramos o seu pedido. Você não precisa fazer mais nada."])
_BAD_LINK = (
    "Este link não funciona",
    "Use o link do e-mail mais recente que você recebeu, ou responda ao e-mail pedindo o cancelamento.",
)


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    state: str  # a sentence that is true now, or nothing
    options: Mapping[str, str] = field(default_factory=dict)  # each choice's label


@dataclass(frozen=True, slots=True)
class Subscription:
    company: str
    has_left: bool  # the channel of the link
    sections: Sequence[Section] = ()
    notes: Sequence[str] = ()


def channel_section(
    channel: Channel,
    state: Literal["receiving", "paused", "idle", "left"],
    choice: str | None,
    *,
    pace: str | None = None,
    more: Mapping[str, str] | None = None,
) -> Section:
    """Return a channel's state, with the `choice` that would reverse it if the person may make one."""
    messages = CHANNELS[channel].messages_in_portuguese
    sentence, label = {
        "receiving": (f"Você recebe {messages} com os nossos conteúdos", f"Parar de receber {messages}"),
        "paused": (f"Depois da pausa, você volta a receber {messages}", f"Parar de receber {messages}"),
        "idle": (f"No momento, não enviamos {messages} para você", f"Não receber {messages} no futuro"),
        "left": (
            f"Você não receberá mais {messages} com os nossos conteúdos",
            f"Voltar a receber {messages}",
        ),
    }[state]
    options = {**(more or {}), **({choice: label} if choice else {})}
    return Section(CHANNELS[channel].title, f"{sentence}, {pace}." if pace else f"{sentence}.", options)


class RecipientPages(Api):
    def __init__(
        self,
        company_of: Callable[[Any], str],
        *,
        strip_prefix: str | None = None,
        problems_for_programs: bool = False,
    ) -> None:
        """With `problems_for_programs`, a POST's error is a page only for a caller that asks for HTML."""
        # Nothing that is posted here is stored, and no oddity in it may stand in the way of an opt-out.
        super().__init__(
            max_body_bytes=MAX_BODY_BYTES, strip_prefix=strip_prefix, refuses_unstorable_text=False
        )
        self._company_of, self._problems_for_programs = company_of, problems_for_programs

    def serve(self, event: Event, context: LambdaContext, deps: object, *more: Any) -> dict[str, Any]:
        """Take a link that has gained a slash at its end for the link itself."""
        return super().serve({**event, "rawPath": event["rawPath"].rstrip("/")}, context, deps, *more)

    def answer(
        self, read: Callable[[], Subscription], choose: Callable[[str], None], enqueue: Callable[[str], None]
    ) -> Response[str]:
        """Answer the current request. `choose` must take a choice that it does not know as `STOP`.

        While the database is down, the question is still asked, and a choice to stop goes to `enqueue`.
        """
        stops: list[str] = []

        def noted(choice: str) -> None:
            stops.extend([choice] * choice.startswith(STOP))
            choose(choice)

        try:
            return self._answer(read, noted)
        except Exception as error:
            is_question = (
                self.current_event.http_method != "POST"
                and "feito" not in self.current_event.query_string_parameters
            )
            if not (is_outage(error) and (stops or is_question)):
                raise
        if not stops:
            return self._page(_question(Subscription("", has_left=False)))
        enqueue(stops[0])
        # If the database came back meanwhile, the senders may have looked at the queue already.
        with suppress(psycopg2.Error):
            choose(stops[0])
        return self._page(render_page(*_RECEIVED))

    def _answer(self, read: Callable[[], Subscription], choose: Callable[[str], None]) -> Response[str]:
        query = self.current_event.query_string_parameters
        if self.current_event.http_method != "POST":
            if "feito" in query:
                return self._page(_outcome(read(), query["feito"]))
            return self._page(_preferences(read()) if "preferencias" in query else _question(read()))
        form = dict(parse_qsl(body_bytes(self.current_event).decode(errors="replace")))
        is_ours = _OURS.items() <= form.items()
        choice = form.get("choice", "" if is_ours else STOP)
        choice = _OLD_CHOICES.get(choice, choice)
        if choice:
            choose(choice)
        if not is_ours:
            return self._page(_outcome(read(), choice))
        target = "?" + urlencode({**query, "feito": choice}) if choice else _PREFERENCES
        return Response(HTTPStatus.SEE_OTHER.value, body="", headers={**HEADERS, "Location": target})

    def render_error(self, error: Exception) -> Response[str]:
        request = self.current_event
        is_program = request.http_method == "POST" and "text/html" not in request.headers.get("accept", "")
        if self._problems_for_programs and is_program:
            return super().render_error(error)
        status = as_problem(error).status
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            status = HTTPStatus.SERVICE_UNAVAILABLE
        title, advice = _TRY_AGAIN if status >= HTTPStatus.TOO_MANY_REQUESTS else _BAD_LINK
        company = ""
        if status < HTTPStatus.TOO_MANY_REQUESTS:
            with suppress(Exception):  # the advice matters more than the name
                company = self._company_of(self.context["deps"])
        return self._page(render_page(title, [advice], company=company), status)

    def _page(self, html: str, status: HTTPStatus = HTTPStatus.OK) -> Response[str]:
        body = "" if self.current_event.http_method == "HEAD" else html
        return Response(status.value, body=body, headers=dict(HEADERS))


def _question(subscription: Subscription) -> str:
    if subscription.has_left:
        return _summary("Sua inscrição já está cancelada", subscription)
    return render_page(
        "Cancelar inscrição?",
        ["Confirme abaixo e você não receberá mais e-mails com os nossos conteúdos."],
        [Form("Cancelar inscrição", {**_OURS, "choice": STOP})],
        links={"Ver outras opções": _PREFERENCES} if subscription.sections else {},
        notes=subscription.notes,
        company=subscription.company,
    )


def _preferences(subscription: Subscription) -> str:
    forms = [
        Form("Confirmar", _OURS, title=section.title, text=section.state, options=section.options)
        for section in subscription.sections
    ]
    return render_page("Suas preferências", [], forms, notes=subscription.notes, company=subscription.company)


def _outcome(subscription: Subscription, choice: str) -> str:
    """Say what holds now, which after a Back may no longer be what `choice` did."""
    titles = {(STOP, True): "Inscrição cancelada", (RESUME, False): "Inscrição reativada"}
    other = "Suas preferências" if choice in (STOP, RESUME) else "Preferências salvas"
    return _summary(titles.get((choice, subscription.has_left), other), subscription)


def _summary(title: str, subscription: Subscription) -> str:
    link = "Voltar a receber ou ver outras opções" if subscription.has_left else "Ver outras opções"
    has_options = any(section.options for section in subscription.sections)
    return render_page(
        title,
        [section.state for section in subscription.sections if section.state]
        or ["Você não receberá mais estes e-mails."],
        links={link: _PREFERENCES} if has_options else {},
        company=subscription.company,
    )
