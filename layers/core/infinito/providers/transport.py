"""One HTTP request: never repeated, never redirected, and clear about whether it may have arrived."""

import json
import math
import os
import ssl
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from threading import Timer
from time import monotonic
from typing import Any, NamedTuple
from urllib.parse import urlencode

import certifi
from urllib3 import BaseHTTPResponse, PoolManager, Timeout
from urllib3.exceptions import ConnectTimeoutError, HTTPError
from urllib3.util import parse_url

from infinito.providers import values
from infinito.providers.errors import AccountFault, NoAnswer, NotNow, ProviderError, Refused
from infinito.providers.idle import IdleGuard
from infinito.runtime.translatable import _, joined

CONNECT_SECONDS = 3

_COMMON_HEADERS = {"User-Agent": "infinito", "Accept": "application/json", "Accept-Encoding": "gzip"}
_JSON_BODY = {"Content-Type": "application/json"}


class Answer(NamedTuple):
    provider: str
    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    def document(self) -> dict[str, Any]:
        """Return the JSON object in the body. Empty if the body is anything else, such as a proxy's page."""
        try:
            return values.document(self.body)
        except values.Unreadable:
            return {}

    def number(self, header: str) -> float | None:
        try:
            number = float(self.headers[header])
        except (KeyError, ValueError):
            return None
        return number if math.isfinite(number) else None

    def summary(self, detail: str = "") -> str:
        answered = _("%(provider)s answered %(status)s", provider=self.provider, status=self.status)
        return joined([answered, detail], ": ") if detail else answered

    def error(self, detail: str = "") -> ProviderError:
        """Return what this status means where the provider gives it no meaning of its own."""
        if self.status == 429:
            return NotNow(self.summary(detail), retry_after=self.number("retry-after"))
        if self.status in (401, 402, 403):
            return AccountFault(self.summary(detail))
        if 300 <= self.status < 400:
            return AccountFault(self.summary(_("a redirect, so its URL is wrong")))
        if 400 <= self.status < 500 and self.status not in (408, 499):
            return Refused(self.summary(detail))
        return NoAnswer(self.summary(detail))


def request(
    provider: str,
    method: str,
    url: str,
    *,
    headers: Mapping[str, str],
    seconds: float,
    query: Mapping[str, str | int] | None = None,
    body: object = None,
    whole_answer_in_time: bool = False,
) -> Answer:
    """Make one HTTP request. `seconds` limits each wait, and with `whole_answer_in_time` the answer."""
    deadline = monotonic() + seconds
    pool, idle = _connections(_checked_host(provider, url, headers))
    idle.before_call()
    try:
        response = pool.request(
            method,
            f"{url}?{urlencode(query)}" if query else url,
            headers={**_COMMON_HEADERS, **headers} | ({} if body is None else _JSON_BODY),
            body=None if body is None else json.dumps(body).encode(),
            timeout=Timeout(total=seconds, connect=min(CONNECT_SECONDS, seconds)),
            redirect=False,
            preload_content=False,
        )
        content = _read_by(response, deadline) if whole_answer_in_time else response.data
    except HTTPError as error:
        # The cause is dropped, because its text has the URL, and a hook's URL is a secret.
        raise _failure(provider, error) from None
    return Answer(provider, response.status, response.headers, content)


def _checked_host(provider: str, url: str, headers: Mapping[str, str]) -> str:
    with suppress(ValueError):
        parsed = parse_url(url)
        is_plain = all(value.isascii() and value.isprintable() for value in headers.values())
        if parsed.scheme in ("https", "http") and parsed.netloc and is_plain:
            return parsed.netloc
    raise AccountFault(_("The URL or the key of %(provider)s is malformed", provider=provider))


@cache
def _connections(host: str) -> tuple[PoolManager, IdleGuard]:
    """Return a host's pool. boto3 has loaded urllib3; requests would add a tenth to a cold start."""
    pool = PoolManager(retries=False, maxsize=10, ca_certs=certifi.where())
    return pool, IdleGuard(pool.clear)


os.register_at_fork(after_in_child=_connections.cache_clear)


def _read_by(response: BaseHTTPResponse, deadline: float) -> bytes:
    def hang_up() -> None:
        with suppress(OSError, RuntimeError, ValueError):  # the answer ended just in time
            response.shutdown()

    timer = Timer(deadline - monotonic(), hang_up)
    timer.start()
    try:
        return response.data
    finally:
        timer.cancel()


def _failure(provider: str, error: HTTPError) -> ProviderError:
    if isinstance(error, ConnectTimeoutError):  # also a refused connection and an unknown host
        return NotNow(_("%(provider)s could not be reached", provider=provider))
    if any(isinstance(cause, ssl.SSLCertVerificationError) for cause in error.args):
        return AccountFault(_("The certificate of %(provider)s is not valid", provider=provider))
    return NoAnswer(
        _("%(provider)s gave no answer: %(cause)s", provider=provider, cause=type(error).__name__)
    )
