"""The policy as lines of `section.field=value`, and back."""

import json
import re
from collections.abc import Iterable, Iterator

from infinito_tools.cli.client import Json
from infinito_tools.cli.failures import Failure


def flattened(section: Json, prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in section.items():
        if isinstance(value, dict) and value:
            yield from flattened(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value


def patch_of(assignments: Iterable[str]) -> Json:
    patch: Json = {}
    for assignment in assignments:
        field, equals, text = (part.strip() for part in assignment.partition("="))
        *sections, name = path = field.split(".")
        if not equals or not all(path):
            raise Failure(f"{assignment} is not FIELD=VALUE, such as email.daily_cap=800.")
        section = patch
        for step in sections:
            if not isinstance(section := section.setdefault(step, {}), dict):
                break
        if not isinstance(section, dict) or name in section:
            raise Failure(f"{field} is given twice.")
        section[name] = _value(field, text)
    return patch


def _value(field: str, text: str) -> object:
    # A Brazilian's thousand is JSON's one.
    if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", text):
        decimal = text.rstrip("0").removesuffix(".") if text.endswith("0") else f"{text}0"
        raise Failure(f"{field}: {text} is ambiguous. Write {text.replace('.', '')} or {decimal}.")
    try:
        return json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        return text
