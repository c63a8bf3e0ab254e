"""From the policy to a form's texts, and from what was typed back to a merge patch."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Any

from infinito.console import readers
from infinito.console.forms import Form, Reader, nested
from infinito.console.language import Language
from infinito.console.policy_fields import NEW_LEAD_TYPE, Kind, Setting, Sheet
from infinito.nurture.operating.policy import Difference
from infinito.nurture.rules.policy import Policy
from infinito.runtime.problems import Invalid
from infinito.runtime.translatable import Translatable, _

LEAD_TYPES = "messages.lead_types"
_LISTS = ("wholes", "items", "lines", "days")
_READERS: dict[Kind, Reader] = {
    "whole": readers.whole_number,
    "decimal": lambda text: float(readers.decimal_number(text)),
    "percent": readers.share,
    "wholes": lambda text: [readers.whole_number(item) for item in readers.items(text)],
    "items": readers.items,
    "lines": readers.lines,
    "day": lambda text: readers.day(text).isoformat(),
    "days": lambda text: [readers.day(item).isoformat() for item in readers.items(text)],
}


def shown(language: Language, document: dict[str, Any], setting: Setting) -> Any:
    """Return a text for a field, or the ticked values for boxes."""
    value: Any = document
    for name in setting.path.split("."):
        value = (value or {}).get(name)
    return _as_typed(language, setting, value)


def untouched(language: Language, sheet: Sheet, seen: Policy, form: Form) -> set[str]:
    document, same = seen.model_dump(mode="json"), set()
    for setting in sheet.settings:
        before = shown(language, document, setting)
        typed = form.all(setting.path) if isinstance(before, list) else form.text(setting.path)
        if before == (typed if isinstance(typed, list) else typed.replace("\r\n", "\n")):
            same.add(setting.path)
    return same


def patch(sheet: Sheet, seen: Policy, form: Form) -> dict[str, Any]:
    """Return a merge patch of the settings that the form holds."""
    values, errors = {}, {}
    for setting in (setting for setting in sheet.settings if setting.path in form.typed):
        try:
            values[setting.path] = _read(setting, form)
        except ValueError as error:
            errors[setting.path] = str(error)
    if errors:
        raise Invalid(", ".join(errors), fields=errors)
    changes = nested(values)
    lead_types = changes.get("messages", {}).get("lead_types", {})
    lead_types |= {name: None for name, fields in lead_types.items() if fields.get("keywords") == []}
    if new := changes.pop(NEW_LEAD_TYPE, None):
        name = new.pop("name", "").lower()
        if not re.fullmatch(r"[^\W\d_][\w -]{0,39}", name) or name in seen.messages.lead_types:
            raise Invalid.field(f"{NEW_LEAD_TYPE}.name", _("must be a short name that no other type has"))
        changes.setdefault("messages", {})["lead_types"] = lead_types | {name: new}
    return changes


def restated(error: Invalid, sheet: Sheet) -> Invalid:
    """Restate an error with the form's field names, and percentages where the policy has shares."""
    settings, fields = {setting.path: setting for setting in sheet.settings}, {}
    for path, message in error.fields.items():
        if path in settings and settings[path].kind == "percent":
            message = _in_percent(message)
        name, _dot, part = path.removeprefix(f"{LEAD_TYPES}.").partition(".")
        is_new_type = path.startswith(f"{LEAD_TYPES}.") and f"{LEAD_TYPES}.{name}.keywords" not in settings
        fields[f"{NEW_LEAD_TYPE}.{part}" if is_new_type else path] = message
    return Invalid(error.detail, fields=fields)


def _in_percent(message: str) -> str:
    if not isinstance(message, Translatable):
        return message
    limits = {
        name: f"{(Decimal(str(limit)) * 100).normalize():f}%" if isinstance(limit, int | float) else limit
        for name, limit in message.parameters.items()
    }
    return _(message.message_id, **limits)


def name_of(language: Language, sheets: list[Sheet], path: str) -> str:
    return next((name for name, _setting in _named(language, sheets, path)), path)


def worded(language: Language, sheets: list[Sheet], difference: Difference) -> tuple[str, str, str]:
    """Return the setting's name, what it was and what it becomes.

    Of a long list, only the lines that differ.
    """
    name, setting = next(_named(language, sheets, difference.field), (difference.field, None))
    before, after = difference.before, difference.after
    if setting and setting.kind == "lines" and before and after and set(before) != set(after):
        before, after = [x for x in before if x not in after], [x for x in after if x not in before]
    return name, _as_read(language, setting, before), _as_read(language, setting, after)


def _named(language: Language, sheets: list[Sheet], path: str) -> Iterator[tuple[str, Setting | None]]:
    for group in (group for sheet in sheets for group in sheet.groups):
        title = f"{language.say(group.title)} {group.name}".strip()
        for setting in group.settings:
            if setting.path == path:
                yield f"{title} › {language.say(setting.label)}", setting
    if path.startswith(f"{LEAD_TYPES}."):
        yield f"{language.say('Lead type')} {path.removeprefix(f'{LEAD_TYPES}.')}", None


def _read(setting: Setting, form: Form) -> Any:
    if setting.kind == "flag":
        return bool(form.all(setting.path))
    if setting.kind == "ticks":
        return [readers.whole_number(value) for value in form.all(setting.path)]
    text = form.text(setting.path).strip()
    if not text and setting.optional:
        return None
    if not text and setting.kind not in (*_LISTS, "text"):
        raise ValueError(_("is required"))
    return _READERS.get(setting.kind, str)(text)


def _as_typed(language: Language, setting: Setting, value: Any) -> Any:
    if value is None:
        return ""
    formats: dict[Kind, Any] = {
        "flag": lambda: ["yes"] * value,
        "ticks": lambda: [str(item) for item in sorted(value)],
        "decimal": lambda: language.exact(Decimal(str(value))),
        "percent": lambda: language.exact(Decimal(str(value)) * 100),
        "time": lambda: value[:5],
        "wholes": lambda: ", ".join(map(str, value)),
        "items": lambda: ", ".join(value),
        "lines": lambda: "\n".join(value),
        "day": lambda: f"{date.fromisoformat(value):%d/%m/%Y}",
        "days": lambda: "\n".join(f"{date.fromisoformat(day):%d/%m/%Y}" for day in value),
    }
    return formats[setting.kind]() if setting.kind in formats else str(value)


def _as_read(language: Language, setting: Setting | None, value: Any) -> str:
    if value in (None, "", []):
        return "–"
    if isinstance(value, dict):
        return "\n".join(_as_read(language, None, part) for part in value.values())
    if setting is None:
        return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    if setting.kind == "flag":
        return language.say("Yes") if value else language.say("No")
    if setting.options:
        chosen = value if isinstance(value, list) else [value]
        return ", ".join(language.say(setting.options.get(str(key), str(key))) for key in chosen)
    return str(_as_typed(language, setting, value))
