"""`infinito wallet suppress` and `doubts`: the addresses that get nothing, in any tenant."""

from typing import Annotated

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.remote import Answer, Channel, Limit, group, listed
from infinito_tools.cli.wallet.access import ROOT, as_admin, pages
from infinito_tools.cli.wording import moment

doubts = group("Decide on WhatsApp replies that may have asked to stop.", default="list")

DoubtId = Annotated[int, typer.Argument(min=1, metavar="DOUBT", help="Its id in the list.")]


@as_admin
def suppress(api: Client, channel: Channel, address: str) -> Answer:
    """Record an opt-out that came some other way, for every tenant."""
    history = api.post(f"{ROOT}/suppressions", {"channel": channel, "address": address})
    return Answer(history, lambda _: terminal.say(f"The wallet will send nothing to {address}."))


@doubts.command("list")
@as_admin
def list_doubts(api: Client, limit: Limit = 50) -> Answer:
    """List them, with the Chatwoot conversation in which to read each."""
    return Answer(pages(api, "/suppressions/doubtful", limit), listed(_row, "No reply is in doubt."))


@doubts.command()
@as_admin
def lift(api: Client, doubt: DoubtId) -> Answer:
    """It was harmless: messages may go on."""
    return Answer(api.post(f"{ROOT}/suppressions/doubtful/{doubt}/lift"), lambda _: terminal.say("Lifted."))


@doubts.command()
@as_admin
def confirm(api: Client, doubt: DoubtId) -> Answer:
    """It did ask to stop: the number is opted out."""
    decided = api.post(f"{ROOT}/suppressions/doubtful/{doubt}/confirm")
    return Answer(decided, lambda _: terminal.say("Opted out."))


def _row(doubt: Json) -> dict[str, object]:
    return {
        "Id": doubt["id"],
        "Since": moment(doubt["suppressed_at"]),
        "Conversation": doubt["conversation_id"],
        "Number": "suppressed" if doubt["number_is_known"] else "hidden: find it, then `wallet suppress`",
    }
