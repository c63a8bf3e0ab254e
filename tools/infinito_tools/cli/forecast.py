"""`infinito forecast`: what a policy would do with the people in a file."""

import json
from datetime import date, datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from infinito_tools.cli.input_files import read_file, reporting
from infinito_tools.cli.terminal import printable

if TYPE_CHECKING:
    from infinito.nurture.forecast.shapes import Forecast
    from infinito.nurture.rules.policy import Policy

YEARS = range(2000, 2100)  # for which Brazil's holidays are known


class Mode(StrEnum):
    FREQUENCY = "frequency"
    CLUSTERS = "clusters"


def forecast(
    people: Annotated[
        Path, typer.Option(metavar="FILE", help="A Pipedrive export of people, as CSV or XLSX.")
    ],
    policy: Annotated[
        Path | None, typer.Option(metavar="FILE", help="JSON: changes to the default policy.")
    ] = None,
    mode: Annotated[Mode | None, typer.Option(help="The cadence mode, whatever the policies say.")] = None,
    senders: Annotated[
        int, typer.Option(min=0, max=1000, help="WhatsApp senders, of 30 messages a day.")
    ] = 6,
    contents: Annotated[int | None, typer.Option(min=0, help="Items in the content pool.")] = None,
    compare: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A second policy, to show beside the first.")
    ] = None,
    compare_senders: Annotated[
        int | None,
        typer.Option(min=0, max=1000, help="A second number of senders, to show beside the first."),
    ] = None,
    today: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d", "%d/%m/%Y"], metavar="DATE", help="The day of the ignition."),
    ] = None,
    weeks: Annotated[int, typer.Option(min=1, max=260, help="Weeks to play.")] = 52,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the forecast as a page.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Forecast the messages, senders and costs of a base. Needs no server."""
    from infinito.nurture.forecast.project import project
    from infinito_tools.forecast.from_people import base_of, warmed_up_senders
    from infinito_tools.forecast.people_file import LIMITS, read_people

    first = read_policy_file(policy, mode)
    scenarios = {policy.name if policy else "default policy": (first, senders)}
    if compare or compare_senders is not None:
        second = (
            read_policy_file(compare, mode) if compare else first,
            senders if compare_senders is None else compare_senders,
        )
        scenarios = dict(
            zip(_names(policy, compare, senders, second[1]), [(first, senders), second], strict=True)
        )
    first_day = first_day_of(today, first)
    if html and html.resolve() in {path.resolve() for path in (people, policy, compare) if path}:
        raise typer.BadParameter("would overwrite a file that is being read", param_hint="--html")
    with reporting(people):
        found = read_people(read_file(people, LIMITS), first.pipedrive)

    forecasts = {}
    for name, (settings, count) in scenarios.items():
        base = base_of(found.profiles, first_day, settings, warmed_up_senders(count), contents)
        base.remarks += found.remarks
        forecasts[name] = project(base, settings, weeks)
    _show(forecasts, people.name, html, as_json=as_json)


def read_policy_file(path: Path | None, mode: Mode | None) -> "Policy":
    from infinito.nurture.rules.policy import Policy
    from infinito_tools.forecast.policy_file import LIMITS, read_policy

    policy = Policy()
    if path:
        with reporting(path):
            policy = read_policy(read_file(path, LIMITS))
    return policy.patched({"cadence": {"mode": mode.value}}) if mode else policy


def _names(policy: Path | None, compare: Path | None, senders: int, other_senders: int) -> tuple[str, str]:
    first = policy.name if policy else "default policy"
    second = compare.name if compare else first
    if senders != other_senders:
        first, second = (f"{first}, ", f"{second}, ") if compare else ("", "")
        return f"{first}{senders} senders", f"{second}{other_senders} senders"
    return (first, second) if first != second else (f"{first} (first)", f"{second} (second)")


def first_day_of(today: datetime | None, policy: "Policy") -> date:
    from infinito.nurture.rules.calendar import calendar_of
    from infinito.runtime.clock import SystemClock

    if today is None:
        return calendar_of(policy.calendar).today(SystemClock().now())
    if today.year not in YEARS:
        raise typer.BadParameter(f"the year must be from {YEARS[0]} to {YEARS[-1]}", param_hint="--today")
    return today.date()


def _show(forecasts: "dict[str, Forecast]", subject: str, html: Path | None, *, as_json: bool) -> None:
    named = {printable(name): each for name, each in forecasts.items()}
    if html:
        from infinito.nurture.forecast.page import page_html

        with reporting(html):
            html.write_text(page_html(named, printable(subject)), encoding="utf-8")
    if as_json:
        first, *others = (each.model_dump(mode="json") for each in forecasts.values())
        typer.echo(json.dumps({**first, "compared": others[0]} if others else first, indent=2))
    else:
        from infinito_tools.cli.forecast_view import print_forecasts

        print_forecasts(named, printable(subject))
    if html:
        typer.echo(printable(f"Wrote {html}"), err=True)
