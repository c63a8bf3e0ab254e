"""Requests to one Chatwoot account, and what each answer means."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from infinito.providers import values
from infinito.providers.errors import AccountFault, Gone, NoAnswer, ProviderError, Refused
from infinito.providers.transport import Answer, request

PROVIDER = "Chatwoot"
TIMEOUT_SECONDS = 10


class Api:
    def __init__(self, base_url: str, account_id: int | str, token: str) -> None:
        account = quote(str(account_id).strip(), safe="")
        self._base_url = f"{base_url.strip().rstrip('/')}/api/v1/accounts/{account}"
        self._headers = {"api-access-token": token.strip()}  # nginx drops the spelling with underscores

    def get(self, path: str, query: Mapping[str, str | int] | None = None) -> dict[str, Any]:
        return self._call("GET", path, query, None)

    def post(self, path: str, body: Mapping[str, object]) -> dict[str, Any]:
        return self._call("POST", path, None, body)

    def _call(
        self, method: str, path: str, query: Mapping[str, str | int] | None, body: object
    ) -> dict[str, Any]:
        url = f"{self._base_url}/{path}"
        answer = request(
            PROVIDER, method, url, headers=self._headers, query=query, body=body, seconds=TIMEOUT_SECONDS
        )
        document = answer.document()
        if not answer.ok:
            raise _error(answer, document)
        if not document:
            raise NoAnswer(answer.summary("the body is not Chatwoot's"))
        return document


def payload_rows(document: dict[str, Any]) -> list[dict[str, Any]]:
    if not isinstance(document.get("payload"), list):
        raise values.Unreadable("expected a list in payload")
    return [values.mapping(row) for row in document["payload"]]


def _error(answer: Answer, document: dict[str, Any]) -> ProviderError:
    if answer.status == 404:
        return (
            Gone(answer.summary()) if document else AccountFault(answer.summary("the URL is not Chatwoot's"))
        )
    if answer.status == 422:
        if document.get("attributes"):
            return Refused(answer.summary("a value is invalid or already taken"))
        # Any exception becomes a 422, even one raised after a message was saved.
        return NoAnswer(answer.summary("no invalid value is named"))
    return answer.error()
