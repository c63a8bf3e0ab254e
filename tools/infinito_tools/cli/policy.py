"""`infinito policy`: the business settings, their history, and what a change would do."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.failures import ExitCode, Failure
from infinito_tools.cli.input_files import read_json
from infinito_tools.cli.jobs import Wait, print_job
from infinito_tools.cli.policy_fields import flattened, patch_of
from infinito_tools.cli.remote import Answer, DryRun, Limit, Yes, collect, given, group, remote
from infinito_tools.cli.results import view_preview
from infinito_tools.cli.wording import CHANNELS, moment

app = group("Show and change the policy.", default="show")

Version = Annotated[
    int | None, typer.Option("--if-version", min=0, help="Refuse if someone has saved since this version.")
]
ASSIGNMENTS = "Such as cadence.mode=clusters. A value is JSON or plain text; null is the default."


@app.command()
@remote
def show(
    api: Client, field: Annotated[str, typer.Argument(help="A section or a field, such as email.")] = ""
) -> Answer:
    """Show the policy in force."""
    return Answer(_part(api.get("/api/policy"), field.split(".") if field else []), _view_fields)


@app.command("set")
@remote
def set_fields(
    api: Client,
    assignments: Annotated[list[str], typer.Argument(metavar="FIELD=VALUE...", help=ASSIGNMENTS)],
    dry_run: DryRun = False,
    version: Version = None,
    wait: Wait = True,
    yes: Yes = False,
) -> Answer:
    """Change fields: all of them, or none."""
    patch = patch_of(assignments)
    if not (dry_run or yes) and sys.stdin.isatty():  # in a script, typing the share is confirmation enough
        _confirm_an_ending(api, patch)
    return _changed(api, api.patch("/api/policy", patch, version=version, dry_run=dry_run), wait)


@app.command()
@remote
def apply(
    api: Client,
    file: Annotated[Path, typer.Argument(help="JSON: any part of the policy.")],
    dry_run: DryRun = False,
    version: Version = None,
    wait: Wait = True,
    yes: Yes = False,
) -> Answer:
    """Merge a file into the policy. A `version` in the file must still be the current one."""
    patch = read_json(file)
    if not (dry_run or yes):
        _confirm_an_ending(api, patch)
    return _changed(api, api.patch("/api/policy", patch, version=version, dry_run=dry_run), wait)


@app.command()
@remote
def history(api: Client, limit: Limit = 20) -> Answer:
    """Show what each version changed, newest first."""
    versions = collect(
        api, "/api/policy/history", limit, lambda page: {"before": page["items"][-1]["version"]}
    )
    return Answer(versions, _view_history)


@app.command()
@remote
def revert(
    api: Client,
    to_version: Annotated[int, typer.Argument(metavar="VERSION", min=0)],
    dry_run: DryRun = False,
    version: Version = None,
    wait: Wait = True,
) -> Answer:
    """Save an earlier version as a new one."""
    path = f"/api/policy/history/{to_version}/revert"
    return _changed(api, api.post(path, version=version, dry_run=dry_run), wait)


@app.command()
@remote
def forecast(
    api: Client,
    assignments: Annotated[
        list[str] | None, typer.Argument(metavar="[FIELD=VALUE]...", help=ASSIGNMENTS)
    ] = None,
    senders: Annotated[int | None, typer.Option(min=0, help="Try this many WhatsApp senders.")] = None,
    weeks: Annotated[int, typer.Option(min=1, max=260, help="Weeks to play.")] = 52,
) -> Answer:
    """Forecast the live base, beside a change that is tried and not saved."""
    if not assignments and senders is None:
        return Answer(api.get("/api/forecast", weeks=weeks), lambda now: _view_forecasts({"now": now}))
    trial = given(policy=patch_of(assignments or []), senders=senders)
    return Answer(api.post("/api/forecast", trial, weeks=weeks), _view_forecasts)


def _part(section: Json, path: list[str]) -> Json:
    """Still nested, so that it can be applied as it is."""
    if not path:
        return section
    if not isinstance(section, dict) or path[0] not in section:
        known = f" There are: {', '.join(section)}." if isinstance(section, dict) else ""
        raise Failure(f"The policy has no field {path[0]} there.{known}", ExitCode.NOT_FOUND)
    return {path[0]: _part(section[path[0]], path[1:])}


def _confirm_an_ending(api: Client, patch: Json) -> None:
    if "control" in patch and api.get("/api/policy")["control"]["share"]:
        tried = api.patch("/api/policy", patch, dry_run=True)
        if not tried["control"]["share"]:
            typer.confirm("This ends the running experiment for good. Go on?", abort=True, err=True)


def _changed(api: Client, policy: Json, wait: bool) -> Answer:
    result = {name: policy[name] for name in ("version", "dry_run", "changes", "experiment", "rebooking")} | {
        "job": None
    }
    result["consent_options"] = policy.get("consent_options")
    result["warnings"] = policy.get("warnings", [])
    if policy["job_id"]:
        job = api.get(f"/api/jobs/{policy['job_id']}")
        result["job"] = api.follow(job, "Rebooking") if wait else job
    failed = result["job"] and result["job"]["state"] == "failed"
    return Answer(result, _view_change, ExitCode.ATTENTION if failed else ExitCode.OK)


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _difference(change: Json) -> dict[str, object]:
    return {"Field": change["field"], "Before": _shown(change["before"]), "After": _shown(change["after"])}


def _view_fields(policy: Json) -> None:
    for field, value in flattened(policy):
        terminal.say(f"{field}={_shown(value)}")


def _view_change(result: Json) -> None:
    if not result["changes"]:
        terminal.say(f"Nothing differs from version {result['version']}.")
        return
    terminal.table(map(_difference, result["changes"]))
    if result["consent_options"]:
        terminal.say()
        terminal.table(
            {
                "Would mean": option["meaning"],
                "Option": f"{option['label'] or 'missing'} ({option['option_id']})",
                "Leads read anew": option["reread"],
                "Leads written": option["written"],
            }
            for option in result["consent_options"]
        )
    if result["experiment"]:
        view_preview(result["experiment"])
    if result["rebooking"]:
        terminal.say()
        terminal.table(
            {
                "Touches": CHANNELS[channel],
                **{what.title(): effect[what] for what in ("moved", "kept", "stopped", "resumed")},
                "Busiest day": effect["busiest_day"]
                and "{busiest_day} ({busiest_day_touches})".format(**effect),
            }
            for channel, effect in result["rebooking"].items()
        )
    for warning in result["warnings"]:
        terminal.say(warning, "yellow")
    terminal.heading(
        "Dry run: nothing was saved." if result["dry_run"] else f"Saved as version {result['version']}."
    )
    if result["job"]:
        print_job(result["job"])


def _view_history(versions: Json) -> None:
    terminal.table(
        (
            {"Version": each["version"], "When": moment(each["changed_at"]), "Who": each["changed_by"]}
            | _difference(change)
            for each in versions["items"]
            for change in each["changes"]
        ),
        empty="The policy has never been changed.",
    )


def _view_forecasts(forecasts: Json) -> None:
    from infinito.nurture.forecast.shapes import Forecast
    from infinito_tools.cli.forecast_view import print_forecasts

    print_forecasts(
        {name: Forecast.model_validate(each) for name, each in forecasts.items()}, "the live base"
    )
