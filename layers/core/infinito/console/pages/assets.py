"""The stylesheet, the script and the icon."""

from aws_lambda_powertools.event_handler import Response

from infinito.console.rendering import asset
from infinito.console.request import Answer, PageRequest
from infinito.console.routing import Routes
from infinito.runtime.problems import NotFound
from infinito.runtime.translatable import _

routes = Routes()

MEDIA_TYPES = {"console.css": "text/css", "console.js": "text/javascript", "icon.svg": "image/svg+xml"}


@routes.page("/static/<name>", access="anyone")
def static_file(request: PageRequest, name: str) -> Answer:
    if name not in MEDIA_TYPES:
        raise NotFound(_("There is no such page."))
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(200, f"{MEDIA_TYPES[name]}; charset=utf-8", asset(name), headers)
