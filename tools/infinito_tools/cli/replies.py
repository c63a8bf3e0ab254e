"""`infinito replies`: what leads wrote back, and deciding on it."""

from datetime import datetime
from typing import Annotated, Literal

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.remote import Answer, Limit, collect, given, group, remote
from infinito_tools.cli.wording import CHANNELS, moment

app = group("Read replies, and decide on the doubtful ones.", default="list")

Intent = Literal["stop", "wrong_person", "interested", "later", "not_interested", "away", "other"]
ReplyId = Annotated[int, typer.Argument(metavar="REPLY", min=1, help="The reply's id.")]


@app.command("list")
@remote
def list_replies(
    api: Client,
    intent: Annotated[Intent | None, typer.Option(help="Only these.")] = None,
    undecided: Annotated[bool, typer.Option("--undecided", help="Only those that need a decision.")] = False,
    owner: Annotated[int | None, typer.Option(min=1, help="Only this Pipedrive user's leads.")] = None,
    lead: Annotated[int | None, typer.Option(min=1, help="Only this person's.")] = None,
    limit: Limit = 50,
) -> Answer:
    """Show replies: those that need a decision, then the interested, then the newest."""
    wanted = given(
        intent=intent, needs_decision="true" if undecided else None, owner_id=owner, person_id=lead
    )
    shown = 0

    def next_page(page: Json) -> Json:
        nonlocal shown
        shown += len(page["items"])
        return {"offset": shown}

    def view(found: Json) -> None:
        if not found["items"]:
            terminal.say("No replies.", "dim")
        for reply in found["items"]:
            _print(reply)

    return Answer(collect(api, "/api/replies", limit, next_page, **wanted), view)


@app.command()
@remote
def decide(
    api: Client,
    reply: ReplyId,
    intent: Annotated[Intent, typer.Argument(help="What the person meant.")],
    date: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d", "%d/%m/%Y"], help="The day, for later or away.")
    ] = None,
    every_channel: Annotated[
        bool, typer.Option("--every-channel", help="For stop or wrong_person: end the other channel too.")
    ] = False,
) -> Answer:
    """Confirm or change a reply's intent. The effects follow, and a misread opt-out is lifted."""
    body = given(intent=intent, date=date and date.date().isoformat(), every_channel=every_channel)
    return Answer(api.post(f"/api/replies/{reply}/decide", body), _print)


@app.command()
@remote
def attach(
    api: Client,
    reply: ReplyId,
    lead: Annotated[int, typer.Argument(min=1, help="The person's id in Pipedrive.")],
) -> Answer:
    """Give a reply that matches nobody to a lead."""
    return Answer(api.post(f"/api/replies/{reply}/attach", {"person_id": lead}), _print)


def _print(reply: Json) -> None:
    waits = ", needs a decision" if reply["needs_decision"] else ""
    terminal.say(f"{reply['id']}  {reply['intent']}{waits}", "bold")
    terminal.fields(
        {
            "Lead": f"{reply['name']} ({reply['person_id']})" if reply["person_id"] else "matches nobody",
            "Owner": reply["owner"],
            CHANNELS[reply["channel"]]: reply["sender"],
            "Received": moment(reply["received_at"]),
            "We wrote": reply["our_message"] and reply["our_message"]["body"],
            "Reply": reply["text"],
            "Found": reply["findings"],
            "Held until": reply["held_until"],
        }
    )
    terminal.say()
