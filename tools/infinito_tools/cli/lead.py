"""`infinito lead`: what an operator can do to one lead."""

from datetime import datetime
from typing import Annotated

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.remote import Answer, Channel, Yes, given, group, listed, remote
from infinito_tools.cli.why import print_next, summary

app = group("Find, hold, opt out, export or erase a lead.")

PersonId = Annotated[int, typer.Argument(metavar="ID", min=1, help="The person's id in Pipedrive.")]


@app.command()
@remote
def find(
    api: Client,
    text: Annotated[list[str], typer.Argument(help="A name, a company or an address.")],
    limit: Annotated[int, typer.Option(min=1, max=499, help="The most rows to show.")] = 50,
) -> Answer:
    """Search the enrolled leads."""
    found = api.get("/api/leads", q=" ".join(text), limit=limit + 1)["items"]
    return Answer({"items": found[:limit], "more": len(found) > limit}, listed(summary, "No lead matches."))


@app.command()
@remote
def hold(
    api: Client,
    person_id: PersonId,
    until: Annotated[
        datetime | None,
        typer.Option(
            formats=["%Y-%m-%d", "%d/%m/%Y"],
            metavar="DATE",
            help="The first day on which touches may go again; by default, as after a reply.",
        ),
    ] = None,
) -> Answer:
    """Hold both channels."""
    return _act(api, person_id, "hold", given(until=until.date().isoformat() if until else None))


@app.command()
@remote
def resume(api: Client, person_id: PersonId) -> Answer:
    """End a hold."""
    return _act(api, person_id, "resume", {})


@app.command()
@remote
def reply(
    api: Client,
    person_id: PersonId,
    text: Annotated[str, typer.Argument(help="What the lead wrote.")] = "",
    channel: Annotated[Channel, typer.Option(help="How the reply came.")] = "email",
) -> Answer:
    """Record a reply, which holds both channels. A stop word opts out."""
    return _act(api, person_id, "replies", {"channel": channel, "text": text})


@app.command("opt-out")
@remote
def opt_out(
    api: Client,
    person_id: PersonId,
    channel: Annotated[Channel | None, typer.Option(help="By default, both.")] = None,
) -> Answer:
    """Record an opt-out on the person's behalf."""
    return _act(api, person_id, "opt-out", given(channel=channel))


@app.command()
@remote
def lift(
    api: Client,
    person_id: PersonId,
    channel: Annotated[Channel, typer.Option(help="The channel to open again.")],
    why: Annotated[str, typer.Option(help="Kept on the lead's timeline.")],
) -> Answer:
    """Lift an opt-out, a complaint or bounces, and record why."""
    return _act(api, person_id, "lift", {"channel": channel, "why": why})


@app.command()
@remote
def export(api: Client, person_id: PersonId) -> Answer:
    """Print everything held on a lead, as JSON."""
    return Answer(api.get(f"/api/leads/{person_id}/export"), terminal.print_json)


@app.command()
@remote
def erase(api: Client, person_id: PersonId, yes: Yes = False) -> Answer:
    """Erase a lead for good. The person stays in Pipedrive."""
    reach = api.get(f"/api/leads/{person_id}/erasure")
    warnings = [
        f"{_named(one)} has the same address, and gets nothing there either." for one in reach["silenced"]
    ]
    if reach["survivor"]:
        warnings.insert(0, f"It was merged into {_named(reach['survivor'])}, who is erased too.")
    for warning in warnings:
        terminal.say(warning, "yellow", stderr=True)
    if not yes:
        who = terminal.printable(_who(api.get(f"/api/leads/{person_id}")))
        typer.confirm(f"Erase {who}? It cannot be undone.", abort=True, err=True)
    return Answer(api.delete(f"/api/leads/{person_id}"), lambda _: terminal.say(f"Erased lead {person_id}."))


def _named(person: Json) -> str:
    return f"{person['name'] or 'No name'} ({person['person_id']})"


def _act(api: Client, person_id: int, action: str, body: Json) -> Answer:
    return Answer(api.post(f"/api/leads/{person_id}/{action}", body), _view)


def _who(lead: Json) -> str:
    return f"{lead['name'] or lead['email'] or lead['phone'] or 'No name'} ({lead['person_id']})"


def _view(lead: Json) -> None:
    terminal.say(_who(lead), "bold")
    print_next(lead)
