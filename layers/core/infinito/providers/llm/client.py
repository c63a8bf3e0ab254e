"""One structured completion, within a deadline, from the first model that gives it."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from time import monotonic
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from infinito.providers.errors import AccountFault, Gone, NoAnswer, NotNow, ProviderError, Refused
from infinito.providers.llm.answers import PROVIDER, read_cost, read_data
from infinito.providers.transport import request
from infinito.runtime.clock import Clock

RETRIES = 2  # beyond one try for each model
RETRY_WAIT_SECONDS = 1.0
SHARE_BEFORE_FALLBACK = 0.6  # of the time left, so that a model which hangs leaves some for the next


class Completion(NamedTuple):
    """A model's answer. `data` has the required properties, but check their values."""

    data: dict[str, Any]
    model: str
    cost_usd: float  # with that of the tries that failed


class Llm:
    def __init__(self, base_url: str, key: str, clock: Clock) -> None:
        self._url = base_url.strip().rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        self._headers = {"Authorization": f"Bearer {key.strip()}"} if key.strip() else {}
        self._clock = clock

    def complete(
        self,
        models: Sequence[str],
        messages: Sequence[Mapping[str, str]],
        schema_name: str,
        schema: Mapping[str, Any],
        *,
        deadline_seconds: float,
        max_tokens: int,
        reasoning_effort: str | None = None,
    ) -> Completion:
        """Ask for a JSON object. Whatever it raises carries, as `cost_usd`, what its tries were billed."""
        if not models:
            raise AccountFault("No model is configured")
        output = {"name": schema_name, "strict": True, "schema": dict(schema)}
        body = {
            "messages": [dict(message) for message in messages],
            "response_format": {"type": "json_schema", "json_schema": output},
            **dialect_parameters(self._url, max_tokens, reasoning_effort),
        }
        run = _Run(self._url, self._headers, body, dict(schema), self._clock, monotonic() + deadline_seconds)
        try:
            return run.first_completion(models)
        except ProviderError as error:
            error.cost_usd = run.cost_usd
            raise


def dialect_parameters(url: str, max_tokens: int, reasoning_effort: str | None) -> dict[str, Any]:
    """Return the parameters particular to this server, which refuses those that it does not know."""
    host = f".{urlsplit(url).hostname}"
    if host.endswith(".openrouter.ai"):
        routing = {"require_parameters": True, "data_collection": "deny"}
        reasoning = {"reasoning": {"effort": reasoning_effort}} if reasoning_effort else {}
        return {"max_tokens": max_tokens, "provider": routing, **reasoning}
    limit = "max_completion_tokens" if host.endswith(".openai.com") else "max_tokens"
    return {limit: max_tokens, **({"reasoning_effort": reasoning_effort} if reasoning_effort else {})}


@dataclass(slots=True)
class _Run:
    url: str
    headers: Mapping[str, str]
    body: dict[str, Any]
    schema: dict[str, Any]
    clock: Clock
    deadline: float
    cost_usd: float = 0.0

    def first_completion(self, models: Sequence[str]) -> Completion:
        """Ask the models in turn. One that refuses is dropped, and one that fails goes to the back."""
        turns = deque(dict.fromkeys(models))
        failures: dict[str, ProviderError] = {}
        for _ in range(len(turns) + RETRIES):
            if not turns or not self._wait_after(failures.get(turns[0])):
                break
            model = turns.popleft()
            try:
                return self._ask(model, has_fallback=any(other not in failures for other in turns))
            except Refused as error:
                failures[model] = error
            except (NotNow, NoAnswer) as error:
                failures[model] = error
                turns.append(model)
        raise _most_hopeful(list(failures.values()))

    def _wait_after(self, failure: ProviderError | None) -> bool:
        """Waits before asking a model again, unless that would leave no time to ask."""
        asked = failure.retry_after if isinstance(failure, NotNow) else None
        wait = max(asked or 0, RETRY_WAIT_SECONDS) if failure else 0
        if monotonic() + wait >= self.deadline:
            return False
        if wait:
            self.clock.sleep(wait)
        return True

    def _ask(self, model: str, *, has_fallback: bool) -> Completion:
        left = max(self.deadline - monotonic(), 0.001)
        answer = request(
            PROVIDER,
            "POST",
            self.url,
            headers=self.headers,
            body={"model": model, **self.body},
            seconds=left * SHARE_BEFORE_FALLBACK if has_fallback else left,
            whole_answer_in_time=True,
        )
        document = answer.document()
        self.cost_usd += read_cost(document)
        data = read_data(answer, document, self.schema)
        return Completion(data, str(document.get("model") or model), self.cost_usd)


def _most_hopeful(failures: list[ProviderError]) -> ProviderError:
    for kinds in ((NotNow, NoAnswer), (Refused,)):
        for failure in failures:
            if isinstance(failure, kinds) and not isinstance(failure, Gone):
                return failure
    return AccountFault(str(failures[0])) if failures else NotNow("No time was left to ask a model")
