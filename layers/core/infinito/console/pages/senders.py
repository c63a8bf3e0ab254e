"""The WhatsApp numbers: their load, warm-up and health."""

from typing import Any

from infinito.console import readers
from infinito.console.charts import chart_of
from infinito.console.forms import Reader, nested, shaped
from infinito.console.routing import Routes
from infinito.console.visit import HOME, Answer, Visit
from infinito.nurture.operating import loads, senders
from infinito.nurture.rules.senders import DEFAULT_DAILY_CAP, DEFAULT_SPACING_SECONDS
from infinito.nurture.shapes import Id
from infinito.runtime.problems import NotFound
from infinito.runtime.translatable import _

routes = Routes()

POOL = f"{HOME}/senders"


def _parameters(text: str) -> list[str] | dict[str, str]:
    """ "text, link" for a template's numbered variables, or "mensagem=text" for named ones."""
    pairs = [[side.strip() for side in item.split("=")] for item in readers.items(text)]
    if {len(pair) for pair in pairs} not in ({1}, {2}) or {pair[-1] for pair in pairs} - {
        "text",
        "link",
        "title",
    }:
        raise ValueError(_("must list text, link or title, either all with a name and = or all without"))
    return {pair[0]: pair[1] for pair in pairs} if len(pairs[0]) == 2 else [pair[0] for pair in pairs]


_COMMON: dict[str, Reader] = {
    "name": str,
    "daily_cap": readers.whole_number,
    "spacing_seconds": readers.whole_number,
}
_TEMPLATE: dict[str, Reader] = {"name": str, "language": str, "parameters": _parameters}
_BY_TRANSPORT: dict[str, dict[str, Reader]] = {
    "make": {"hook_url": str, "hook_key": str},
    "official": {
        f"templates.{template}.{part}": reader
        for template in ("with_link", "without_link")
        for part, reader in _TEMPLATE.items()
    },
}


@routes.page("/senders")
def pool(visit: Visit) -> Answer:
    found = [sender for sender in senders.listing(visit.nurture) if not sender.retired]
    carried = loads.of_senders(visit.nurture)
    charts = {
        sender.id: chart_of(
            {day: {"whatsapp": sent} for day, sent in carried[sender.id].sent.items()},
            height=36,
            reaching=sender.daily_cap,
        )
        for sender in found
    }
    return visit.page("senders.html", senders=found, loads=carried, charts=charts)


@routes.page("/senders/new", access="operator")
def new(visit: Visit) -> Answer:
    defaults = {"daily_cap": DEFAULT_DAILY_CAP, "spacing_seconds": DEFAULT_SPACING_SECONDS}
    return visit.page("sender.html", sender=None, stored=defaults)


@routes.action("/senders/new", on=new)
def add(visit: Visit) -> Answer:
    values = _values(visit, visit.form.text("transport"), transport=str, inbox_id=readers.whole_number)
    wanted = shaped(senders.NewSender, values | {"warm_up": bool(visit.form.all("warm_up"))})
    senders.add(visit.nurture, wanted, visit.operator)
    return visit.go(POOL, visit.say("The sender is added."))


@routes.page("/senders/<sender_id>/edit", access="operator")
def settings(visit: Visit, sender_id: Id) -> Answer:
    sender = _found(visit, sender_id)
    stored = dict(sender)
    for name, template in (sender.templates or {}).items():
        given = template["parameters"]
        parameters = map("=".join, given.items()) if isinstance(given, dict) else given
        shown = template | {"parameters": ", ".join(parameters)}
        stored |= {f"templates.{name}.{part}": value for part, value in shown.items()}
    return visit.page("sender.html", sender=sender, stored=stored)


@routes.action("/senders/<sender_id>/edit", on=settings)
def change(visit: Visit, sender_id: Id) -> Answer:
    values = _values(visit, _found(visit, sender_id).transport, warm_up=lambda text: text == "restart")
    senders.change(visit.nurture, sender_id, shaped(senders.SenderChange, values), visit.operator)
    return visit.go(POOL, visit.say("The sender is saved."))


@routes.action("/senders/<sender_id>/pause", on=pool)
def pause(visit: Visit, sender_id: Id) -> Answer:
    senders.pause(visit.nurture, sender_id, visit.operator)
    return visit.go(POOL, visit.say("The sender is paused."))


@routes.action("/senders/<sender_id>/resume", on=pool)
def resume(visit: Visit, sender_id: Id) -> Answer:
    senders.resume(visit.nurture, sender_id, visit.operator)
    return visit.go(POOL, visit.say("The sender is resumed."))


@routes.action("/senders/<sender_id>/retire", on=pool)
def retire(visit: Visit, sender_id: Id) -> Answer:
    senders.retire(visit.nurture, sender_id, visit.operator)
    return visit.go(POOL, visit.say("The sender is retired."))


def _values(visit: Visit, transport: str, /, **more: Reader) -> dict[str, Any]:
    """The form has every transport's fields, and only the chosen one's count."""
    return nested(visit.form.values(_COMMON | _BY_TRANSPORT.get(transport, {}) | more))


def _found(visit: Visit, sender_id: int) -> senders.SenderView:
    for sender in senders.listing(visit.nurture):
        if sender.id == sender_id and not sender.retired:
            return sender
    raise NotFound(_("No sender has this id."))
