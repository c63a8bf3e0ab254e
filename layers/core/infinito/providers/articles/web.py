"""Fetching a URL that others chose: public addresses only, with limits on size, time and redirects."""

import socket
import ssl
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from email.message import Message
from functools import cache
from http.client import HTTPException
from ipaddress import ip_address
from threading import Timer
from time import monotonic
from urllib.parse import urljoin

import certifi
from urllib3 import HTTPResponse
from urllib3.connection import HTTPConnection
from urllib3.exceptions import HTTPError
from urllib3.util import Url, parse_url

from infinito.providers.articles.guard import is_plainly_private, is_public
from infinito.providers.errors import NotNow, Refused
from infinito.runtime.translatable import _

MAX_BYTES = 5_000_000
MAX_REDIRECTS = 5
SECONDS = 20.0
CONNECT_SECONDS = 5.0
NOT_PUBLIC = _("The URL leads to an address that is not public.")

_PORTS = {"http": 80, "https": 443}
_HEADERS = {"User-Agent": "infinito", "Accept": "*/*", "Accept-Encoding": "gzip", "Connection": "close"}


@dataclass(frozen=True, slots=True)
class Page:
    url: str  # after redirects
    media_type: str
    charset: str | None
    body: bytes


def _resolve(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context(cafile=certifi.where())


@dataclass(frozen=True, slots=True)
class Web:
    """Fetches public pages. Each hop is resolved once, and we connect to the address that was checked."""

    resolve: Callable[[str], Sequence[str]] = _resolve
    connect: Callable[[tuple[str, int], float], socket.socket] = socket.create_connection
    seconds: float = SECONDS

    def get(self, url: str) -> Page:
        """Fetch a page. Raises `Refused`, or `NotNow` when a later try may do better."""
        deadline = monotonic() + self.seconds
        try:
            for _hop in range(MAX_REDIRECTS + 1):
                with self._response(_parsed(url), deadline) as response:
                    location = response.get_redirect_location()
                    if not location:
                        return _page(url, response)
                # http.client reads headers as Latin-1, and servers write paths in UTF-8.
                url = urljoin(url, location.encode("latin-1").decode(errors="replace"))
        except ssl.SSLCertVerificationError:
            raise Refused(_("The site's certificate is not valid.")) from None
        except ValueError:
            raise Refused(_("The URL, or one that it redirects to, is not a web address.")) from None
        except (OSError, HTTPException, HTTPError):
            raise NotNow(_("The site could not be reached, or cut its answer short.")) from None
        raise Refused(_("The URL redirects more than %(most)s times.", most=MAX_REDIRECTS))

    @contextmanager
    def _response(self, url: Url, deadline: float) -> Iterator[HTTPResponse]:
        host = str(url.host).strip("[]")
        port = url.port or _PORTS[str(url.scheme)]
        with closing(self._open(host, port, deadline)) as plain, self._cut_off(plain, deadline):
            connection = HTTPConnection(host, port, timeout=self.seconds)
            connection.sock = (
                _tls().wrap_socket(plain, server_hostname=host) if url.scheme == "https" else plain
            )
            with closing(connection):
                headers = {"Host": str(url.netloc), **_HEADERS}
                connection.request("GET", url.request_uri, headers=headers, preload_content=False)
                with closing(connection.getresponse()) as response:
                    yield response

    def _open(self, host: str, port: int, deadline: float) -> socket.socket:
        if is_plainly_private(host):
            raise Refused(NOT_PUBLIC)
        try:
            addresses = self.resolve(host)
        except socket.gaierror:
            raise NotNow(_("The site's name was not found.")) from None
        if not all(is_public(ip_address(address)) for address in addresses):
            raise Refused(NOT_PUBLIC)
        for address in addresses:
            if (left := deadline - monotonic()) > 0:
                with suppress(OSError):
                    return self.connect((address, port), min(left, CONNECT_SECONDS))
        raise NotNow(_("The site could not be reached."))

    @contextmanager
    def _cut_off(self, connection: socket.socket, deadline: float) -> Iterator[None]:
        """End the connection at the deadline.

        A socket's timeout would not stop an answer that trickles in.
        """

        def hang_up() -> None:
            with suppress(OSError):
                twin.shutdown(socket.SHUT_RDWR)

        with connection.dup() as twin:  # TLS takes the original over
            timer = Timer(deadline - monotonic(), hang_up)
            timer.start()
            try:
                yield
            finally:
                timer.cancel()
                if monotonic() >= deadline:
                    most = f"{self.seconds:g}"
                    raise NotNow(_("The site took more than %(most)s seconds.", most=most)) from None


def _parsed(url: str) -> Url:
    parsed = parse_url(url)
    if parsed.scheme not in _PORTS or not parsed.host:
        raise ValueError("Expected an http or https URL")
    return parsed


def _page(url: str, response: HTTPResponse) -> Page:
    if response.status != 200:
        error = NotNow if response.status in (408, 429) or response.status >= 500 else Refused
        raise error(_("The site answered %(status)s.", status=response.status))
    too_large = Refused(_("The page is larger than the limit of %(most)s MB.", most=MAX_BYTES // 1_000_000))
    if (response.length_remaining or 0) > MAX_BYTES:
        raise too_large
    body = bytearray()
    for block in response.stream():  # unpacked, so the limit also holds for a small gzip of a huge page
        body += block
        if len(body) > MAX_BYTES:
            raise too_large
    declared = Message()
    declared["content-type"] = response.headers.get("content-type", "text/html")
    return Page(url, declared.get_content_type(), declared.get_content_charset(), bytes(body))
