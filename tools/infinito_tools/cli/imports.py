"""`infinito import`: taking over from n8n."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.content import Overwrite, print_changes
from infinito_tools.cli.remote import Answer, DryRun, remote

app = typer.Typer(
    no_args_is_help=True, help="Take over what n8n knows. Each import has a dry run, and can be run again."
)

Place = Annotated[str, typer.Argument(metavar="SOURCE", help="A CSV or XLSX file, or a postgresql:// URL.")]
Table = Annotated[str | None, typer.Option(metavar="NAME", help="The Postgres table or view.")]
Mapping = Annotated[
    list[str] | None,
    typer.Option("--column", metavar="NAME=HEADING", help="Which heading holds a column. Repeatable."),
]

LABELS = {
    "kept": "With an edit made here, which stays",
    "to_summarize": "Added without a title or summary, so to be summarised",
    "email": "E-mail opt-outs in the list",
    "whatsapp": "WhatsApp opt-outs in the list",
    "pending": "Pending rows, left to their activities",
    "processing": "Stuck rows, counted as sent",
    "done": "Done rows",
    "error": "Failed rows, counted as sent",
    "contacts": "Contacts not known before",
    "contents": "Items not known to have been had",
    "erased_people": "Erased people, passed over",
    "rescheduled": "Of those, given a later day",
    "duplicates": "Duplicates, to be closed",
    "stopped": "To be closed: no address, no consent, Junk or a twin",
    "passed_over": "Of nobody, or of a person who is gone",
}


class Channels(StrEnum):
    EMAIL = "email"
    WHATSAPP = "whatsapp"
    BOTH = "both"


@app.command()
@remote
def pool(
    api: Client,
    source: Place,
    table: Table = "pool_conteudos",
    columns: Mapping = None,
    dry_run: DryRun = False,
    overwrite: Overwrite = False,
) -> Answer:
    """The content pool. Columns: url, title, summary, tags, status, send_from, send_until, clusters."""
    from infinito_tools.onboarding.imports.pool import import_pool
    from infinito_tools.onboarding.imports.sources import Source

    report = import_pool(api, Source(source, table, columns or ()), dry_run=dry_run, overwrite=overwrite)
    return _answer(report, dry_run)


@app.command("opt-outs")
@remote
def opt_outs(
    api: Client,
    source: Place,
    channel: Annotated[
        Channels | None,
        typer.Option(
            case_sensitive=False,
            help="For rows that name none. Without it, a phone alone means WhatsApp, and no phone e-mail.",
        ),
    ] = None,
    table: Table = None,
    columns: Mapping = None,
    skip_bad_rows: Annotated[
        bool, typer.Option("--skip-bad-rows", help="Take the good rows, and list the rest.")
    ] = False,
    dry_run: DryRun = False,
) -> Answer:
    """People who asked to stop. Columns: person_id, link, email or phone; channel."""
    from infinito_tools.onboarding.imports.channels import channels_in
    from infinito_tools.onboarding.imports.opt_outs import import_opt_outs
    from infinito_tools.onboarding.imports.sources import Source

    rows = Source(source, table, columns or (), skip_bad_rows)
    with _progress() as progress:
        report = import_opt_outs(api, rows, channels_in(channel or ""), dry_run=dry_run, progress=progress)
    return _answer(report, dry_run)


@app.command()
@remote
def history(
    api: Client,
    source: Place,
    table: Table = None,
    columns: Mapping = None,
    n8n_pool: Annotated[
        str | None,
        typer.Option(
            "--pool", metavar="SOURCE", help="n8n's pool, for content_id. By default the same database."
        ),
    ] = None,
    pool_table: Table = "pool_conteudos",
    pool_columns: Annotated[
        list[str] | None,
        typer.Option("--pool-column", metavar="NAME=HEADING", help="As --column, for the pool."),
    ] = None,
    dry_run: DryRun = False,
) -> Answer:
    """What each lead has had. Columns: person_id; url, title or content_id; channel and sent_at."""
    from infinito_tools.onboarding.imports.history import import_history
    from infinito_tools.onboarding.imports.sources import Source

    rows = Source(source, table, columns or ())
    n8n_pool = n8n_pool or (source if rows.is_postgres else None)
    items = Source(n8n_pool, pool_table, pool_columns or ()) if n8n_pool else None
    with _progress() as progress:
        report = import_history(api, rows, items, dry_run=dry_run, progress=progress)
    return _answer(report, dry_run)


@app.command()
@remote
def activities(api: Client, dry_run: DryRun = False) -> Answer:
    """Adopt n8n's open activities, close their duplicates and spread the overdue ones."""
    from infinito_tools.onboarding.imports.activities import import_activities

    with _progress() as progress:
        report = import_activities(api, dry_run=dry_run, progress=progress)
    return _answer(report, dry_run)


@app.command()
@remote
def queue(
    api: Client,
    source: Place,
    table: Table = "nutricao_fila",
    columns: Mapping = None,
    dry_run: DryRun = False,
) -> Answer:
    """n8n's queue, so that whatever it may have sent is not sent again."""
    from infinito_tools.onboarding.imports.queue import import_queue
    from infinito_tools.onboarding.imports.sources import Source

    rows = Source(source, table, columns or ())
    with _progress() as progress:
        report = import_queue(api, rows, dry_run=dry_run, progress=progress)
    return _answer(report, dry_run)


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    with terminal.console(stderr=True).status("Reading") as status:
        yield lambda done, total: status.update(f"Importing: {done:,}" + f" of {total:,}" * bool(total))


def _answer(report: Json, dry_run: bool) -> Answer:
    return Answer({"dry_run": dry_run, **report}, _view)


def _view(report: Json) -> None:
    counts = {name: count for name, count in report.items() if type(count) is int}
    terminal.fields(
        {LABELS.get(name, name.replace("_", " ").capitalize()): f"{n:,}" for name, n in counts.items()}
    )
    print_changes(report.get("differing", []))
    for row in report.get("bad_rows", ()):
        terminal.say(f"Not imported: line {row['line']}: {row['message']}", "yellow")
    for remark in report["remarks"]:
        terminal.say(remark, "yellow")
    if report["dry_run"]:
        terminal.say("This was a dry run: nothing was changed.", "bold")
