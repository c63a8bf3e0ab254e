"""`infinito reconcile` and `jobs`: work that goes on in the stack, followed from here."""

from typing import Annotated
from uuid import UUID

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json, progress_of
from infinito_tools.cli.failures import ExitCode, Failure
from infinito_tools.cli.remote import Answer, listed
from infinito_tools.cli.wording import CHANNELS, moment

EXAMPLES = 5
NEEDS = {
    "numbers": "WhatsApp numbers",
    "tokens": "Pipedrive tokens a day",
    "items": "Content items",
    "model_usd": "US$ a day, if a model writes",
}

Wait = Annotated[bool, typer.Option(help="Follow the job to its end.")]


def reconcile(api: Client, wait: Wait = True) -> Answer:
    """After a restore: catch up from Pipedrive, then end the restore's pause."""
    return followed(api, api.post("/api/reconciliation"), wait)


def jobs(
    api: Client,
    job_id: Annotated[UUID | None, typer.Argument(metavar="[JOB]", help="A job to follow.")] = None,
    wait: Wait = True,
    cancel: Annotated[bool, typer.Option("--cancel", help="End it where it stands.")] = False,
) -> Answer:
    """List the latest jobs, or follow or cancel one."""
    if cancel:
        if job_id is None:
            raise Failure("--cancel needs the job's id.")
        return Answer(api.post(f"/api/jobs/{job_id}/cancel"), print_job)
    if job_id:
        return followed(api, api.get(f"/api/jobs/{job_id}"), wait)
    return Answer(api.get("/api/jobs"), listed(_row, "No job has run yet."))


def followed(api: Client, job: Json, wait: bool) -> Answer:
    if wait:
        job = api.follow(job, job["kind"].title())
    return Answer(job, print_job, ExitCode.ATTENTION if job["state"] == "failed" else ExitCode.OK)


def print_job(job: Json) -> None:
    name = "Dry run" if job["params"].get("dry_run") else job["kind"].title()
    if job["state"] == "running":
        terminal.say(f"{name} is running. To follow it: infinito jobs {job['id']}")
    elif job.get("cancelled"):
        terminal.say(f"{name} was cancelled. What it had done stays.")
    elif job["state"] == "failed":
        terminal.say(f"{name} failed: {job['error']}", "red")
    elif job["kind"] == "ignition":
        terminal.say(f"{name} done. People read: {job['progress']['people_read']:,}", "green")
        _print_report(job["progress"])
    else:
        terminal.say(f"{name} done: {progress_of(job)}.", "green")
    if pace := job["progress"].get("pace"):
        _print_pace(pace, is_saved=not job["params"]["dry_run"])
    for warning in job.get("warnings", ()):
        terminal.say(warning, "yellow")


def _print_pace(pace: Json, *, is_saved: bool) -> None:
    last_day = max(pace["reach_by"], *(pace[channel]["reached_on"] or "" for channel in CHANNELS))
    terminal.heading(f"{'Saved' if is_saved else 'Proposed'}: a pace that reaches everyone by {last_day}")
    if last_day > pace["reach_by"]:
        terminal.say(f"{pace['reach_by']} is too soon: sending has to warm up first.", "yellow")
    terminal.table(
        {
            "Channel": name,
            "First touches a day": pace[channel]["per_day"],
            "Before": pace[channel]["per_day_before"],
            "Last one, with nothing missing": pace[channel]["reached_on"],
            "Later at any pace": pace[channel]["later"],
        }
        for channel, name in CHANNELS.items()
    )
    if start := pace["ramp_up_start"]:
        terminal.say(f"E-mail starts at {start:,} a day, and grows to a cap of {pace['email_daily_cap']:,}.")
    terminal.say()
    terminal.table(
        {"It needs": name, "Needed": need["needed"], "You have": need["have"], "Missing": need["missing"]}
        for name, need in ((name, pace[field]) for field, name in NEEDS.items())
    )


def _print_report(report: Json) -> None:
    from infinito.nurture.rules.reasons import Reason

    explanations = {reason.value: reason.explanation for reason in Reason}
    terminal.say()
    terminal.table(
        {
            "Channel": name,
            "Enrolled": report[channel]["enrolled"],
            "Already in": report[channel]["already_enrolled"],
            "Booked": report[channel]["booked"],
            "Waiting": report[channel]["waiting"],
            "Everyone reached by": report[channel]["finishing_date"],
            "To finish sooner, raise": report[channel]["binding"],
        }
        for channel, name in CHANNELS.items()
    )
    terminal.heading("Left out")
    terminal.table(
        (
            {
                "Channel": name,
                "People": left_out["count"],
                "Why": explanations.get(reason, reason),
                "Such as": left_out["person_ids"][:EXAMPLES],
            }
            for channel, name in CHANNELS.items()
            for reason, left_out in report[channel]["left_out"].items()
        ),
        empty="Nobody.",
    )


def _row(job: Json) -> dict[str, object]:
    return {
        "Id": job["id"],
        "Kind": job["kind"] + (" (dry run)" if job["params"].get("dry_run") else ""),
        "Started": moment(job["created_at"]),
        "State": "cancelled" if job.get("cancelled") else job["state"],
        "Progress": job["error"] or progress_of(job),
    }
