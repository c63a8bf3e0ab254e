"""`infinito review`: drafts to approve, and sends whose outcome is unknown."""

from typing import Annotated
from uuid import UUID

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import ApiError, Client, Json
from infinito_tools.cli.failures import ExitCode, Failure
from infinito_tools.cli.remote import Answer, Limit, Outcome, collect, given, group, remote
from infinito_tools.cli.wording import CHANNELS, moment

app = group("Approve or reject drafts, and settle unknown sends.", default="list")

Touches = Annotated[list[UUID], typer.Argument(metavar="TOUCH...", help="One id or several.")]


@app.command("list")
@remote
def list_drafts(api: Client, limit: Limit = 50) -> Answer:
    """Show the drafts that wait for approval, oldest first."""
    return _waiting(api, "review", limit, "No drafts wait for approval.")


@app.command()
@remote
def shadow(api: Client, limit: Limit = 50) -> Answer:
    """Show the drafts that are ready to go, as all are in shadow mode."""
    return _waiting(api, "ready", limit, "No drafts are ready.")


@app.command()
@remote
def unknown(api: Client, limit: Limit = 50) -> Answer:
    """Show the sends that got no answer from their provider."""
    return _waiting(api, "unknown", limit, "No sends wait to be settled.")


@app.command()
@remote
def approve(
    api: Client,
    touches: Touches,
    body: Annotated[str | None, typer.Option(help="Your own text, which passes the same checks.")] = None,
    subject: Annotated[str | None, typer.Option(help="Your own subject, for an e-mail.")] = None,
) -> Answer:
    """Approve drafts as they are, or one with your edit."""
    edit = given(body=body, subject=subject)
    if edit and len(set(touches)) > 1:
        raise Failure("An edit is written for one lead. Give one touch with --body or --subject.")
    return _decide(api, touches, "approve", edit)


@app.command()
@remote
def reject(api: Client, touches: Touches) -> Answer:
    """Reject drafts. Each lead's next touch is booked."""
    return _decide(api, touches, "reject", {})


@app.command()
@remote
def settle(
    api: Client, touches: Touches, outcome: Annotated[Outcome, typer.Option(help="What the provider shows.")]
) -> Answer:
    """Record what became of unknown sends. Nothing is sent again."""
    return _decide(api, touches, "settle", {"outcome": outcome})


def _waiting(api: Client, state: str, limit: int, empty: str) -> Answer:
    def view(found: Json) -> None:
        if not found["items"]:
            terminal.say(empty, "dim")
        for each in found["items"]:
            _print_touch(each)

    return Answer(
        collect(
            api, "/api/touches", limit, lambda page: {"after": page["items"][-1]["touch"]["id"]}, state=state
        ),
        view,
    )


def _print_touch(waiting: Json) -> None:
    touch, lead = waiting["touch"], waiting["lead"]
    terminal.say(touch["id"], "bold")
    terminal.fields(
        {
            "Lead": f"{lead['name']} ({lead['person_id']})",
            "Company": lead["organization"],
            CHANNELS[touch["channel"]]: lead["email" if touch["channel"] == "email" else "phone"],
            "Why": touch["explanation"] if touch["reason"] in ("name_warns", "edit_replaced") else None,
            "Attempted": moment(touch["claimed_at"]),
            "Content": waiting["content_title"],
            "Subject": touch["subject"],
            "Body": touch["body"],
        }
    )
    terminal.say()


def _decide(api: Client, touches: list[UUID], action: str, body: Json) -> Answer:
    """A touch that someone else has dealt with does not hold up the rest."""
    decided, refused = [], []
    for touch_id in dict.fromkeys(touches):
        try:
            decided.append(api.post(f"/api/touches/{touch_id}/{action}", body))
        except ApiError as error:
            if error.exit_code not in (ExitCode.REFUSED, ExitCode.NOT_FOUND):
                raise
            refused.append({"id": str(touch_id), "detail": str(error)})
    return Answer({"items": decided, "refused": refused}, _view, ExitCode.REFUSED if refused else ExitCode.OK)


def _view(result: Json) -> None:
    for touch in result["items"]:
        terminal.say(f"{touch['id']}  {touch['state']}. {touch['explanation']}")
        for warning in touch.get("warnings", ()):
            terminal.say(warning, "yellow", stderr=True)
    for refusal in result["refused"]:
        terminal.say(f"{refusal['id']}  {refusal['detail']}", "red", stderr=True)
