"""`infinito import`: taking over from n8n."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import AsJson, Json, Key, ReadyFile, Url, connect

app = typer.Typer(
    no_args_is_help=True, help="Take over what n8n knows. Each import has a dry run, and can be run again."
)

Place = Annotated[str, typer.Argument(metavar="SOURCE", help="A CSV or XLSX file, or a postgresql:// URL.")]
Table = Annotated[str | None, typer.Option(metavar="NAME", help="The Postgres table or view.")]
Mapping = Annotated[
    list[str] | None,
    typer.Option("--column", metavar="NAME=HEADING", help="Which heading holds a column. Repeatable."),
]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Report what would happen, and change nothing.")]

LABELS = {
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
def pool(
    source: Place,
    table: Table = "pool_conteudos",
    columns: Mapping = None,
    dry_run: DryRun = False,
    url: Url = None,
    key: Key = None,
    ready_file: ReadyFile = None,
    as_json: AsJson = False,
) -> None:
    """The content pool. Columns: url, title, summary, tags, status."""
    from infinito_tools.onboarding.imports.pool import import_pool
    from infinito_tools.onboarding.imports.sources import Source

    report = import_pool(connect(url, key, ready_file), Source(source, table, columns or ()), dry_run=dry_run)
    _show(report, dry_run=dry_run, as_json=as_json)


@app.command("opt-outs")
def opt_outs(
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
    dry_run: DryRun = False,
    url: Url = None,
    key: Key = None,
    ready_file: ReadyFile = None,
    as_json: AsJson = False,
) -> None:
    """People who asked to stop. Columns: person_id, link, email or phone; channel."""
    from infinito_tools.onboarding.imports.channels import channels_in
    from infinito_tools.onboarding.imports.opt_outs import import_opt_outs
    from infinito_tools.onboarding.imports.sources import Source

    api, rows = connect(url, key, ready_file), Source(source, table, columns or ())
    with _progress() as progress:
        report = import_opt_outs(api, rows, channels_in(channel or ""), dry_run=dry_run, progress=progress)
    _show(report, dry_run=dry_run, as_json=as_json)


@app.command()
def history(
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
    url: Url = None,
    key: Key = None,
    ready_file: ReadyFile = None,
    as_json: AsJson = False,
) -> None:
    """What each lead has had. Columns: person_id; url, title or content_id; channel and sent_at."""
    from infinito_tools.onboarding.imports.history import import_history
    from infinito_tools.onboarding.imports.sources import Source

    api, rows = connect(url, key, ready_file), Source(source, table, columns or ())
    n8n_pool = n8n_pool or (source if rows.is_postgres else None)
    items = Source(n8n_pool, pool_table, pool_columns or ()) if n8n_pool else None
    with _progress() as progress:
        report = import_history(api, rows, items, dry_run=dry_run, progress=progress)
    _show(report, dry_run=dry_run, as_json=as_json)


@app.command()
def activities(
    dry_run: DryRun = False,
    url: Url = None,
    key: Key = None,
    ready_file: ReadyFile = None,
    as_json: AsJson = False,
) -> None:
    """Adopt n8n's open activities, close their duplicates and spread the overdue ones."""
    from infinito_tools.onboarding.imports.activities import import_activities

    api = connect(url, key, ready_file)
    with _progress() as progress:
        report = import_activities(api, dry_run=dry_run, progress=progress)
    _show(report, dry_run=dry_run, as_json=as_json)


@app.command()
def queue(
    source: Place,
    table: Table = "nutricao_fila",
    columns: Mapping = None,
    dry_run: DryRun = False,
    url: Url = None,
    key: Key = None,
    ready_file: ReadyFile = None,
    as_json: AsJson = False,
) -> None:
    """n8n's queue, so that whatever it may have sent is not sent again."""
    from infinito_tools.onboarding.imports.queue import import_queue
    from infinito_tools.onboarding.imports.sources import Source

    api, rows = connect(url, key, ready_file), Source(source, table, columns or ())
    with _progress() as progress:
        report = import_queue(api, rows, dry_run=dry_run, progress=progress)
    _show(report, dry_run=dry_run, as_json=as_json)


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    with terminal.console(stderr=True).status("Reading") as status:
        yield lambda done, total: status.update(f"Importing: {done:,}" + f" of {total:,}" * bool(total))


def _show(report: Json, *, dry_run: bool, as_json: bool) -> None:
    if as_json:
        terminal.print_json({"dry_run": dry_run, **report})
        return
    counts = {name: count for name, count in report.items() if name != "remarks"}
    terminal.fields(
        {LABELS.get(name, name.replace("_", " ").capitalize()): f"{n:,}" for name, n in counts.items()}
    )
    for remark in report["remarks"]:
        terminal.say(remark, "yellow")
    if dry_run:
        terminal.say("This was a dry run: nothing was changed.", "bold")
