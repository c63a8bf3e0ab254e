"""What the two steps of writing produce."""

from dataclasses import dataclass
from typing import Literal

from infinito.nurture.rules.content import Content


@dataclass(frozen=True, slots=True)
class Choice:
    content: Content
    lead_type: str | None
    fallback: str | None = None  # why the model did not make this choice, when there is a model


@dataclass(frozen=True, slots=True)
class Draft:
    subject: str | None  # e-mail only
    body: str
    writer: Literal["model", "template"]
    model: str | None = None
    prompt_version: str | None = None
    fallback: str | None = None  # why the template writer took over
