"""The console's routes, each with who may use it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, TypeVar, get_type_hints

from infinito.console.request import HOME, Answer, PageRequest, address_part
from infinito.console.submissions import once
from infinito.runtime.problems import Conflict, Invalid, TooLarge

Access = Literal["anyone", "viewer", "operator"]
Handler = Callable[..., Answer]
Decorated = TypeVar("Decorated", bound=Handler)

_PARAMETER = re.compile(r"<(\w+)>")


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    access: Access
    handler: Handler
    page: "Route | None" = None  # the page that holds this route's form

    def answer(self, request: PageRequest, raw: dict[str, str]) -> Answer:
        """Run the handler. A refused form comes back on its page, with what was typed."""
        types = get_type_hints(self.handler, include_extras=True)
        arguments = {name: address_part(types[name], text) for name, text in raw.items() if name in types}
        act = partial(self.handler, request, **arguments)
        if (self.method, self.access) == ("POST", "operator"):
            act = partial(once, request, act)
        if self.page is None:
            return act()
        request.page_path = _PARAMETER.sub(lambda found: raw[found[1]], self.page.path)
        try:
            return act()
        except (Invalid, Conflict, TooLarge) as problem:
            request.refuse(problem)
            return self.page.answer(request, raw)


@dataclass
class Routes:
    """Collects a module's routes. A handler takes the `PageRequest`, and the path's parameters by name."""

    all: list[Route] = field(default_factory=list)

    def page(self, path: str, access: Access = "viewer") -> Callable[[Decorated], Decorated]:
        return self._register("GET", path, access, None)

    def action(
        self, path: str, on: Handler | None = None, access: Access = "operator"
    ) -> Callable[[Decorated], Decorated]:
        page = next((route for route in self.all if route.handler is on), None)
        return self._register("POST", path, access, page)

    def _register(
        self, method: str, path: str, access: Access, page: Route | None
    ) -> Callable[[Decorated], Decorated]:
        def register(handler: Decorated) -> Decorated:
            self.all.append(Route(method, HOME + path, access, handler, page))
            return handler

        return register
