"""From the policy to a form's texts, and from what was typed back to a merge patch."""

import re
from datetime import date
from decimal import Decimal
from functools import partial
from typing import Any

from infinito.console import readers
from infinito.console.forms import Form, Reader, nested
from infinito.console.language import Language
from infinito.console.policy_fields import NEW_LEAD_TYPE, Kind, Setting, Sheet
from infinito.nurture.operating.policy import Difference
from infinito.nurture.rules.policy import Policy
from infinito.runtime.problems import Invalid
from infinito.runtime.translatable import Translatable, _, joined

LEAD_TYPES = "messages.lead_types"
_LISTS = ("wholes", "items", "lines", "days")
_READERS: dict[Kind, Reader] = {
    "whole": readers.whole_number,
    "decimal": lambda text: float(readers.decimal_number(text)),
    "percent": readers.share,
    "wholes": readers.each(readers.whole_number),
    "items": readers.items,
    "lines": readers.lines,
    "day": lambda text: readers.day(text).isoformat(),
    "days": readers.each(lambda text: readers.day(text).isoformat()),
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
    fields = {setting.path: partial(_read, setting, form) for setting in sheet.settings}
    changes = nested(form.values(fields, with_blanks=True))
    lead_types = changes.get("messages", {}).get("lead_types", {})
    lead_types |= {name: None for name, fields in lead_types.items() if fields.get("keywords") == []}
    if new := changes.pop(NEW_LEAD_TYPE, None):
        name = new.pop("name", "").lower()
        if not re.fullmatch(r"[^\W\d_][\w -]{0,39}", name) or name in seen.messages.lead_types:
            raise Invalid.field(f"{NEW_LEAD_TYPE}.name", _("must be a short name that no other type has"))
        changes.setdefault("messages", {})["lead_types"] = lead_types | {name: new}
    return changes


def restated(error: Invalid, sheet: Sheet, form: Form) -> Invalid:
    """Restate the policy's errors in the form's terms: each on a field, and on its line or item."""
    settings, fields = {setting.path: setting for setting in sheet.settings}, {}
    for path, message in error.fields.items():
        if any(other.startswith(f"{path}.") for other in error.fields):
            continue  # a list is short only because its items were refused
        name, _dot, part = path.removeprefix(f"{LEAD_TYPES}.").partition(".")
        if path.startswith(f"{LEAD_TYPES}.") and f"{LEAD_TYPES}.{name}.keywords" not in settings:
            path = f"{NEW_LEAD_TYPE}.{part if part and part != '[key]' else 'name'}"
        parent, _dot, index = path.rpartition(".")
        if path in settings:
            fields[path] = _in_percent(message) if settings[path].kind == "percent" else message
        elif parent in settings and index.isdigit():
            fields[path] = _placed(settings[parent], form.text(parent), int(index), message)
        else:
            # A rule that binds several fields is put down to those that were changed.
            changed = [name for name in settings if name in form.typed]
            blamed = [name for name in changed if name.startswith(f"{path}.")] or changed
            fields |= dict.fromkeys(blamed or [_("The policy")], message)
    return Invalid(error.detail, fields=fields)


def _placed(setting: Setting, typed: str, index: int, message: str) -> str:
    """Say which line or item of a list is wrong. Blank lines are counted, as the person sees them."""
    if setting.kind == "lines":
        lines = [number for number, line in enumerate(typed.splitlines(), 1) if line.strip()]
        place = _("line %(line)s", line=lines[index]) if index < len(lines) else None
    else:
        place = next((f"“{item[:40]}”" for item in readers.items(typed)[index:]), None)
    return joined([place, message], ": ") if place else message


def _in_percent(message: str) -> str:
    if not isinstance(message, Translatable):
        return message
    limits = {
        name: f"{(Decimal(str(limit)) * 100).normalize():f}%" if isinstance(limit, int | float) else limit
        for name, limit in message.parameters.items()
    }
    return _(message.message_id, **limits)


def name_of(language: Language, sheets: list[Sheet], path: str) -> str:
    name, _setting = _named(language, sheets, path)
    return name


def worded(language: Language, sheets: list[Sheet], difference: Difference) -> tuple[str, str, str]:
    """Return the setting's name, what it was and what it becomes.

    Of a long list, only the lines that differ.
    """
    name, setting = _named(language, sheets, difference.field)
    before, after = difference.before, difference.after
    if setting and setting.kind == "lines" and before and after and set(before) != set(after):
        before, after = [x for x in before if x not in after], [x for x in after if x not in before]
    return name, _as_read(language, setting, before), _as_read(language, setting, after)


def _named(language: Language, sheets: list[Sheet], path: str) -> tuple[str, Setting | None]:
    for group in (group for sheet in sheets for group in sheet.groups):
        title = f"{language.say(group.title)} {group.name}".strip()
        for setting in group.settings:
            if setting.path == path:
                return f"{title} › {language.say(setting.label)}", setting
        if any(setting.path == f"{path}.key" for setting in group.settings):  # a whole field of Pipedrive
            return f"Pipedrive › {title}", None
    if path.startswith(f"{LEAD_TYPES}."):
        return f"{language.say('Lead type')} {path.removeprefix(f'{LEAD_TYPES}.')}", None
    return path, None


def _read(setting: Setting, form: Form, text: str) -> Any:
    if setting.kind == "flag":
        return bool(form.all(setting.path))
    if setting.kind == "ticks":
        return [readers.whole_number(value) for value in form.all(setting.path)]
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
