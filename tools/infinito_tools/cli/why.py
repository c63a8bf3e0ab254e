"""`infinito why`: why did this person get that, or nothing, and what comes next?"""

import re
from typing import Annotated

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.failures import ExitCode, Failure
from infinito_tools.cli.remote import PAGE_SIZE, Answer, listed
from infinito_tools.cli.status import print_pauses
from infinito_tools.cli.wording import CHANNELS, moment, pairs, words

CHOICES = 20


def why(
    api: Client,
    lead: Annotated[
        list[str], typer.Argument(help="A Pipedrive id, an e-mail address, a phone number or a name.")
    ],
) -> Answer:
    """Explain what a lead was sent, or why not, and what comes next."""
    query = " ".join(lead).strip()
    if not re.fullmatch(r"[0-9]{1,9}", query):  # longer numbers are phones
        found = api.get("/api/leads", q=query, limit=PAGE_SIZE)["items"]
        # The search also finds mariana@ for ana@.
        found = [each for each in found if each["email"] == query.lower()] or found
        if not found:
            raise Failure(f"No enrolled lead matches {query}.", ExitCode.NOT_FOUND)
        if len(found) > 1:
            terminal.say("More than one lead matches, such as these. Ask again with an id.", stderr=True)
            return Answer({"items": found[:CHOICES]}, listed(summary), ExitCode.REFUSED)
        query = found[0]["person_id"]
    return Answer(api.get(f"/api/leads/{query}"), _view)


def summary(lead: Json) -> dict[str, object]:
    return {
        "Id": lead["person_id"],
        "Name": lead["name"],
        "Company": lead["organization"],
        "E-mail": lead["email"],
        "Phone": lead["phone"],
        "Cluster": lead["cluster"],
        "Consent": words(lead["consent"]),
    }


def print_next(lead: Json) -> None:
    terminal.fields({CHANNELS[cadence["channel"]]: _next(lead, cadence) for cadence in lead["cadences"]})
    if any(cadence["reason"] == "awaiting_decision" for cadence in lead["cadences"]):
        terminal.say("Nothing goes until someone decides: see `infinito replies`.", "yellow")
    else:
        _print_holds(lead)
    if lead["outside_pilot"]:
        terminal.say("A pilot is running, and this lead is not in its filter.", "yellow")
    if lead["pauses"]:
        print_pauses(lead["pauses"])


def _print_holds(lead: Json) -> None:
    if lead["held_until"]:
        terminal.say(f"On hold until {lead['held_until']}.", "yellow")
    for twin in (twin for twin in lead["twins"] if twin["held_until"]):
        who = f"{twin['name']} ({twin['person_id']})"
        terminal.say(f"On hold until {twin['held_until']}, through an address shared with {who}.", "yellow")


def _next(lead: Json, cadence: Json) -> str:
    for touch in lead["touches"]:
        if touch["channel"] == cadence["channel"] and not touch["closed_at"]:
            return f"{touch['due_date']}, {touch['kind']}, {touch['state']}. {touch['explanation'] or ''}"
    return f"Nothing booked. {cadence['explanation'] or ''}"


def _cause(entry: Json) -> str:
    explanation, detail = entry["explanation"], pairs(entry["detail"])
    return f"{explanation} ({detail})" if explanation and detail else explanation or detail


def _view(lead: Json) -> None:
    terminal.fields(
        summary(lead)
        | {
            "Status": None if lead["status"] == "present" else lead["status"],
            "Merged into": lead["merged_into"],
            "Deals": "{won_deals} won, {open_deals} open, {lost_deals} lost".format(**lead),
            "Last activity": lead["last_activity_on"],
            "Owner": lead["owner"],
            "Sender": lead["sender"],
            "Oddities": lead["oddities"],
            "Pipedrive": lead["pipedrive_url"],
        }
    )
    terminal.heading("Next")
    print_next(lead)
    for touch in lead["touches"]:
        if (touch["body"] and not touch["closed_at"]) or touch["claimed_at"]:
            when = moment(touch["claimed_at"]) or f"draft for {touch['due_date']}"
            terminal.heading(f"{CHANNELS[touch['channel']]}, {when}: {touch['state']}")
            terminal.fields({name.title(): touch[name] for name in ("subject", "body", "link", "writer")})
    for reply in lead["replies"]:
        terminal.heading(f"Reply by {CHANNELS[reply['channel']]}, {moment(reply['received_at'])}")
        terminal.fields({"Nature": reply["nature"], "Text": reply["text"]})
    terminal.heading("Timeline")
    terminal.table(
        {
            "When": moment(entry["at"]),
            "Channel": CHANNELS.get(entry["channel"]),
            "Event": words(entry["event"]),
            "Why": _cause(entry),
        }
        for entry in lead["timeline"]
    )


def leads(
    api: Client,
    search: Annotated[list[str] | None, typer.Argument(help="Words of a name, company or address.")] = None,
    state: Annotated[str | None, typer.Option(help="Such as due, late, waiting, held or replied.")] = None,
    channel: Annotated[str | None, typer.Option(help="email or whatsapp.")] = None,
    cluster: Annotated[int | None, typer.Option(help="0 for those in none.")] = None,
    owner: Annotated[int | None, typer.Option(help="A Pipedrive user's id.")] = None,
    offset: Annotated[int, typer.Option(help="How many to skip.")] = 0,
    limit: Annotated[int, typer.Option(help="Up to 500.")] = 50,
) -> Answer:
    """List the leads behind a figure, or those that match a search."""
    filters = {"state": state, "channel": channel, "cluster": cluster, "owner": owner}
    found = api.get("/api/leads", q=" ".join(search or ()), offset=offset, limit=limit, **filters)

    def view(page: Json) -> None:
        terminal.table(map(summary, page["items"]), empty="Nobody.")
        terminal.say(f"{len(page['items']):,} of {page['total']:,}.")
        for name in page["ignored"]:
            terminal.say(f"--{name} does not apply here, and was ignored.", "yellow")

    return Answer(found, view)
