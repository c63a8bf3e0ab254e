"""Text and template parameters, made to reach the person as they were written."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from infinito.providers.errors import Refused

MAX_TEXT_LENGTH = 4096
MAX_PARAMETER_LENGTH = 1000  # Chatwoot silently cuts a longer one

_LIQUID = re.compile(r"\{\{|\{%|`")
# Chatwoot deletes these from parameters, so that "d'água" would arrive as "dágua".
_SURVIVING_LOOKALIKES = str.maketrans({"'": "’", '"': "”", "<": "‹", ">": "›"})


@dataclass(frozen=True, slots=True)
class Template:
    """One that Meta has approved, with the values of its body's variables, in order or by name."""

    name: str
    language: str = "pt_BR"
    parameters: Sequence[str] | Mapping[str, str] = ()
    button_url: str | None = None  # the variable end of its URL button
    category: str = "MARKETING"


def checked_text(text: str) -> str:
    """Chatwoot runs Liquid on all that it sends, and there is no reliable way to escape it."""
    if not text.strip():
        raise Refused("The message or a template parameter is blank")
    if len(text) > MAX_TEXT_LENGTH:
        raise Refused(f"The message is longer than {MAX_TEXT_LENGTH} characters")
    if _LIQUID.search(text):
        raise Refused("The message holds {{, {% or a backtick, which Chatwoot would rewrite")
    return text


def template_params(template: Template) -> dict[str, Any]:
    given = template.parameters
    named = given.items() if isinstance(given, Mapping) else enumerate(given, start=1)
    processed: dict[str, Any] = {}
    if given:
        processed["body"] = {str(name): _parameter(value) for name, value in named}
    if template.button_url is not None:
        processed["buttons"] = [{"type": "url", "parameter": checked_text(template.button_url).strip()}]
    return {
        "name": template.name,
        "category": template.category,
        "language": template.language,
        "processed_params": processed,
    }


def _parameter(value: str) -> str:
    """On one line, since Meta refuses newlines, tabs and runs of spaces."""
    cleaned = " ".join(checked_text(value).split()).translate(_SURVIVING_LOOKALIKES)
    if len(cleaned) > MAX_PARAMETER_LENGTH:
        raise Refused(f"A template parameter is longer than {MAX_PARAMETER_LENGTH} characters")
    return cleaned
