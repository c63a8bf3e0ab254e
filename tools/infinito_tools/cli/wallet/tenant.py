"""What a tenant's key can see and do."""

from typing import Annotated, Literal
from urllib.parse import quote
from uuid import UUID

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.failures import ExitCode
from infinito_tools.cli.remote import Answer, Limit, Outcome, Yes, given, group, listed, single
from infinito_tools.cli.wallet import rows
from infinito_tools.cli.wallet.access import ROOT, as_tenant, pages

app = group(
    "See and run the wallet.\n\nA tenant's key is read from INFINITO_WALLET_KEY,"
    " and the admin key from INFINITO_WALLET_ADMIN_KEY.",
    default="funnel",
)

Reference = Annotated[str, typer.Argument(help="The lead's identity_ref.")]


@app.command()
@as_tenant
def funnel(api: Client) -> Answer:
    """Count the leads in each state."""
    states = api.get(f"{ROOT}/funnel")
    return Answer(
        states, lambda data: terminal.table({"State": name, "Leads": n} for name, n in data.items())
    )


@app.command()
@as_tenant
def voice(
    api: Client,
    from_name: Annotated[str | None, typer.Option(help="The e-mails' sender.")] = None,
    reply_to: Annotated[str | None, typer.Option(help="Where answers to e-mails go.")] = None,
    content_subject: str | None = None,
    content_text: Annotated[str | None, typer.Option(help="With {title}, and perhaps {tenant}.")] = None,
    invite_subject: str | None = None,
    invite_text: Annotated[str | None, typer.Option(help="With {community}, and perhaps {tenant}.")] = None,
) -> Answer:
    """Show or change how the tenant's messages read. An empty value returns to the default."""
    typed = {
        "from_name": from_name,
        "reply_to": reply_to,
        "content_subject": content_subject,
        "content_text": content_text,
        "invite_subject": invite_subject,
        "invite_text": invite_text,
    }
    patch = {name: value or None for name, value in given(**typed).items()}
    tenant = api.patch(f"{ROOT}/tenant", patch) if patch else api.get(f"{ROOT}/tenant")
    return Answer(tenant, single(lambda data: {name: data[name] or "the default" for name in typed}))


@app.command()
@as_tenant
def leads(
    api: Client,
    state: Literal["engaging", "inactive", "qualified", "student"] | None = None,
    min_score: Annotated[int | None, typer.Option(min=0)] = None,
    limit: Limit = 50,
) -> Answer:
    """List the leads, newest first."""
    return Answer(pages(api, "/leads", limit, state=state, min_score=min_score), listed(rows.lead))


@app.command()
@as_tenant
def ledger(api: Client, lead: Reference, limit: Limit = 50) -> Answer:
    """Show every point that a lead gained or lost."""

    def view(data: Json) -> None:
        listed(rows.ledger_entry, "No points yet.")(data)
        terminal.say(f"Score: {data['score']}", "bold")

    return Answer(pages(api, f"{_lead(lead)}/ledger", limit), view)


@app.command()
@as_tenant
def contents(
    api: Client, status: Literal["draft", "published", "archived"] | None = None, limit: Limit = 50
) -> Answer:
    """List the catalogue."""
    return Answer(pages(api, "/contents", limit, status=status), listed(rows.content))


@app.command()
@as_tenant
def communities(api: Client, limit: Limit = 50) -> Answer:
    """List the communities, with their invites."""
    return Answer(pages(api, "/communities", limit), listed(rows.community))


@app.command()
@as_tenant
def publications(api: Client, limit: Limit = 50) -> Answer:
    """List the publications, with their reach."""
    return Answer(pages(api, "/publications", limit), listed(rows.publication))


@app.command()
@as_tenant
def sends(
    api: Client,
    state: Literal["queued", "sending", "sent", "unknown", "failed", "skipped"] | None = None,
    limit: Limit = 50,
) -> Answer:
    """List the messages, and what became of each."""
    return Answer(pages(api, "/sends", limit, state=state), listed(rows.send))


@app.command()
@as_tenant
def settle(
    api: Client, send: UUID, outcome: Annotated[Outcome, typer.Option(help="What the provider shows.")]
) -> Answer:
    """Record what became of an unknown send. Nothing is sent again."""
    return Answer(api.post(f"{ROOT}/sends/{send}/settle", {"outcome": outcome}), single(rows.send))


@app.command()
@as_tenant
def facts(api: Client, limit: Limit = 50) -> Answer:
    """List the qualifications, and when each reached the bus."""
    return Answer(pages(api, "/facts", limit), listed(rows.fact))


@app.command()
@as_tenant
def audit(api: Client) -> Answer:
    """Compare every lead's score with its ledger. Exits with 1 if one differs."""
    found: Json = {"checked": 0, "breaches": []}
    cursor = None
    while True:
        page = api.get(f"{ROOT}/audit", cursor=cursor)
        found = {name: so_far + page[name] for name, so_far in found.items()}
        if not (cursor := page["next_cursor"]):
            break

    def view(data: Json) -> None:
        terminal.table(map(rows.breach, data["breaches"]), empty="Every score matches its ledger.")
        terminal.say(f"Leads checked: {data['checked']:,}")

    return Answer(found, view, ExitCode.ATTENTION if found["breaches"] else ExitCode.OK)


@app.command()
@as_tenant
def recompute(api: Client) -> Answer:
    """Rebuild every score from its ledger."""
    job_id = api.post(f"{ROOT}/recomputations")["job_id"]
    job = {"state": "done", "error": None}
    if job_id:
        job = api.follow(api.get(f"{ROOT}/jobs/{job_id}"), "Recomputation", root=ROOT)
    return Answer(
        job,
        lambda ended: terminal.say(f"Recomputation {ended['state']}. {ended['error'] or ''}"),
        ExitCode.ATTENTION if job["state"] == "failed" else ExitCode.OK,
    )


@app.command()
@as_tenant
def export(api: Client, lead: Reference) -> Answer:
    """Print everything held on a lead, as JSON."""
    return Answer(api.get(f"{ROOT}{_lead(lead)}/export"), terminal.print_json)


@app.command()
@as_tenant
def erase(api: Client, lead: Reference, yes: Yes = False) -> Answer:
    """Erase a lead for good. An opt-out stays."""
    if not yes:
        name = terminal.printable(api.get(ROOT + _lead(lead))["name"])
        typer.confirm(f"Erase {name}? It cannot be undone.", abort=True, err=True)
    return Answer(api.delete(ROOT + _lead(lead)), lambda _: terminal.say(f"Erased lead {lead}."))


def _lead(reference: str) -> str:
    return f"/leads/{quote(reference, safe='', errors='replace')}"
