"""`infinito ignite` and `newcomers`: enrolling people, at a pace, and those who join later."""

import sys
from contextlib import redirect_stdout, suppress
from datetime import date, datetime, timedelta
from typing import Annotated

import typer

from infinito_tools.cli.client import ApiError, Client, Json
from infinito_tools.cli.failures import Failure
from infinito_tools.cli.jobs import EXAMPLES, Wait, followed, print_job
from infinito_tools.cli.remote import Answer, DryRun, Yes, given, listed
from infinito_tools.cli.wording import moment

Filter = Annotated[
    int | None, typer.Option("--filter", min=1, help="A saved filter of people; by default, everyone.")
]
Keep = Annotated[
    bool | None, typer.Option("--keep/--no-keep", help="Go on enrolling the filter's newcomers, or stop.")
]
By = Annotated[
    str | None,
    typer.Option(metavar="DATE", help="Set the pace that reaches everyone by this day, or this month's end."),
]


def ignite(
    api: Client,
    filter_id: Filter = None,
    keep: Keep = None,
    by: By = None,
    dry_run: DryRun = False,
    wait: Wait = True,
    yes: Yes = False,
) -> Answer:
    """Enrol people, and book their first touches. Running it again adds only what is missing."""
    wanted = given(filter_id=filter_id, keep=keep, reach_by=None if by is None else str(_last_day(by)))
    if by and not (dry_run or yes):
        return _ignite_once_confirmed(api, wanted, wait)
    if not (filter_id or dry_run or yes) and sys.stdin.isatty():
        typer.confirm(f"Enrol the whole base at {api.url}?", abort=True, err=True)
    return followed(api, api.post("/api/ignition", wanted | {"dry_run": dry_run}), wait)


def _ignite_once_confirmed(api: Client, wanted: Json, wait: bool) -> Answer:
    """Propose a pace and ask. If it is outdated by the time of the answer, propose and ask again."""
    while True:
        proposal = followed(api, api.post("/api/ignition", wanted | {"dry_run": True}), wait=True)
        if proposal.data["state"] != "done":
            return proposal
        with redirect_stdout(sys.stderr):  # which leaves --json one document
            print_job(proposal.data)
        typer.confirm("Save this pace, and enrol these people?", abort=True, err=True)
        try:
            return followed(api, api.post("/api/ignition", wanted | {"confirms": proposal.data["id"]}), wait)
        except ApiError as error:
            if "confirms" not in error.fields:
                raise
            typer.echo(error, err=True)


def newcomers(
    api: Client,
    filter_id: Filter = None,
    keep: Keep = None,
    forget: Annotated[
        bool, typer.Option("--forget", help="Stop looking for the filter's newcomers.")
    ] = False,
) -> Answer:
    """Show who has joined the ignited filters since, and is not enrolled."""
    if forget and keep is not None:
        raise Failure("Give either --forget, or --keep or --no-keep.")
    path = f"/api/ignition/filters/{filter_id or 0}"
    if forget:
        api.delete(path)
    elif keep is not None:
        api.patch(path, {"keep": keep})
    found = api.get("/api/ignition/filters")["items"]
    shown = [ignited for ignited in found if filter_id in (None, ignited["filter_id"])]
    return Answer({"items": shown}, listed(_row, "No ignited filter is being followed."))


def _last_day(text: str) -> date:
    for spelling in ("%Y-%m-%d", "%d/%m/%Y", "%Y-%m", "%m/%Y"):
        with suppress(ValueError, OverflowError):
            day = datetime.strptime(text.strip(), spelling).date()  # noqa: DTZ007
            return day if "%d" in spelling else (day + timedelta(days=31)).replace(day=1) - timedelta(days=1)
    raise Failure(f"--by: {text} is not a day or a month, such as 2027-06-30, 30/06/2027 or 2027-06.")


def _row(ignited: Json) -> dict[str, object]:
    return {
        "Filter": ignited["filter_id"] or "The whole base",
        "Newcomers": ignited["error"] or ("are enrolled" if ignited["keep"] else "are only counted"),
        "Missing": ignited["missing"],
        "Such as": ignited["person_ids"][:EXAMPLES],
        "Read up to": moment(ignited["read_up_to"]),
    }
