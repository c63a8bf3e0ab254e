"""Requests to Pipedrive: what each costs, and what each answer means."""

import re
from collections.abc import Callable, Mapping
from copy import copy
from typing import Any

from infinito.providers import values
from infinito.providers.errors import AccountFault, Gone, NoAnswer, NotNow, ProviderError, QuotaSpent, Refused
from infinito.providers.transport import Answer, request

PROVIDER = "Pipedrive"
TIMEOUT_SECONDS = 10
LIST_TIMEOUT_SECONDS = 20
BURST_WINDOW_SECONDS = 2
PAGE_SIZE = 500

# Tokens per request in v2. In v1 each costs double.
GET_COST = 1
LIST_COST = 10
WRITE_COST = 5

Query = Mapping[str, str | int]
Spend = Callable[[int], object]

_API_SUFFIX = re.compile(r"(/api)?(/v[12])?/*$")
_ERROR_CODE = re.compile(r"ERR_[A-Z_]{1,60}")


class Api:
    def __init__(self, base_url: str, token: str, spend: Spend | None) -> None:
        self._base_url = _API_SUFFIX.sub("", base_url.strip(), count=1)
        self._headers = {"x-api-token": token.strip()}
        self._spend = spend

    def prepaid(self, cost: int) -> "Api":
        if self._spend:
            self._spend(cost)
        paid = copy(self)
        paid._spend = None
        return paid

    def get(self, path: str, query: Query | None = None) -> dict[str, Any]:
        return _record(self._call("GET", path, GET_COST, query=query))

    def page(self, path: str, query: Query, *, cost: int = LIST_COST) -> tuple[list[Any], dict[str, Any]]:
        """Return the rows, and the `additional_data` that says whether there are more."""
        envelope = self._call("GET", path, cost, query=query, seconds=LIST_TIMEOUT_SECONDS)
        with values.readable_answer(PROVIDER):
            return values.sequence(envelope.get("data")), values.mapping(envelope.get("additional_data"))

    def write(self, method: str, path: str, body: object) -> dict[str, Any]:
        return _record(self._call(method, path, WRITE_COST, body=body))

    def write_rows(self, path: str, rows: list[Any]) -> object:
        return self._call("POST", path, WRITE_COST, body=rows).get("data")

    def _call(
        self,
        method: str,
        path: str,
        v2_cost: int,
        *,
        query: Query | None = None,
        body: object = None,
        seconds: float = TIMEOUT_SECONDS,
    ) -> dict[str, Any]:
        cost = v2_cost * 2 if path.startswith("v1/") else v2_cost
        if self._spend:
            self._spend(cost)
        answer = self._request(method, path, query, body, seconds)
        envelope = answer.document()
        if not answer.ok:
            raise _error(answer, envelope, cost, is_write=method != "GET")
        if envelope.get("success") is not True:
            raise NoAnswer(answer.summary("the body does not report success"))
        return envelope

    def _request(self, method: str, path: str, query: Query | None, body: object, seconds: float) -> Answer:
        url = f"{self._base_url}/api/{path}"
        return request(PROVIDER, method, url, headers=self._headers, query=query, body=body, seconds=seconds)


def _record(envelope: dict[str, Any]) -> dict[str, Any]:
    record = envelope.get("data")
    if not record or not isinstance(record, dict):
        raise NoAnswer(f"{PROVIDER} gave an answer without its record")
    return record


def _error(answer: Answer, envelope: dict[str, Any], cost: int, *, is_write: bool) -> ProviderError:
    if answer.status == 429:
        return _throttled(answer, envelope, cost, is_write=is_write)
    # Cloudflare, another server or a wrong path must not read as "the record is deleted".
    misdirected = "success" not in envelope or "unknown method" in str(envelope.get("error")).lower()
    if answer.status in (403, 404, 410) and misdirected:
        return AccountFault(answer.summary("we are blocked, or the URL is wrong"))
    if answer.status in (404, 410):
        return Gone(answer.summary())
    if answer.status == 403:
        return Refused(answer.summary("the token's user may not do this"))
    code = _ERROR_CODE.fullmatch(str(envelope.get("code")))
    return answer.error(code[0] if code else "")


def _throttled(answer: Answer, envelope: dict[str, Any], cost: int, *, is_write: bool) -> ProviderError:
    tokens_left = answer.number("x-daily-ratelimit-token-remaining")
    if (
        (tokens_left is not None and tokens_left < cost)
        or (is_write and answer.number("x-daily-requests-left") == 0)
        or "daily" in str(envelope.get("error")).lower()
    ):
        return QuotaSpent(answer.summary("the company's daily budget is spent"))
    wait = answer.number("retry-after") or answer.number("x-ratelimit-reset") or 0
    return NotNow(answer.summary("too many requests at once"), retry_after=max(wait, BURST_WINDOW_SECONDS))
