"""What Chatwoot and Meta do to a text on its way out: Liquid, Markdown and templates."""

import re
from collections.abc import Mapping
from typing import Any

from infinito_tools.sandbox.stand_ins.base import Record

META_ERRORS = {
    368: "Temporarily blocked for policies violations",
    130429: "Rate limit hit",
    130472: "User's number is part of an experiment",
    131026: "Message undeliverable",
    131031: "Account has been locked",
    131042: "Business eligibility payment issue",
    131047: "Re-engagement message",
    131048: "Spam rate limit hit",
    131049: "This message was not delivered to maintain healthy ecosystem engagement",
    131050: "The recipient has stopped marketing messages",
    131056: "Pair rate limit hit",
    132000: "Number of parameters does not match the expected number of params",
    132001: "Template name does not exist in the translation",
    132005: "Translated text too long",
    132012: "Parameter format does not match format in the created template",
    132015: "Template is paused",
    132016: "Template is disabled",
    132018: "There's an issue with the parameters in your template",
}
EXPIRED_TOKEN = "Error validating access token: Session has expired on Monday, 04-Jan-27 03:00:00 PST."
MAX_TEMPLATE_BODY = 1024
_VARIABLE = re.compile(r"\{\{\s*(.*?)\s*\}\}", re.DOTALL)
_RAW = re.compile(r"\{%\s*raw\s*%\}(.*?)\{%\s*endraw\s*%\}", re.DOTALL)


class MetaRefusal(Exception):
    def __init__(self, code: int) -> None:
        # Chatwoot keeps only Meta's sentence, and that of an expired token has no code in it.
        numbered = f"(#{code}) {META_ERRORS.get(code, 'Something went wrong')}"
        super().__init__(EXPIRED_TOKEN if code == 190 else numbered)


def liquid(text: str, variables: Mapping[str, str]) -> str:
    """Unknown variables vanish, numbers stand for themselves, and a syntax error leaves all untouched."""
    if _RAW.search(text) and text.count("`") >= 2:
        return text
    parts = _RAW.split(re.sub(r"`.*?`", r"{% raw %}\g<0>{% endraw %}", text, flags=re.DOTALL))
    for index in range(0, len(parts), 2):
        if re.search(r"\{[{%]", _VARIABLE.sub("", parts[index])):
            return text
        parts[index] = _VARIABLE.sub(
            lambda m: m[1] if m[1].isdigit() else variables.get(m[1], ""), parts[index]
        )
    return "".join(parts)


def whatsapp_markdown(text: str) -> str:
    text = re.sub(r"\[[^\]]*\]\(([^)]*)\)", r"\1", text)
    text = re.sub(r"(?<!\*)\*([^*\n]+)\*(?!\*)", r"_\1_", text)
    return re.sub(r"</?[a-zA-Z][^>]*>", "", re.sub(r"\*\*(.+?)\*\*", r"*\1*", text))


def fill_template(templates: list[Record], params: Mapping[str, Any], variables: Mapping[str, str]) -> str:
    """The text that the person reads. Raises `MetaRefusal` where Meta would refuse."""
    wanted = (params.get("name"), str(params.get("language")).lower())
    template = next((t for t in templates if (t["name"], t["language"].lower()) == wanted), None)
    if template is None:
        raise MetaRefusal(132001)
    if template["status"] != "APPROVED":
        raise MetaRefusal({"PAUSED": 132015, "DISABLED": 132016}.get(template["status"], 132001))
    given = params.get("processed_params") or {}
    nested = bool(given.keys() & {"body", "header", "buttons"})
    cleaned = {
        name: re.sub("[<>\"']", "", liquid(str(value), variables).strip())[:1000]
        for name, value in (given.get("body", {}) if nested else given).items()
    }
    values = {name: value for name, value in cleaned.items() if value}
    components = {component["type"]: component for component in template["components"]}
    body = components["BODY"]["text"]
    suffixes = [button.get("parameter") for button in given.get("buttons", ()) if button.get("parameter")]
    if values.keys() != set(_VARIABLE.findall(body)) or suffixes:
        raise MetaRefusal(132000)
    if any(re.search(r"[\n\t]| {5}", value) for value in values.values()):
        raise MetaRefusal(132018)
    text = _VARIABLE.sub(lambda match: values[match[1]], body)
    if len(text) > MAX_TEMPLATE_BODY:
        raise MetaRefusal(132005)
    return text
