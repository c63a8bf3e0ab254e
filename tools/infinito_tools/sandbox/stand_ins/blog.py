"""A blog with an RSS feed, as the only site on the sandbox's web. The guard on addresses stays in force."""

import socket
from functools import cached_property
from html import escape

from infinito.providers.articles.web import Web
from infinito.providers.errors import Refused
from infinito_tools.sandbox.loopback import HOST, LoopbackServer, Request, Response, text_response

NAME = "blog.example.com"
URL = f"http://{NAME}"
FEED_URL = f"{URL}/feed"
PUBLIC_ADDRESS = "1.2.3.4"  # only ever judged: `connect` goes to loopback whatever it is given


class Blog:
    def __init__(self) -> None:
        self.pages: dict[str, Response] = {}
        self.requests: list[Request] = []
        self.dns: dict[str, list[str]] = {NAME: [PUBLIC_ADDRESS]}
        self.connections: list[tuple[str, int]] = []  # as they were asked for
        self._titles: dict[str, str] = {}
        self.web = Web(self.resolve, self.connect)

    def publish(self, slug: str, title: str, *paragraphs: str, description: str = "") -> str:
        """Add an article to the site and to its feed, and return its URL."""
        body = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)
        page = (
            f'<!doctype html><html lang="pt-BR"><head><title>{escape(title)} | Blog</title>'
            f'<meta name="description" content="{escape(description)}"></head><body>'
            '<nav class="menu"><ul><li><a href="/">Início</a></li><li><a href="/feed">RSS</a></li></ul></nav>'
            f"<article><h1>{escape(title)}</h1>{body}</article>"
            '<footer class="footer"><p>Todos os direitos reservados.</p></footer></body></html>'
        )
        return self.publish_raw(slug, page.encode(), "text/html; charset=utf-8", title)

    def publish_raw(self, slug: str, page: bytes, content_type: str, title: str = "") -> str:
        """Serve these very bytes, add them to the feed, and return their URL."""
        self.pages[f"/{slug}"] = Response(200, page, {"Content-Type": content_type})
        self._titles[slug] = title
        entries = "".join(
            f"<item><title>{escape(title)}</title><link>{URL}/{slug}?utm_source=rss</link></item>"
            for slug, title in reversed(self._titles.items())
        )
        feed = f'<?xml version="1.0" encoding="UTF-8"?><rss version="2.0"><channel>{entries}</channel></rss>'
        self.pages["/feed"] = text_response(feed, media_type="application/rss+xml")
        return f"{URL}/{slug}"

    def resolve(self, host: str) -> list[str]:
        if host not in self.dns:
            raise Refused("The sandbox does not reach the internet. Give the item its text, or a summary.")
        return self.dns[host]

    def connect(self, address: tuple[str, int], seconds: float) -> socket.socket:
        self.connections.append(address)
        return socket.create_connection((HOST, self._server.port), seconds)

    def stop(self) -> None:
        if "_server" in vars(self):
            self._server.stop()

    @cached_property
    def _server(self) -> LoopbackServer:
        return LoopbackServer(self._answer)

    def _answer(self, request: Request) -> Response:
        self.requests.append(request)
        return self.pages.get(request.path) or text_response("Not found", 404)
