"""The console: its pages, who may see and change them, and the headers and cookies of every answer."""

from dataclasses import replace
from datetime import timedelta
from importlib import import_module
from pkgutil import iter_modules
from typing import Any
from urllib.parse import urlencode

from aws_lambda_powertools.event_handler.exceptions import NotFoundError

from infinito.console import pages
from infinito.console.forms import Form
from infinito.console.language import NAMES, language_of, preferred
from infinito.console.request import HOME, Answer, PageRequest
from infinito.console.routing import Route
from infinito.console.session import LIFETIME, Cookies, Session
from infinito.nurture import keys
from infinito.nurture.context import Context
from infinito.runtime.entry import Event, LambdaContext
from infinito.runtime.http import (
    MAX_UPLOAD_BYTES,
    Api,
    Request,
    as_problem,
    refuse_large_body,
)
from infinito.runtime.problems import Forbidden, NotFound, Unauthorized
from infinito.runtime.settings import required
from infinito.runtime.translatable import _

PAGES = tuple(module.name for module in iter_modules(pages.__path__))  # each has its `routes`
UPLOAD_PATHS = (f"{HOME}/content/import", f"{HOME}/content/new")
LANGUAGE_LIFETIME = timedelta(days=365)
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Strict-Transport-Security": "max-age=31536000",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}


class Console(Api):
    _request: PageRequest

    def __init__(self, nurture: Context) -> None:
        super().__init__(max_body_bytes=MAX_UPLOAD_BYTES)
        self._nurture = nurture
        self._cookies = Cookies(not required(nurture.settings.public_url, "public_url").startswith("http://"))
        for name in PAGES:
            for route in import_module(f"{pages.__name__}.{name}").routes.all:
                self._add(route)

    def answer(self, event: Event, lambda_context: LambdaContext) -> dict[str, Any]:
        event = event | {"rawPath": event["rawPath"].rstrip("/")}
        http, nurture = Request(event), self._nurture
        sent, signing_key, now = http.cookies or [], nurture.secrets.signing_key(), nurture.clock.now()
        session = Session.read(self._cookies.read(sent, "session"), signing_key, now)
        request = self._request = PageRequest(
            http,
            nurture,
            language_of(preferred(http.headers.get("accept-language", ""))),
            replace(session) if session else Session.begin(now),
        )
        asked, cookies = request.query.get("lang"), []
        if (code := asked or self._cookies.read(sent, "language")) in NAMES:
            request.language = language_of(code)
        if asked in NAMES:
            cookies.append(self._cookies.header("language", code, LANGUAGE_LIFETIME))

        result = self.serve(event, lambda_context, nurture)
        headers = HEADERS | dict(result["headers"])
        # A cookie set where none came would let a form on another site replace a sign-in.
        is_first_page = http.http_method == "GET" and request.path == f"{HOME}/sign-in"
        if request.session != session and (session or is_first_page):
            cookies.append(self._cookies.header("session", request.session.signed(signing_key), LIFETIME))
        return result | {"headers": headers, "cookies": cookies}

    def render_error(self, error: Exception) -> Answer:
        problem = (
            NotFound(_("There is no such page.")) if isinstance(error, NotFoundError) else as_problem(error)
        )
        request = self._request
        request.status = problem.status.value
        return request.bare_page("problem.html", detail=request.language.say(problem.detail))

    def _add(self, route: Route) -> None:
        def endpoint(**parameters: str) -> Answer:
            return self._admit(route) or route.answer(self._request, parameters)

        self.route(route.path, route.method, enable_validation=False)(endpoint)

    def _admit(self, route: Route) -> Answer | None:
        """Return a redirect to sign in, or None to let the visitor in. Raise if they may not come."""
        request = self._request
        if route.access != "anyone":
            key_hash = request.session.key_hash
            request.caller = keys.find_live(self._nurture, key_hash) if key_hash else None
            if request.caller is None and route.method == "GET":
                return request.go(f"{HOME}/sign-in?{urlencode({'next': request.here()})}")
            if request.caller is None:
                raise Unauthorized(_("You are not signed in, so nothing was changed."))
        if route.access == "operator" and not request.can_change:
            raise Forbidden(_("A viewer's key cannot change anything."))
        if route.method == "POST":
            if route.path not in UPLOAD_PATHS:
                refuse_large_body(request.http)
            request.form = Form.of(request.http)
            if not request.session.issued(request.form.text("csrf")):
                raise Forbidden(_("This form is from an earlier sign-in or another site. Reload its page."))
        return None
