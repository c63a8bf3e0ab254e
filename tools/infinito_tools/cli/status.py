"""`infinito status`, `pause` and `resume`: is it working, and the switch that stops it."""

from typing import Annotated, Literal

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.failures import ExitCode
from infinito_tools.cli.remote import Answer
from infinito_tools.cli.wording import CHANNELS, moment

FAULTS = ("down", "fault")

Subject = Annotated[
    Literal["all", "email", "whatsapp", "pipedrive", "model"],
    typer.Argument(help="Everything, or one channel or provider."),
]


def status(api: Client) -> Answer:
    """Show today's figures, and what needs a person. Exits with 1 on a fault."""
    figures = api.get("/api/status")
    faults = [_line(cause) for cause in figures["causes"] if cause["level"] in FAULTS]
    return Answer(figures | {"faults": faults}, _view, ExitCode.ATTENTION if faults else ExitCode.OK)


def pause(api: Client, subject: Subject = "all") -> Answer:
    """Stop sending. Opt-outs are still recorded."""
    return Answer(api.post("/api/pause", {"subject": subject}), lambda data: print_pauses(data["items"]))


def resume(api: Client, subject: Subject = "all") -> Answer:
    """End a pause. Exits with 1 if the subject stays paused for another reason."""
    remaining = api.post("/api/resume", {"subject": subject})
    stays = any(each["subject"] in (subject, "all") for each in remaining["items"])
    return Answer(
        remaining, lambda data: print_pauses(data["items"]), ExitCode.ATTENTION if stays else ExitCode.OK
    )


def _line(cause: Json) -> str:
    return str(cause["text"]) + (f" (infinito {cause['command']})" if cause["command"] else "")


def print_pauses(pauses: list[Json]) -> None:
    rows = (
        {
            "Paused": each["subject"],
            "Since": moment(each["since"]),
            "Why": each["explanation"],
            "Detail": each["detail"],
            "Ends": _ending(each),
        }
        for each in pauses
    )
    terminal.table(rows, empty="Nothing is paused.")


def _ending(pause: Json) -> str | None:
    by_mending = {"restored": "infinito reconcile", "consent_field_broken": "once the field is mended"}
    if pause["probes"]:
        return "once a probe succeeds"
    return moment(pause["until"]) or by_mending.get(pause["reason"], f"infinito resume {pause['subject']}")


def _view(figures: Json) -> None:
    tokens, model, reputation = figures["pipedrive_tokens"], figures["model_usd"], figures["reputation"]
    terminal.table(
        {
            "Today": name,
            **{what.title(): figures[channel][what] for what in ("sent", "cap", "due", "late", "waiting")},
        }
        for channel, name in CHANNELS.items()
    )
    terminal.say()
    terminal.fields(
        {
            "Health": figures["health"],
            "Now": moment(figures["now"]),
            "Mode": figures["mode"],
            "Shadow": "on: nothing is sent or written to Pipedrive" if figures["shadow"] else None,
            "Pilot filter": figures["pilot_filter_id"],
            "Heartbeat": moment(figures["last_heartbeat"]) or "none yet",
            "Idle until": moment(figures["idle_until"]),
            "Pipedrive": f"{tokens['spent']:,.0f} of {tokens['budget']:,.0f} tokens today;"
            f" writes pending: {figures['crm_writes_pending']:,}",
            "Model": f"US$ {model['spent']:.2f} of {model['budget']:.2f} today",
            "Reputation": "e-mails: {sends:,}, bounces: {bounces:,}, complaints: {complaints:,}".format(
                **reputation
            ),
            "Content": f"{figures['active_content']:,} active",
        }
    )
    terminal.say()
    if figures["pauses"]:
        print_pauses(figures["pauses"])
        terminal.say()
    for cause in figures["causes"]:
        terminal.say(_line(cause), "red" if cause["level"] in FAULTS else "yellow")
    if not figures["faults"]:
        terminal.say("No faults.", "green")
