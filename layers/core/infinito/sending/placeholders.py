"""Templates that are plain text with a few named placeholders. Nothing in them is ever evaluated."""

import re
from collections.abc import Iterable, Mapping

from infinito.runtime.translatable import _

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


def placeholders(template: str) -> set[str]:
    return set(_PLACEHOLDER.findall(template))


def fill(template: str, values: Mapping[str, str]) -> str:
    """Put each value in its place, in one pass: a value that looks like a placeholder stays as it is."""
    return _PLACEHOLDER.sub(lambda match: values[match[1]], template)


def check_placeholders(template: str, *, allowed: Iterable[str], required: Iterable[str] = ()) -> None:
    found = placeholders(template)
    if unknown := found - set(allowed):
        names = ", ".join(f"{{{name}}}" for name in allowed) or _("none")
        raise ValueError(
            _("{%(name)s} is not a placeholder here; allowed: %(names)s", name=min(unknown), names=names)
        )
    if missing := set(required) - found:
        raise ValueError(_("must hold {%(name)s}", name=min(missing)))
