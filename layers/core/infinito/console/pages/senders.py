"""The WhatsApp numbers: their load, warm-up and health."""

from typing import Any

from infinito.console import readers
from infinito.console.forms import Reader, nested, shaped
from infinito.console.request import HOME, Answer, PageRequest
from infinito.console.routing import Routes
from infinito.nurture.charts import chart_of
from infinito.nurture.operating import loads, senders
from infinito.nurture.rules.senders import DEFAULT_DAILY_CAP, DEFAULT_SPACING_SECONDS
from infinito.nurture.shapes import Id
from infinito.runtime.problems import Invalid, NotFound
from infinito.runtime.translatable import _

routes = Routes()

POOL = f"{HOME}/senders"


def _parameters(text: str) -> list[str] | dict[str, str]:
    """Read a template's variables: "text, link" if numbered, or "mensagem=text" if named."""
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
    "inbox_id": readers.whole_number,
    "owner_id": readers.whole_number,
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
def pool(request: PageRequest) -> Answer:
    found = [sender for sender in senders.listing(request.nurture) if not sender.retired]
    carried = loads.of_senders(request.nurture)
    charts = {
        sender.id: chart_of(
            {day: {"whatsapp": sent} for day, sent in carried[sender.id].sent.items()},
            height=36,
            reaching=sender.daily_cap,
        )
        for sender in found
    }
    return request.page("senders.html", senders=found, loads=carried, charts=charts, owners=_owners(request))


@routes.page("/senders/new", access="operator")
def new(request: PageRequest) -> Answer:
    defaults = {"daily_cap": DEFAULT_DAILY_CAP, "spacing_seconds": DEFAULT_SPACING_SECONDS}
    return request.page("sender.html", sender=None, stored=defaults, owners=_owners(request))


@routes.action("/senders/new", on=new)
def add(request: PageRequest) -> Answer:
    values = _values(request, request.form.text("transport"), transport=str)
    wanted = shaped(senders.NewSender, values | {"warm_up": bool(request.form.all("warm_up"))})
    senders.add(request.nurture, wanted, request.operator)
    return request.go(POOL, request.say("The sender is added."))


@routes.page("/senders/<sender_id>/edit", access="operator")
def settings(request: PageRequest, sender_id: Id) -> Answer:
    sender = _found(request, sender_id)
    stored = dict(sender)
    for name, template in (sender.templates or {}).items():
        given = template["parameters"]
        parameters = map("=".join, given.items()) if isinstance(given, dict) else given
        shown = template | {"parameters": ", ".join(parameters)}
        stored |= {f"templates.{name}.{part}": value for part, value in shown.items()}
    return request.page("sender.html", sender=sender, stored=stored, owners=_owners(request))


@routes.action("/senders/<sender_id>/edit", on=settings)
def change(request: PageRequest, sender_id: Id) -> Answer:
    values = _values(request, _found(request, sender_id).transport, warm_up=lambda text: text == "restart")
    senders.change(request.nurture, sender_id, shaped(senders.SenderChange, values), request.operator)
    return request.go(POOL, request.say("The sender is saved."))


@routes.action("/senders/<sender_id>/pause", on=pool)
def pause(request: PageRequest, sender_id: Id) -> Answer:
    senders.pause(request.nurture, sender_id, request.operator)
    return request.go(POOL, request.say("The sender is paused."))


@routes.action("/senders/<sender_id>/resume", on=pool)
def resume(request: PageRequest, sender_id: Id) -> Answer:
    senders.resume(request.nurture, sender_id, request.operator)
    return request.go(POOL, request.say("The sender is resumed."))


@routes.action("/senders/<sender_id>/retire", on=pool)
def retire(request: PageRequest, sender_id: Id) -> Answer:
    senders.retire(request.nurture, sender_id, request.operator)
    return request.go(POOL, request.say("The sender is retired."))


def _values(request: PageRequest, transport: str, /, **more: Reader) -> dict[str, Any]:
    """Read the form's fields for the chosen transport, leaving out the others'."""
    fields = _COMMON | _BY_TRANSPORT.get(transport, {}) | more
    optional = {"owner_id", "warm_up", "hook_url", "hook_key", *(["inbox_id"] if transport == "make" else [])}
    typed = {name: request.form.text(name) for name in fields.keys() & request.form.typed.keys()}
    if blank := [name for name in fields if name not in optional and not typed.get(name, "-").strip()]:
        raise Invalid(", ".join(blank), fields=dict.fromkeys(blank, _("must be filled in")))
    return dict.fromkeys(typed.keys() & {"owner_id", "inbox_id"}) | nested(request.form.values(fields))


def _owners(request: PageRequest) -> dict[str, str]:
    return {str(id_): name for id_, name in senders.possible_owners(request.nurture).items()}


def _found(request: PageRequest, sender_id: int) -> senders.SenderView:
    for sender in senders.listing(request.nurture):
        if sender.id == sender_id and not sender.retired:
            return sender
    raise NotFound(_("No sender has this id."))
