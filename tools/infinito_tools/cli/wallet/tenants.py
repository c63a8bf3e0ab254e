"""`infinito wallet tenants`."""

from typing import Annotated, Literal
from uuid import UUID

import typer

from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.keys import print_secret
from infinito_tools.cli.remote import Answer, Limit, group, listed, named
from infinito_tools.cli.wallet.access import ROOT, as_admin, pages

app = group("List and register tenants, and issue their keys.", default="list")


@app.command("list")
@as_admin
def list_tenants(api: Client, limit: Limit = 50) -> Answer:
    """List the tenants."""
    return Answer(
        pages(api, "/tenants", limit), listed(_row, "No tenants. To add one: infinito wallet tenants add")
    )


@app.command()
@as_admin
def add(
    api: Client,
    name: str,
    tenant_id: Annotated[UUID, typer.Option("--id", help="The tenant's id in your own systems.")],
    threshold: Annotated[int, typer.Option(min=1, help="The score at which a lead qualifies.")],
) -> Answer:
    """Register a tenant, and print its first key this once."""
    body = {"id": str(tenant_id), "name": name, "qualification_threshold": threshold}
    return Answer(api.post(f"{ROOT}/tenants", body), lambda new: print_secret(new["api_key"]))


@app.command("issue-key")
@as_admin
def issue_key(
    api: Client,
    tenant: Annotated[str, typer.Argument(help="Its name or id.")],
    name: Annotated[str, typer.Argument(help="Whose key it is.")],
    scope: Literal["manage", "report_consumption", "read_context", "connector"] = "manage",
) -> Answer:
    """Issue a key for a tenant, and print it this once."""
    tenant_id = named(pages(api, "/tenants")["items"], tenant, "tenant")["id"]
    issued = api.post(f"{ROOT}/tenants/{tenant_id}/keys", {"name": name, "scope": scope})
    return Answer(issued, lambda new: print_secret(new["api_key"]))


def _row(tenant: Json) -> dict[str, object]:
    return {"Id": tenant["id"], "Name": tenant["name"], "Threshold": tenant["qualification_threshold"]}
