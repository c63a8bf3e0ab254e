"""One request to the console: who asks, in which language, and the ways to answer."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from secrets import token_urlsafe
from typing import Any
from urllib.parse import parse_qsl, urlencode

from aws_lambda_powertools.event_handler import Response
from pydantic import TypeAdapter, ValidationError

from infinito.console import rendering
from infinito.console.forms import Form
from infinito.console.language import Language
from infinito.console.session import Session
from infinito.nurture.context import Context
from infinito.nurture.keys import Caller
from infinito.nurture.operating import pausing
from infinito.nurture.shapes import LARGEST_ID
from infinito.nurture.store import error_messages, loads
from infinito.runtime.http import Request
from infinito.runtime.problems import NotFound, Problem
from infinito.runtime.translatable import _

HOME = "/console"
Answer = Response[str]

_OWN_ADDRESS = re.compile(r"/console(?:[/?][!-\[\]-~]{0,2000})?")


def address_part(kind: Any, text: str) -> Any:
    """Read a parameter of the path or the query as this type. One that is not leads to no page."""
    try:
        return TypeAdapter(kind).validate_python(text)
    except ValidationError:
        raise NotFound(_("There is no such page.")) from None


@dataclass
class PageRequest:
    http: Request
    nurture: Context
    language: Language
    session: Session
    caller: Caller | None = None
    form: Form = field(default_factory=Form)
    status: int = 200
    page_path: str | None = None  # set when a form's answer is the page that the form is on

    @cached_property
    def query(self) -> dict[str, str]:
        return dict(parse_qsl(self.http.get("rawQueryString") or ""))

    @cached_property
    def nonce(self) -> str:
        """Marks the forms of this showing of a page."""
        return token_urlsafe(12)

    @property
    def path(self) -> str:
        return self.http.path

    @property
    def operator(self) -> str:
        assert self.caller is not None
        return self.caller.name

    @property
    def can_change(self) -> bool:
        return self.caller is not None and self.caller.role == "operator"

    def say(self, text: str, /, **values: object) -> str:
        return self.language.say(text, **values)

    def stored_error(self, english: str) -> str:
        """Translate the error that a job, an item or a feed has stored."""
        with self.nurture.database.transaction() as tx:
            return self.say(error_messages.find(tx, english))

    def here(self, **changes: object) -> str:
        """Return this page's address, with these query parameters changed, or left out when None."""
        query = {name: value for name, value in (self.query | {"lang": None} | changes).items() if value}
        path = self.page_path or (self.path if self.http.http_method == "GET" else HOME)
        return f"{path}?{urlencode(query)}".removesuffix("?")

    def query_as(self, name: str, kind: Any) -> Any:
        """Return a query parameter as this type, or None if it is not given."""
        return address_part(kind, self.query[name]) if name in self.query else None

    def query_number(self, name: str, largest: int = LARGEST_ID) -> int | None:
        text = self.query.get(name)
        if text and not (re.fullmatch(r"[0-9]{1,19}", text) and 1 <= int(text) <= largest):
            raise NotFound(_("There is no such page."))
        return int(text) if text else None

    def form_at(self, action: str) -> Form:
        return self.form if action.partition("?")[0] == self.path else Form()

    def refuse(self, problem: Problem) -> None:
        """Have the next page show the problem, and what was typed."""
        self.status = problem.status.value
        self.form.errors |= {name: self.language.say(text) for name, text in problem.fields.items()}
        self.form.refusal = None if problem.fields else self.language.say(problem.detail)

    def page(self, template: str, /, **values: object) -> Answer:
        """Render a page inside the frame that shows the switch and what waits for review."""
        with self.nurture.unit() as unit:
            frame = {
                "pauses": pausing.in_force(unit),
                "waiting": loads.waiting_for_a_person(unit.tx),
                "policy": unit.policy,
                "today": unit.today,
            }
        return self._rendered(template, unit.policy.calendar.time_zone, frame | values)

    def bare_page(self, template: str, /, **values: object) -> Answer:
        """Render a page without the frame, and so without the database."""
        return self._rendered(template, "UTC", values)

    def go(self, address: str, notice: str | None = None) -> Answer:
        """Redirect, with a notice. An address outside the console, which a link could slip in, leads home."""
        self.session.notice = notice
        return Response(
            303, "text/plain", "", {"Location": address if _OWN_ADDRESS.fullmatch(address) else HOME}
        )

    def download(self, name: str, media_type: str, text: str) -> Answer:
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(200, f"{media_type}; charset=utf-8", text, headers)

    def _rendered(self, template: str, zone: str, values: Mapping[str, object]) -> Answer:
        notice, self.session.notice = self.session.notice, None
        page = rendering.environment(self.language, zone).get_template(template)
        return Response(
            self.status, "text/html; charset=utf-8", page.render(values, request=self, notice=notice)
        )
