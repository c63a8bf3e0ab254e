"""The policy's templates: plain text with a few named placeholders. Nothing in them is ever evaluated."""

import re
from collections.abc import Iterable, Mapping

from infinito.runtime.translatable import _

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_NEEDS_CONTRACTION = re.compile(r"\b(?:de|em|a|por) \{material\}", re.IGNORECASE)

# What stands for each placeholder when nothing better is known, or fits.
PLAIN_VALUES = {
    "material": "este material",
    "at_company": "por aí",
    "audience": "quem é do setor",
    "title": "Um bom material",
    "pitch": "material sobre o tema",
    "topic": "esse tema",
    "goal": "melhorar isso",
    "offer": "algo nosso",
    "last_purchase": "há algum tempo",
}


def placeholders(template: str) -> set[str]:
    return set(_PLACEHOLDER.findall(template))


def fill(template: str, values: Mapping[str, str]) -> str:
    """One pass, so a value that looks like a placeholder stays as it is."""
    return _PLACEHOLDER.sub(lambda match: values[match[1]], template)


def longest_fixed_part(template: str) -> str:
    """By which a template is recognised in a text that was made from it."""
    return max(re.split(r"\{\w+\}", template), key=len)


def message(greeting: str, first_name: str | None, opening: str, question: str) -> str:
    """The greeting shares the opening's sentence, since a message has only two."""
    return capitalized(", ".join(filter(None, (greeting, first_name, opening)))) + f" {capitalized(question)}"


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def check_placeholders(template: str, *, allowed: Iterable[str], required: Iterable[str] = ()) -> None:
    found = placeholders(template)
    if unknown := found - set(allowed):
        names = ", ".join(f"{{{name}}}" for name in allowed) or _("none")
        raise ValueError(
            _("{%(name)s} is not a placeholder here; allowed: %(names)s", name=min(unknown), names=names)
        )
    if missing := set(required) - found:
        raise ValueError(_("must hold {%(name)s}", name=min(missing)))
    if _NEEDS_CONTRACTION.search(template):
        raise ValueError(_("{material} begins with 'o' or 'este', so it cannot follow de, em, a or por"))
