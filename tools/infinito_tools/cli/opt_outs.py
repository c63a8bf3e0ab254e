"""`infinito opt-outs`: deciding on requests that came through n8n's unsigned link."""

from typing import Annotated

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.remote import Answer, DryRun, Yes, given, group, listed, remote
from infinito_tools.cli.wording import moment

PATH = "/api/opt-outs/unsigned"

app = group("List, confirm and undo opt-outs that came through the unsigned link.", default="list")


@app.command("list")
@remote
def list_callers(api: Client) -> Answer:
    """List the requests by caller, those with most held first."""
    return Answer(api.get(PATH, limit=500), listed(_row, "No request through the unsigned link."))


@app.command()
@remote
def confirm(
    api: Client, caller: Annotated[str | None, typer.Argument(help="By default, every caller.")] = None
) -> Answer:
    """Write held opt-outs to Pipedrive now."""
    done = api.post(f"{PATH}/confirm", given(caller=caller))
    return Answer(done, lambda data: terminal.say(f"Confirmed: {data['confirmed']:,}."))


@app.command()
@remote
def undo(api: Client, caller: str, dry_run: DryRun = False, yes: Yes = False) -> Answer:
    """Take back one caller's requests, so that those people get e-mail again. Shows them first."""
    preview = api.post(f"{PATH}/undo", {"caller": caller, "dry_run": True})
    if dry_run:
        return Answer(preview, lambda data: terminal.fields(_row(data)))
    if not yes:
        terminal.fields(_row(preview))
        typer.confirm(f"Undo these {preview['requests']:,} requests?", abort=True, err=True)
    done = api.post(f"{PATH}/undo", {"caller": caller, "requests": preview["requests"]})
    return Answer(done, lambda data: terminal.say(f"Undone: {data['requests']:,}."))


def _row(caller: Json) -> dict[str, object]:
    return {
        "Caller": caller["caller"],
        "First": moment(caller["first_at"]),
        "Last": moment(caller["last_at"]),
        "Held": caller["held"],
        "Written": caller["applied"],
        "Held until": moment(caller["applies_at"]),
        "First people": ", ".join(map(str, caller["first_person_ids"][:8])),
    }
