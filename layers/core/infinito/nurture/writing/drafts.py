"""What the two steps of writing produce."""

from typing import Literal, NamedTuple

from infinito.nurture.rules.content import Content
from infinito.nurture.rules.text_checks import Fault


class Choice(NamedTuple):
    content: Content
    lead_type: str | None
    fallback: str | None = None  # why the model did not make this choice, when there is a model


class Draft(NamedTuple):
    subject: str | None  # e-mail only
    body: str
    writer: Literal["model", "template"]
    model: str | None = None
    prompt_version: str | None = None
    fallback: str | None = None  # why the template writer took over
    refusals: tuple[tuple[Fault, ...], ...] = ()  # the faults of each of the model's texts that was refused


class NothingNewToSay(Exception):
    """The lead has had every text that the templates can give, or the voice forbids them all."""
