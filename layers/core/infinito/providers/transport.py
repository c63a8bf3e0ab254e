"""One HTTP request: never repeated, never redirected, and clear about whether it may have arrived."""

import json
import math
import os
import ssl
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from threading import Timer
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from urllib3 import Timeout
from urllib3.exceptions import ConnectTimeoutError, HTTPError

from infinito.providers.errors import AccountFault, NoAnswer, NotNow, ProviderError, Refused
from infinito.providers.idle import IdleGuard

CONNECT_SECONDS = 3

_COMMON_HEADERS = {"User-Agent": "infinito", "Accept": "application/json", "Accept-Encoding": "gzip"}


@dataclass(frozen=True, slots=True)
class Answer:
    provider: str
    status: int
    headers: Mapping[str, str]
    body: bytes

    @property
    def ok(self) -> bool:
        return 200 <= self.status < 300

    def document(self) -> dict[str, Any]:
        """The JSON object in the body. Empty if the body is anything else, such as a proxy's page."""
        try:
            document = json.loads(self.body)
        except (ValueError, RecursionError):
            return {}
        return document if isinstance(document, dict) else {}

    def number(self, header: str) -> float | None:
        try:
            number = float(self.headers[header])
        except (KeyError, ValueError):
            return None
        return number if math.isfinite(number) else None

    def summary(self, detail: str = "") -> str:
        return f"{self.provider} answered {self.status}" + (f": {detail}" if detail else "")

    def error(self, detail: str = "") -> ProviderError:
        """What this status means where the provider gives it no meaning of its own."""
        if self.status == 429:
            return NotNow(self.summary(detail), retry_after=self.number("retry-after"))
        if self.status in (401, 402, 403):
            return AccountFault(self.summary(detail))
        if 300 <= self.status < 400:
            return AccountFault(self.summary("a redirect, so its URL is wrong"))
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
    """`seconds` limits each wait. With `whole_answer_in_time` it also limits an answer that trickles in."""
    deadline = monotonic() + seconds
    timeout: Any = Timeout(total=seconds, connect=min(CONNECT_SECONDS, seconds))
    # The causes are dropped, because their text has the URL, and a hook's URL is a secret.
    try:
        prepared = _prepare(method, url, {**_COMMON_HEADERS, **headers}, query, body)
    except ValueError:
        raise AccountFault(f"The URL or the key of {provider} is malformed") from None
    adapter, idle = _connections(urlsplit(url).netloc)
    idle.before_call()
    try:
        with adapter.send(prepared, timeout=timeout, stream=True) as response:
            content = _read_by(response, deadline) if whole_answer_in_time else response.content
            return Answer(provider, response.status_code, response.headers, content)
    except (requests.RequestException, HTTPError) as error:
        raise _failure(provider, error) from None


def _prepare(
    method: str, url: str, headers: dict[str, str], query: Mapping[str, str | int] | None, body: object
) -> requests.PreparedRequest:
    if urlsplit(url).scheme not in ("https", "http") or not all(map(str.isascii, headers.values())):
        raise ValueError("Expected a web URL, and headers in ASCII")
    return requests.Request(method, url, headers=headers, params=query, json=body).prepare()


@cache
def _connections(host: str) -> tuple[HTTPAdapter, IdleGuard]:
    """An adapter keeps connections alive as a `Session` does, without redirects, cookies or proxies."""
    adapter = HTTPAdapter(max_retries=0)
    return adapter, IdleGuard(adapter.close)


os.register_at_fork(after_in_child=_connections.cache_clear)


def _read_by(response: requests.Response, deadline: float) -> bytes:
    def hang_up() -> None:
        with suppress(OSError, RuntimeError, ValueError):  # the answer ended just in time
            response.raw.shutdown()

    timer = Timer(deadline - monotonic(), hang_up)
    timer.start()
    try:
        return response.content
    finally:
        timer.cancel()


def _failure(provider: str, error: Exception) -> ProviderError:
    reason = getattr(error.args[0], "reason", None) if error.args else None
    if isinstance(reason, ConnectTimeoutError):  # also a refused connection and an unknown host
        return NotNow(f"{provider} could not be reached")
    if isinstance(reason, HTTPError) and any(
        isinstance(x, ssl.SSLCertVerificationError) for x in reason.args
    ):
        return AccountFault(f"The certificate of {provider} is not valid")
    return NoAnswer(f"{provider} gave no answer: {type(error).__name__}")
