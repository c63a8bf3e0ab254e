"""`infinito keys`: who may call nurture's API."""

from typing import Annotated, Literal

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.remote import Answer, group, listed, named, remote
from infinito_tools.cli.wording import moment

app = group("List, issue and revoke keys.", default="list")


@app.command("list")
@remote
def list_keys(api: Client) -> Answer:
    """List the keys, without their secrets."""
    return Answer(api.get("/api/keys"), listed(_row))


@app.command()
@remote
def issue(
    api: Client,
    name: Annotated[str, typer.Argument(help="Whose it is. The log of changes shows this name.")],
    role: Literal["operator", "viewer", "callback", "webhook"] = "operator",
) -> Answer:
    """Issue a key, and print it this once."""
    return Answer(api.post("/api/keys", {"name": name, "role": role}), lambda new: print_secret(new["key"]))


@app.command()
@remote
def revoke(api: Client, name: Annotated[str, typer.Argument(help="The key's name or id.")]) -> Answer:
    """Revoke a key at once."""
    live = [key for key in api.get("/api/keys")["items"] if not key["revoked_at"]]
    return Answer(api.delete(f"/api/keys/{named(live, name, 'live key')['id']}"), listed(_row))


def print_secret(key: str) -> None:
    """Alone on standard output, so that `KEY=$(infinito keys issue ...)` works."""
    terminal.say("Keep this key: it cannot be shown again.", "dim", stderr=True)
    terminal.say(key)


def _row(key: Json) -> dict[str, object]:
    return {
        "Id": key["id"],
        "Name": key["name"],
        "Role": key["role"],
        "Issued": moment(key["created_at"]),
        "Revoked": moment(key["revoked_at"]),
    }
