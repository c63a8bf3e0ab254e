"""An item's form. It carries what it showed, so that saving it changes only what was typed over."""

import json
from typing import Any

from infinito.console import readers
from infinito.console.forms import Form
from infinito.nurture.content.shapes import MAX_PITCHES, ContentItem
from infinito.runtime.problems import Invalid
from infinito.runtime.translatable import _

_READERS: dict[str, Any] = {
    "url": str,
    "title": str,
    "summary": str,
    "tags": readers.items,
    "status": str,
    "send_from": readers.day,
    "send_until": readers.day,
}
_EMPTY: dict[str, Any] = {
    "url": "",
    "title": "",
    "summary": "",
    "tags": [],
    "send_from": None,
    "send_until": None,
}
_PITCH_FIELDS = [(f"pitches.{place}", f"questions.{place}") for place in range(MAX_PITCHES)]


def shown(item: ContentItem) -> dict[str, Any]:
    """Return each field as the form first shows it."""
    fields: dict[str, Any] = {
        "url": item.url or "",
        "title": item.title,
        "summary": item.summary,
        "tags": ", ".join(item.tags),
        "send_from": str(item.send_from or ""),
        "send_until": str(item.send_until or ""),
        "clusters": [*map(str, item.clusters)],
    }
    for place, (why, question) in enumerate(_PITCH_FIELDS):
        pitch = item.pitches[place] if place < len(item.pitches) else None
        fields |= {why: pitch.why if pitch else "", question: pitch.question if pitch else ""}
    return fields


def new_item(form: Form) -> dict[str, Any]:
    return form.values(_READERS | {"text": str}) | {"clusters": form.all("clusters")}


def changes(form: Form) -> dict[str, Any]:
    try:
        seen = dict(json.loads(form.text("shown") or "{}"))
    except (ValueError, TypeError):
        raise Invalid(_("The form could not be read.")) from None

    def is_edited(name: str) -> bool:
        typed = form.all(name) if name == "clusters" else form.text(name).strip()
        return name in form.typed and typed != seen.get(name)

    emptied = {name: empty for name, empty in _EMPTY.items() if is_edited(name)}
    values = emptied | form.values({name: read for name, read in _READERS.items() if is_edited(name)})
    if is_edited("clusters"):
        values["clusters"] = form.all("clusters")
    if any(is_edited(name) for names in _PITCH_FIELDS for name in names):
        values["pitches"] = _pitches(form)
    return values


def _pitches(form: Form) -> list[dict[str, str]]:
    pairs = ([" ".join(form.text(name).split()) for name in names] for names in _PITCH_FIELDS)
    return [{"why": why, "question": question} for why, question in pairs if why or question]
