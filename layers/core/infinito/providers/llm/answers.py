"""What a chat completion's answer holds. A 200 proves nothing: it is sent before the model starts."""

import re
from typing import Any

from infinito.providers import values
from infinito.providers.errors import AccountFault, Gone, NoAnswer, NotNow, ProviderError, Refused
from infinito.providers.transport import Answer

PROVIDER = "The model's provider"

_CODE_FENCE = re.compile(r"\A```(?:json)?|```\Z", re.IGNORECASE)


class OutOfTokens(Refused):
    """The answer was cut at `max_tokens`."""


def read_cost(document: dict[str, Any]) -> float:
    """Return what an answer cost in US dollars: 0 with a provider that does not report it."""
    return _amount(_object(document.get("usage")).get("cost"))


def read_data(answer: Answer, document: dict[str, Any], schema: dict[str, Any]) -> dict[str, Any]:
    """Return the JSON object that the model wrote. `Refused` means that asking this model again is no use."""
    if not answer.ok or document.get("error"):
        raise _error(answer, _object(document.get("error")))
    with values.readable_answer(PROVIDER):
        choice = values.mapping(next(iter(values.sequence(document.get("choices"))), None))
        message = values.mapping(choice.get("message"))
        finish = choice.get("finish_reason")
        if choice.get("error") or finish == "error":
            raise NoAnswer("The model failed while it was answering")
        if finish == "length":
            raise OutOfTokens("The model ran out of tokens: raise their limit, or lower the reasoning effort")
        if finish == "content_filter" or message.get("refusal"):
            raise Refused("The model declined to answer")
        data = values.document(_CODE_FENCE.sub("", values.text(message.get("content")).strip()))
        if not data.keys() >= set(schema.get("required", ())):
            raise values.Unreadable("expected every property that the schema requires")
    return data


def _error(answer: Answer, error: dict[str, Any]) -> ProviderError:
    if answer.ok:
        code = error.get("code") or error.get("http_status")
        answer = answer._replace(status=code if isinstance(code, int) and code >= 400 else 502)
    availability = _object(error.get("availability"))
    retry_after = answer.number("retry-after") or _amount(availability.get("retry_after")) or None

    if error.get("code") == "insufficient_quota":  # OpenAI's 429 for an account without credit
        return AccountFault(answer.summary("no credit"))
    if availability.get("retryable") or (answer.status in (402, 429, 503) and retry_after):
        return NotNow(answer.summary(), retry_after=retry_after)
    if answer.status == 404:
        return Gone(answer.summary("no such model, or none that takes these parameters and our data policy"))
    moderated = answer.status == 403 and error and "limit_source" not in _object(error.get("metadata"))
    if moderated or (availability.get("retryable") is False and answer.status not in (401, 402, 403)):
        return Refused(answer.summary())
    return answer.error()


def _object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _amount(value: object) -> float:
    return float(value) if isinstance(value, int | float) and 0 < value < 1e12 else 0.0
