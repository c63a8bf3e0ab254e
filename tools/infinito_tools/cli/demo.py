"""`infinito demo`: the whole pipeline in a sandbox, through some months in about a minute."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from infinito_tools.cli.forecast import Mode
from infinito_tools.cli.input_files import read_file, reporting
from infinito_tools.cli.sandbox import LEADS, Now, Port, serve, until_stopped

if TYPE_CHECKING:
    from infinito_tools.sandbox.host import Sandbox
    from infinito_tools.sandbox.stand_ins.pipedrive.people import PersonEdit

INTERRUPTED = 130
LARGE_BASE = 2000  # mode `clusters` writes to every person in Pipedrive, which then takes many minutes


def demo(
    leads: Annotated[
        int | None,
        typer.Option(min=1, max=100_000, help=f"How many people: {LEADS} made up, or all of --people."),
    ] = None,
    days: Annotated[int, typer.Option(min=1, max=1830, help="Calendar days to play.")] = 90,
    people: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your own people: a Pipedrive export, as CSV or XLSX.")
    ] = None,
    mode: Annotated[
        Mode | None,
        typer.Option(help=f"The cadence mode: clusters, or frequency above {LARGE_BASE:,} people."),
    ] = None,
    now: Now = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    keep_serving: Annotated[
        bool, typer.Option("--serve", help="Leave it running, and print the console's address and key.")
    ] = False,
    port: Port = 0,
) -> None:
    """Run the whole pipeline on this machine and report. No message leaves it."""
    with until_stopped(exit_code=INTERRUPTED):
        given = _read_people(people, leads) if people else None

        from infinito.runtime.clock import SystemClock
        from infinito_tools.demo.people import made_up_people
        from infinito_tools.demo.story import first_moment, play
        from infinito_tools.demo.view import print_report
        from infinito_tools.sandbox.deployment import model_from_environment
        from infinito_tools.sandbox.host import Sandbox

        start = first_moment(now or SystemClock().now())
        base = given or made_up_people(leads or LEADS, start.date())
        mode = mode or (Mode.FREQUENCY if len(base) > LARGE_BASE else Mode.CLUSTERS)
        with Sandbox(now=start, port=port, model=model_from_environment()) as running:
            with _progress(running, days) as on_day:
                report = play(running, base, days, mode.value, on_day, made_up=not given)
            if as_json:
                typer.echo(report.model_dump_json(indent=2))
            else:
                print_report(report)
            if keep_serving:
                typer.echo(err=as_json)
                serve(running, to_stderr=as_json, wallet_key=report.wallet.tenant_key)
    if report.audit["violations"]:
        raise typer.Exit(1)


def _read_people(path: Path, limit: int | None) -> "list[PersonEdit]":
    from infinito.nurture.rules.crm_policy import PipedrivePolicy
    from infinito_tools.demo.people import people_of
    from infinito_tools.forecast.people_file import LIMITS, read_people

    with reporting(path):
        found = read_people(read_file(path, LIMITS), PipedrivePolicy())
    for remark in found.remarks:
        typer.echo(remark, err=True)
    return people_of(found.profiles[:limit])


@contextmanager
def _progress(running: "Sandbox", days: int) -> Iterator[Callable[[date], None]]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(
        console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Enrolling", total=days)
        yield lambda day: bar.update(task, advance=1, description=f"{day}  {len(running.messages):>5,} sent")
