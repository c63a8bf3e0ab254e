"""An OpenAI-compatible model that says what it is told to, with OpenRouter's refusals."""

import json
import re
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from infinito.runtime.clock import Clock
from infinito_tools.sandbox.loopback import Request, Response, json_response
from infinito_tools.sandbox.stand_ins.base import Record, StandIn

# Text is the message's content, a mapping is that content as JSON, and a Response is sent as it is.
Reply = str | Mapping[str, Any] | Response | None
Script = Reply | Callable[[Record], Reply]

MAX_FALLBACK_MODELS = 3


def model_error(code: int, *, status: int | None = None, **metadata: object) -> Response:
    """With `status=200`, the error that arrives after a provider had accepted the request."""
    return json_response(
        {"error": {"code": code, "message": "refused", "metadata": metadata}}, status or code
    )


class Model(StandIn):
    key = "model-sandbox-key"

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock)
        self.default: Script = model_error(503)  # the answer once the script has run out
        self.cost = 0.0003
        self.models = ["google/gemini-3.1-flash-lite", "openai/gpt-6-luna"]
        self._script: deque[Script] = deque()

    @property
    def base_url(self) -> str:
        return f"{self.url}/api/v1"

    @property
    def prompts(self) -> list[Record]:
        """The body of each completion request."""
        return [exchange.json for exchange in self.requests if exchange.path.endswith("/chat/completions")]

    def script(self, *answers: Script) -> None:
        """Queue answers. A function is given the request's body."""
        with self.lock:
            self._script.extend(answers)

    def completion(self, content: str | None, *, finish_reason: str = "stop", model: str = "") -> Response:
        choice = {"finish_reason": finish_reason, "message": {"role": "assistant", "content": content}}
        usage = {"prompt_tokens": 800, "completion_tokens": 60, "total_tokens": 860, "cost": self.cost}
        return json_response(
            {"id": "gen-1", "model": model or self.models[0], "choices": [choice], "usage": usage}
        )

    def _handle(self, request: Request) -> Response:
        if request.headers.get("authorization") != f"Bearer {self.key}":
            return model_error(401)
        match request.method, request.path.rpartition("/v1")[2]:
            case "GET", "/key":
                return json_response({"data": {"label": "sandbox", "limit": None, "limit_remaining": None}})
            case "GET", "/models":
                supported = ["max_tokens", "response_format", "structured_outputs", "reasoning"]
                return json_response(
                    {"data": [{"id": id_, "supported_parameters": supported} for id_ in self.models]}
                )
            case "POST", "/chat/completions":
                return self._complete(request.json)
        return model_error(404)

    def _complete(self, body: Any) -> Response:
        if not isinstance(body, dict) or not body.get("messages"):
            return model_error(400)
        models = body.get("models") or ([body["model"]] if body.get("model") else [])
        schema = body.get("response_format", {}).get("json_schema", {"name": "none"})
        if not 1 <= len(models) <= MAX_FALLBACK_MODELS or not re.fullmatch(
            r"[\w-]{1,64}", schema.get("name", "")
        ):
            return model_error(400)
        step = self._script.popleft() if self._script else self.default
        reply = step(body) if callable(step) else step
        if isinstance(reply, Response):
            return reply
        content = json.dumps(reply, ensure_ascii=False) if isinstance(reply, Mapping) else reply
        return self.completion(content, model=models[0])

    def _throttled(self) -> Response:
        return model_error(429, error_type="rate_limit_exceeded")

    def _failed(self) -> Response:
        return model_error(502)
