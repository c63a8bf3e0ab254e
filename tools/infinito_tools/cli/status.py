"""`infinito status`, `pause` and `resume`: is it working, and the switch that stops it."""

from datetime import datetime, timedelta
from typing import Annotated, Literal

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.failures import ExitCode
from infinito_tools.cli.remote import Answer
from infinito_tools.cli.wording import CHANNELS, moment

SILENCE = timedelta(minutes=20)  # as the heartbeat's alarm

Subject = Annotated[
    Literal["all", "email", "whatsapp", "pipedrive", "model"],
    typer.Argument(help="Everything, or one channel or provider."),
]


def status(api: Client) -> Answer:
    """Show today's figures, and what needs a person. Exits with 1 on a fault."""
    figures = api.get("/api/status")
    faults = faults_in(figures)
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


def faults_in(figures: Json) -> list[str]:
    """What an operator chose, a pause or shadow mode, is no fault."""
    faults = [
        f"Paused ({each['subject']}): {each['explanation']}"
        for each in figures["pauses"]
        if each["reason"] != "paused_by_operator"
    ]
    if not figures["is_set_up"]:
        faults.append("Pipedrive's fields are not in the policy: infinito setup")
    beat = figures["last_heartbeat"]
    if beat and datetime.fromisoformat(figures["now"]) - datetime.fromisoformat(beat) > SILENCE:
        faults.append(f"The routines have not finished since {moment(beat)}.")
    is_live = not figures["shadow"]
    counted = {
        "Late touches": is_live and sum(figures[channel]["late"] for channel in CHANNELS),
        "Opt-outs not yet in Pipedrive": is_live and figures["opt_outs_not_in_crm"],
        f"Writes to Pipedrive that fail ({figures['crm_write_error']})": figures["crm_writes_failing"],
        "Senders stopped by a fault (infinito senders)": figures["stopped_senders"],
        "Breaches in the last audit (infinito audit)": figures["audit_breaches"],
    }
    return faults + [f"{what}: {count:,}" for what, count in counted.items() if count]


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
    waiting = {
        "Drafts to review (infinito review)": figures["drafts_in_review"],
        "Sends to settle (infinito review unknown)": figures["unknown_touches"],
    }
    for what, count in waiting.items():
        if count:
            terminal.say(f"{what}: {count:,}", "yellow")
    if not figures["active_content"]:
        terminal.say("The content pool is empty: infinito content add", "yellow")
    for fault in figures["faults"]:
        terminal.say(fault, "red")
    if not figures["faults"]:
        terminal.say("No faults.", "green")
