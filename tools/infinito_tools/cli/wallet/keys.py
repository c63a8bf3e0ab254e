"""`infinito wallet keys`: a tenant's own keys, and under `admin` the service's."""

from collections.abc import Callable
from typing import Annotated

import typer

from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.keys import print_secret
from infinito_tools.cli.remote import Answer, Command, group, listed, named, single
from infinito_tools.cli.wallet.access import ROOT, as_admin, as_tenant, pages
from infinito_tools.cli.wording import moment

Name = Annotated[str, typer.Argument(help="The key's name or id.")]


def _commands(summary: str, path: str, with_key: Callable[[Command], Callable[..., None]]) -> typer.Typer:
    commands = group(summary, default="list")

    def path_of(api: Client, name: str) -> str:
        # A rotated key leaves its name to its successor.
        keys = [key for key in pages(api, path)["items"] if not key["expires_at"] or key["id"] == name]
        return f"{ROOT}{path}/{named(keys, name, 'live key')['id']}"

    @commands.command("list")
    @with_key
    def list_keys(api: Client) -> Answer:
        """List the keys, without their secrets."""
        return Answer(pages(api, path), listed(_row))

    @commands.command()
    @with_key
    def rotate(
        api: Client,
        name: Name,
        overlap_hours: Annotated[int, typer.Option(min=0, max=168, help="How long the old one works.")] = 0,
    ) -> Answer:
        """Replace a key, and print the new one this once."""
        issued = api.post(f"{path_of(api, name)}/rotate", {"overlap_hours": overlap_hours})
        return Answer(issued, lambda new: print_secret(new["api_key"]))

    @commands.command()
    @with_key
    def revoke(api: Client, name: Name) -> Answer:
        """Revoke a key at once."""
        return Answer(api.delete(path_of(api, name)), single(_row))

    return commands


def _row(key: Json) -> dict[str, object]:
    return {
        "Id": key["id"],
        "Name": key["name"],
        "Scope": key["scope"],
        "Issued": moment(key["created_at"]),
        "Ends": moment(key["expires_at"]),
    }


app = _commands("List, rotate and revoke a tenant's keys.", "/keys", as_tenant)
app.add_typer(_commands("The same for admin keys.", "/admin-keys", as_admin), name="admin")
