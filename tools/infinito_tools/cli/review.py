"""`infinito review`: drafts to approve, and sends whose outcome is unknown."""

from contextlib import suppress
from typing import Annotated
from uuid import UUID

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import ApiError, Client, Json
from infinito_tools.cli.failures import ExitCode, Failure
from infinito_tools.cli.remote import Answer, Limit, Outcome, collect, given, group, remote
from infinito_tools.cli.wording import CHANNELS, moment

app = group("Approve or reject drafts, and settle unknown sends.", default="list")

Touches = Annotated[
    list[str], typer.Argument(metavar="TOUCH...", help="One or several, as listed: ID@FINGERPRINT, or an id.")
]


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
    """Approve drafts as they are, or one with your edit. A bare id approves whatever it says by now."""
    edit, seen = given(body=body, subject=subject), _fingerprints(touches)
    if edit and len(seen) > 1:
        raise Failure("An edit is written for one lead. Give one touch with --body or --subject.")
    return _decide(api, "approve", {id_: edit | given(fingerprint=read) for id_, read in seen.items()})


@app.command()
@remote
def reject(api: Client, touches: Touches) -> Answer:
    """Reject drafts. Each lead's next touch is booked."""
    return _decide(api, "reject", {id_: {} for id_ in _fingerprints(touches)})


@app.command()
@remote
def settle(
    api: Client, touches: Touches, outcome: Annotated[Outcome, typer.Option(help="What the provider shows.")]
) -> Answer:
    """Record what became of unknown sends. Nothing is sent again."""
    return _decide(api, "settle", {id_: {"outcome": outcome} for id_ in _fingerprints(touches)})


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
    seen = waiting.get("fingerprint") if touch["state"] == "review" else None  # an older stack lists none
    terminal.say(f"{touch['id']}@{seen}" if seen else touch["id"], "bold")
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


def _fingerprints(touches: list[str]) -> dict[UUID, str | None]:
    """Return each touch's id, with the fingerprint that was given after it."""
    seen: dict[UUID, str | None] = {}
    for touch in touches:
        touch_id, read = _parted(touch)
        seen[touch_id] = seen.get(touch_id) or read
    return seen


def _parted(touch: str) -> tuple[UUID, str | None]:
    touch_id, at, read = touch.partition("@")
    with suppress(ValueError):
        if read or not at:
            return UUID(touch_id.strip()), read.strip() or None
    raise Failure(f"{touch} is not a touch. Give it as `infinito review` shows it.")


def _decide(api: Client, action: str, bodies: dict[UUID, Json]) -> Answer:
    """A touch that someone else has dealt with does not hold up the rest."""
    decided, refused = [], []
    for touch_id, body in bodies.items():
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
