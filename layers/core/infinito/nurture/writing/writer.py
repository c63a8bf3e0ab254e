"""The writer that compose uses: the model when there is one, the templates when it cannot do the job."""

from collections.abc import Callable, Sequence
from random import Random

from infinito.nurture.rules.content import Content
from infinito.nurture.rules.message_policy import SECONDS_PER_TOUCH
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.text_checks import Fault
from infinito.nurture.writing.brief import Brief
from infinito.nurture.writing.drafts import Choice, Draft, NothingNewToSay
from infinito.nurture.writing.model import Model
from infinito.nurture.writing.model_writer import ModelWriter, Unusable
from infinito.nurture.writing.shortlist import classify, shortlist
from infinito.nurture.writing.template_writer import TemplateWriter
from infinito.providers.errors import Refused
from infinito.providers.llm import Llm
from infinito.runtime.translatable import _, joined

__all__ = ["Choice", "Draft", "NothingNewToSay", "Writer", "explain_fallback"]

_FALLBACKS = {
    "checks_failed": _("The model's third text was still refused."),
    "invalid_choice": _("The model twice chose an item that it had not been offered."),
    "model_refused": _("The model refused, or its answer could not be read."),
    "model_unavailable": _("The model did not answer."),
    "out_of_time": _("The model used up the time that one touch is allowed."),
}


class Writer:
    """Writes one touch. `NotNow`, `NoAnswer` and `AccountFault` reach the caller, who may wait."""

    def __init__(
        self,
        llm: Llm | None,
        policy: Policy,
        spend: Callable[[float], None],
        *,
        seconds: float = SECONDS_PER_TOUCH,
    ) -> None:
        """`seconds` is for all the model's calls together."""
        self._policy = policy.messages
        self._model = ModelWriter(Model(llm, policy.model, spend), policy, seconds) if llm else None

    def choose(self, brief: Brief, contents: Sequence[Content]) -> Choice:
        """Choose among the active items that the lead has not had, of which there is at least one."""
        fallback = None
        if self._model:
            try:
                return self._model.choose(brief, contents)
            except (Unusable, Refused) as error:
                fallback = _cause(error)
        return Choice(shortlist(brief, contents, self._policy)[0], classify(brief, self._policy), fallback)

    def write(self, brief: Brief, choice: Choice | None) -> Draft:
        """Write the message, or raise `NothingNewToSay`. A reactivation has no `choice`."""
        refusals: tuple[tuple[Fault, ...], ...] = ()
        fallback = choice.fallback if choice else None
        if self._model and not fallback:
            try:
                return self._model.write(brief, choice)
            except (Unusable, Refused) as error:
                fallback, refusals = _cause(error), error.refusals if isinstance(error, Unusable) else ()
        draft = TemplateWriter(brief, self._policy, Random(brief.touch_id.int)).write(choice)
        return draft._replace(fallback=fallback, refusals=refusals)


def explain_fallback(fallback: str) -> str:
    """Return, in a sentence or more, why the templates took over."""
    code, _colon, faults = fallback.partition(":")
    said = _FALLBACKS.get(code, fallback)
    return joined(
        (said, *(_(Fault(fault).explanation) for fault in faults.split(",") if code == "checks_failed"))
    )


def _cause(error: Unusable | Refused) -> str:
    return str(error) if isinstance(error, Unusable) else "model_refused"
