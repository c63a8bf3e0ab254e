"""Asking the model one thing: a versioned prompt, data kept apart from it, and every cost reported."""

import json
from collections.abc import Callable, Mapping, Sequence
from importlib.resources import files
from string import Template
from typing import NamedTuple

from infinito.nurture.context import Context
from infinito.nurture.rules.message_policy import ModelPolicy
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.words import one_line
from infinito.nurture.store import counts
from infinito.providers.errors import ProviderError
from infinito.providers.llm import Completion, Llm

Turn = dict[str, str]


class Prompt(NamedTuple):
    """A file of `prompts/`. Touches record its version, so a change of wording is a new file."""

    version: str

    def text(self, **values: object) -> str:
        file = files("infinito.nurture.writing") / "prompts" / f"{self.version}.md"
        return Template(file.read_text(encoding="utf-8")).substitute(values)


def turn(role: str, data: Mapping[str, object]) -> Turn:
    """Return a turn as JSON, so that no CRM field or article can pose as the prompt or another field."""
    return {"role": role, "content": json.dumps(data, ensure_ascii=False)}


def object_schema(fields: Mapping[str, object]) -> dict[str, object]:
    """Return the JSON Schema of an object that has exactly these properties."""
    return {"type": "object", "properties": fields, "required": [*fields], "additionalProperties": False}


def text_of(value: object) -> str:
    """Return a value of the model's answer on one line, or nothing if it is not text."""
    return one_line(value) if isinstance(value, str) else ""


class Model:
    def __init__(self, llm: Llm, policy: ModelPolicy, spend: Callable[[float], None]) -> None:
        self._llm, self._policy, self._spend = llm, policy, spend

    def ask(
        self,
        name: str,
        instructions: str,
        turns: Sequence[Turn],
        fields: Mapping[str, object],
        seconds: float,
    ) -> Completion:
        """Ask for an answer with these JSON Schema `fields`. Some models take them as a mere hint."""
        try:
            completion = self._llm.complete(
                self._policy.models,
                [{"role": "system", "content": instructions}, *turns],
                name,
                object_schema(fields),
                deadline_seconds=seconds,
                max_tokens=self._policy.max_tokens,
                reasoning_effort=self._policy.reasoning_effort,
            )
        except ProviderError as error:
            self._spend(error.cost_usd)
            raise
        self._spend(completion.cost_usd)
        return completion


def counted_model(context: Context, llm: Llm, policy: Policy) -> Model:
    """Return a model that adds each call's cost to the day's total, in a transaction of its own."""

    def spend(usd: float) -> None:
        with context.unit(policy) as unit:
            counts.add(unit.tx, unit.today, "model_usd", usd)

    return Model(llm, policy.model, spend)
