"""The writer that compose uses: the model when there is one, the templates when it cannot do the job."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from infinito.nurture.rules.content import Content
from infinito.nurture.rules.policy import Policy
from infinito.nurture.writing.brief import Brief
from infinito.nurture.writing.drafts import Choice, Draft
from infinito.nurture.writing.model import Model
from infinito.nurture.writing.model_writer import ModelWriter, Unusable
from infinito.nurture.writing.template_writer import TemplateWriter
from infinito.providers.errors import Refused
from infinito.providers.llm import Llm

__all__ = ["Choice", "Draft", "Writer"]


class Writer:
    """`NotNow`, `NoAnswer` and `AccountFault` reach the caller, who knows whether the touch can wait."""

    def __init__(self, llm: Llm | None, policy: Policy, spend: Callable[[float], None]) -> None:
        self._templates = TemplateWriter(policy.messages)
        self._model = ModelWriter(Model(llm, policy.model, spend), policy.messages) if llm else None

    def choose(self, brief: Brief, contents: Sequence[Content]) -> Choice:
        """`contents` are the active items that the lead has not had: at least one."""
        if self._model is None:
            return self._templates.choose(brief, contents)
        try:
            return self._model.choose(brief, contents)
        except (Unusable, Refused) as error:
            return replace(self._templates.choose(brief, contents), fallback=_cause(error))

    def write(self, brief: Brief, choice: Choice | None) -> Draft:
        """A reactivation has no choice."""
        fallback = choice.fallback if choice else None
        if self._model and not fallback:
            try:
                return self._model.write(brief, choice)
            except (Unusable, Refused) as error:
                fallback = _cause(error)
        return replace(self._templates.write(brief, choice), fallback=fallback)


def _cause(error: Unusable | Refused) -> str:
    return str(error) if isinstance(error, Unusable) else "model_refused"
