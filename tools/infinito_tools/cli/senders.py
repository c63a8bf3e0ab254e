"""`infinito senders`: nurture's WhatsApp numbers."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

import typer

from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.input_files import read_json
from infinito_tools.cli.remote import (
    Answer,
    Command,
    Rows,
    changes,
    given,
    group,
    listed,
    named,
    remote,
    single,
)
from infinito_tools.cli.wording import counts, words

app = group("List, add, pause and resume WhatsApp senders.", default="list")

Sender = Annotated[str, typer.Argument(help="Its name or id.")]
Inbox = Annotated[int | None, typer.Option(min=1, help="The number's inbox in Chatwoot.")]
Owner = Annotated[
    int | None, typer.Option(min=0, help="The Pipedrive user whose leads prefer it; 0 for none.")
]
DailyCap = Annotated[int | None, typer.Option(min=1, help="Messages a day.")]
Spacing = Annotated[int | None, typer.Option(min=0, metavar="SECONDS", help="Between two messages.")]
WarmUp = Annotated[bool, typer.Option(help="Start slowly, as a new number must.")]
HookUrl = Annotated[str | None, typer.Option(help="A Make scenario's webhook.")]
HookKey = Annotated[str | None, typer.Option(help="That webhook's API key.")]
Templates = Annotated[
    Path | None, typer.Option(metavar="FILE", help="JSON: an official number's approved templates.")
]


@app.command("list")
@remote
def list_senders(api: Client) -> Answer:
    """Show each number's load and health."""
    return Answer(api.get("/api/senders"), listed(_row, "No senders. To add one: infinito senders add"))


@app.command()
@remote
def add(
    api: Client,
    name: str,
    transport: Literal["bridge", "official", "make"] = "bridge",
    inbox: Inbox = None,
    owner: Owner = None,
    templates: Templates = None,
    hook_url: HookUrl = None,
    hook_key: HookKey = None,
    daily_cap: DailyCap = None,
    spacing: Spacing = None,
    warm_up: WarmUp = True,
) -> Answer:
    """Add a number."""
    body = given(
        name=name,
        transport=transport,
        inbox_id=inbox,
        owner_id=owner or None,
        templates=read_json(templates) if templates else None,
        hook_url=hook_url,
        hook_key=hook_key,
        daily_cap=daily_cap,
        spacing_seconds=spacing,
        warm_up=warm_up,
    )
    return Answer(api.post("/api/senders", body), single(_row))


@app.command()
@remote
def edit(
    api: Client,
    sender: Sender,
    name: Annotated[str | None, typer.Option(help="A new name.")] = None,
    inbox: Inbox = None,
    owner: Owner = None,
    templates: Templates = None,
    hook_url: HookUrl = None,
    hook_key: HookKey = None,
    daily_cap: DailyCap = None,
    spacing: Spacing = None,
    warm_up: Annotated[bool | None, typer.Option(help="Start the warm-up again, or end it.")] = None,
) -> Answer:
    """Change a sender."""
    body = changes(
        name=name,
        inbox_id=inbox,
        owner_id=owner,
        templates=read_json(templates) if templates else None,
        hook_url=hook_url,
        hook_key=hook_key,
        daily_cap=daily_cap,
        spacing_seconds=spacing,
        warm_up=warm_up,
    )
    if owner == 0:
        body["owner_id"] = None
    return Answer(api.patch(_path(api, sender), body), single(_row))


def add_pausing(
    commands: typer.Typer,
    connected: Callable[[Command], Callable[..., None]],
    path: Callable[[Client, str], str],
    row: Rows,
) -> None:
    """`pause` and `resume`, which are the same for the wallet's senders."""

    @commands.command()
    @connected
    def pause(api: Client, sender: Sender) -> Answer:
        """Stop a sender until it is resumed."""
        return Answer(api.post(f"{path(api, sender)}/pause"), single(row))

    @commands.command()
    @connected
    def resume(api: Client, sender: Sender) -> Answer:
        """Resume a sender, whatever stopped it."""
        return Answer(api.post(f"{path(api, sender)}/resume"), single(row))


@remote
def retire(api: Client, sender: Sender) -> Answer:
    """Take a number out for good. Its leads move to the others."""
    return Answer(api.delete(_path(api, sender)), single(_row))


def _path(api: Client, sender: str) -> str:
    return f"/api/senders/{named(api.get('/api/senders')['items'], sender, 'sender')['id']}"


def _state(sender: Json) -> str:
    if sender["retired"]:
        return "retired"
    if sender["paused_at"]:
        reason = sender["pause_reason"]
        return "paused" if reason == "paused_by_operator" else f"stopped: {words(reason)}"
    return "warming up" if sender["cap_today"] < sender["daily_cap"] else "working"


def _row(sender: Json) -> dict[str, object]:
    return {
        "Id": sender["id"],
        "Name": sender["name"],
        "Transport": sender["transport"],
        "Inbox": sender["inbox_id"],
        "Today": f"{sender['sent_today']} of {sender['cap_today']}",
        "State": _state(sender),
        "Last 30 days": counts(sender["health"]),
    }


add_pausing(app, remote, _path, _row)
app.command()(retire)
