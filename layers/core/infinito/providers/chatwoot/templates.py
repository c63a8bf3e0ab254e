"""Text and template parameters, made to reach the person as they were written."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import quote

from infinito.providers.errors import Refused

MAX_TEXT_LENGTH = 4096
MAX_PARAMETER_LENGTH = 1000  # Chatwoot silently cuts a longer one

_LIQUID_OPENING = re.compile(r"\{(?=[{%])")
_URL = re.compile(r'https?://[^\s"“”<>]+', re.IGNORECASE)
_URL_SYNTAX = "%/:=&?~#+!$,;@()*[]"  # an apostrophe is escaped too, since a parameter would lose it
# Chatwoot deletes these from parameters, so that "d'água" would arrive as "dágua".
_SURVIVING_LOOKALIKES = str.maketrans({"'": "’", '"': "”", "<": "‹", ">": "›"})


class Template(NamedTuple):
    """One that Meta has approved, with the values of its body's variables, in order or by name."""

    name: str
    language: str = "pt_BR"
    parameters: Sequence[str] | Mapping[str, str] = ()


def checked_text(text: str) -> str:
    """Return the text with nothing that Liquid reads. Chatwoot runs it on all, and has no reliable escape."""
    text = _URL.sub(lambda url: quote(url[0], safe=_URL_SYNTAX), text)
    text = _LIQUID_OPENING.sub("{ ", text).replace("`", "’")
    if not text.strip():
        raise Refused("The message or a template parameter is blank")
    if len(text) > MAX_TEXT_LENGTH:
        raise Refused(f"The message is longer than {MAX_TEXT_LENGTH} characters")
    return text


def template_params(template: Template) -> dict[str, Any]:
    given = template.parameters
    named = given.items() if isinstance(given, Mapping) else enumerate(given, start=1)
    body = {str(name): _parameter(value) for name, value in named}
    return {
        "name": template.name,
        "category": "MARKETING",
        "language": template.language,
        "processed_params": {"body": body} if body else {},
    }


def _parameter(value: str) -> str:
    """Return a value on one line, since Meta refuses newlines, tabs and runs of spaces."""
    cleaned = " ".join(checked_text(value).split()).translate(_SURVIVING_LOOKALIKES)
    if len(cleaned) > MAX_PARAMETER_LENGTH:
        raise Refused(f"A template parameter is longer than {MAX_PARAMETER_LENGTH} characters")
    return cleaned
