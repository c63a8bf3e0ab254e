"""`infinito wallet senders`: what carries every tenant's messages."""

from typing import Annotated

import typer

from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.remote import Answer, changes, given, group, listed, named, single
from infinito_tools.cli.senders import DailyCap, Sender, Spacing, WarmUp, add_pausing
from infinito_tools.cli.wallet.access import ROOT, as_admin, pages
from infinito_tools.cli.wording import words

app = group("List, add, pause and resume the wallet's senders.", default="list")

Template = Annotated[str | None, typer.Option(help="An official number's approved template.")]


@app.command("list")
@as_admin
def list_senders(api: Client) -> Answer:
    """Show each sender's load, and why it is paused."""
    return Answer(pages(api, "/senders"), listed(_row))


@app.command()
@as_admin
def add(
    api: Client,
    name: str,
    inbox: Annotated[int, typer.Option(min=1, help="A Chatwoot inbox that only the wallet uses.")],
    template: Template = None,
    daily_cap: DailyCap = None,
    spacing: Spacing = None,
    warm_up: WarmUp = True,
) -> Answer:
    """Add a WhatsApp number."""
    body = given(
        name=name,
        inbox_id=inbox,
        template_name=template,
        daily_cap=daily_cap,
        spacing_seconds=spacing,
        warmed_up=not warm_up,
    )
    return Answer(api.post(f"{ROOT}/senders", body), single(_row))


@app.command()
@as_admin
def edit(
    api: Client,
    sender: Sender,
    inbox: Annotated[int | None, typer.Option(min=1, help="Another Chatwoot inbox.")] = None,
    template: Template = None,
    daily_cap: DailyCap = None,
    spacing: Spacing = None,
) -> Answer:
    """Change a sender."""
    body = changes(inbox_id=inbox, template_name=template, daily_cap=daily_cap, spacing_seconds=spacing)
    return Answer(api.patch(_path(api, sender), body), single(_row))


def _path(api: Client, sender: str) -> str:
    return f"{ROOT}/senders/{named(pages(api, '/senders')['items'], sender, 'sender')['id']}"


def _row(sender: Json) -> dict[str, object]:
    state = "working" if sender["enabled"] else "paused"
    return {
        "Id": sender["id"],
        "Name": sender["name"],
        "Channel": sender["channel"],
        "Inbox": sender["inbox_id"],
        "Today": f"{sender['sent_today']} of {sender['cap_today']}",
        "State": f"stopped: {words(sender['pause_reason'])}" if sender["pause_reason"] else state,
    }


add_pausing(app, as_admin, _path, _row)
