"""`infinito ignite`, `reconcile` and `jobs`: work that goes on in the stack, followed from here."""

import sys
from typing import Annotated
from uuid import UUID

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json, progress_of
from infinito_tools.cli.failures import ExitCode
from infinito_tools.cli.remote import Answer, DryRun, Yes, given, listed
from infinito_tools.cli.wording import CHANNELS, moment

EXAMPLES = 5

Wait = Annotated[bool, typer.Option(help="Follow the job to its end.")]


def ignite(
    api: Client,
    filter_id: Annotated[
        int | None, typer.Option("--filter", min=1, help="A saved filter of people; by default, everyone.")
    ] = None,
    dry_run: DryRun = False,
    wait: Wait = True,
    yes: Yes = False,
) -> Answer:
    """Enrol people, and book their first touches. Running it again adds only what is missing."""
    if not (filter_id or dry_run or yes) and sys.stdin.isatty():
        typer.confirm(f"Enrol the whole base at {api.url}?", abort=True, err=True)
    return _followed(api, api.post("/api/ignition", given(filter_id=filter_id, dry_run=dry_run)), wait)


def reconcile(api: Client, wait: Wait = True) -> Answer:
    """After a restore: catch up from Pipedrive, then end the restore's pause."""
    return _followed(api, api.post("/api/reconciliation"), wait)


def jobs(
    api: Client,
    job_id: Annotated[UUID | None, typer.Argument(metavar="[JOB]", help="A job to follow.")] = None,
    wait: Wait = True,
) -> Answer:
    """List the latest jobs, or follow one."""
    if job_id:
        return _followed(api, api.get(f"/api/jobs/{job_id}"), wait)
    return Answer(api.get("/api/jobs"), listed(_row, "No job has run yet."))


def _followed(api: Client, job: Json, wait: bool) -> Answer:
    if wait:
        job = api.follow(job, job["kind"].title())
    return Answer(job, print_job, ExitCode.ATTENTION if job["state"] == "failed" else ExitCode.OK)


def print_job(job: Json) -> None:
    name = "Dry run" if job["params"].get("dry_run") else job["kind"].title()
    if job["state"] == "running":
        terminal.say(f"{name} is running. To follow it: infinito jobs {job['id']}")
    elif job["state"] == "failed":
        terminal.say(f"{name} failed: {job['error']}", "red")
    elif job["kind"] == "ignition":
        terminal.say(f"{name} done. People read: {job['progress']['people_read']:,}", "green")
        _print_report(job["progress"])
    else:
        terminal.say(f"{name} done: {progress_of(job)}.", "green")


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
        "State": job["state"],
        "Progress": job["error"] or progress_of(job),
    }
