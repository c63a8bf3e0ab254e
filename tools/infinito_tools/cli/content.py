"""`infinito content`: the pool, and the feeds that fill it."""

import re
from contextlib import suppress
from datetime import date
from pathlib import Path
from time import strptime
from typing import Annotated, Literal

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import ApiError, Client, Json
from infinito_tools.cli.failures import ExitCode, Failure
from infinito_tools.cli.input_files import read_bytes
from infinito_tools.cli.remote import Answer, DryRun, Limit, changes, collect, given, group, listed, remote
from infinito_tools.cli.wording import counts, moment

app = group("List, add, import and edit content.", default="list")
feeds = group("Follow a blog's RSS or Atom feed.", default="list")
app.add_typer(feeds, name="feeds")

ItemId = Annotated[int, typer.Argument(metavar="ID", min=1)]
Title = Annotated[str | None, typer.Option(help="The title that leads read.")]
Summary = Annotated[str | None, typer.Option(help="What the writer knows of the item.")]
Tags = Annotated[list[str] | None, typer.Option("--tag", help="Repeat it, or use commas, for several.")]
Status = Annotated[
    Literal["draft", "active", "archived"] | None, typer.Option(help="Only active items are sent.")
]
Day = Annotated[str | None, typer.Option(metavar="DATE", help="2027-01-31 or 31/01/2027; none clears it.")]
Clusters = Annotated[
    str | None, typer.Option(metavar="LIST", help="Only these clusters get it, such as 2,3,4; or all.")
]
Pitches = Annotated[
    list[str] | None,
    typer.Option("--pitch", metavar="WHY|QUESTION", help="Repeatable. none has them made from the summary."),
]
Overwrite = Annotated[
    bool, typer.Option("--overwrite", help="Undo edits made in the pool, and revive archived items.")
]


@app.command("list")
@remote
def list_items(
    api: Client,
    status: Literal["pending", "draft", "active", "archived", "failed"] | None = None,
    limit: Limit = 50,
) -> Answer:
    """List the pool, newest first, with each item's use and replies."""
    pool = collect(api, "/api/content", limit, lambda page: {"before": page["next"]}, status=status)
    return Answer(pool, _view_pool)


@app.command()
@remote
def show(api: Client, item_id: ItemId) -> Answer:
    """Show one item."""
    return Answer(api.get(f"/api/content/{item_id}"), _view_item)


@app.command()
@remote
def add(
    api: Client,
    link: Annotated[str, typer.Argument(help="The article's address.")],
    title: Title = None,
    summary: Summary = None,
    tags: Tags = None,
    status: Status = None,
    send_from: Day = None,
    send_until: Day = None,
    clusters: Clusters = None,
    pitches: Pitches = None,
) -> Answer:
    """Add an article. Without a title and a summary, it is read and summarised first."""
    body = given(url=link, title=title, summary=summary, tags=_split(tags), status=status)
    return Answer(
        api.post("/api/content", body | _details(send_from, send_until, clusters, pitches)), _view_item
    )


@app.command()
@remote
def edit(
    api: Client,
    item_id: ItemId,
    title: Title = None,
    summary: Summary = None,
    link: Annotated[str | None, typer.Option(help="The article's address.")] = None,
    tags: Tags = None,
    status: Status = None,
    send_from: Day = None,
    send_until: Day = None,
    clusters: Clusters = None,
    pitches: Pitches = None,
) -> Answer:
    """Change an item. Tags and pitches replace those that it has."""
    details = _details(send_from, send_until, clusters, pitches)
    body = (given if details else changes)(
        url=link, title=title, summary=summary, tags=_split(tags), status=status
    ) | details
    return Answer(api.patch(f"/api/content/{item_id}", body), _view_item)


@app.command()
@remote
def archive(api: Client, item_id: ItemId) -> Answer:
    """Stop sending an item."""
    return Answer(api.delete(f"/api/content/{item_id}"), _view_item)


@app.command()
@remote
def retry(api: Client, item_id: ItemId) -> Answer:
    """Try again to summarise an item that failed."""
    return Answer(api.post(f"/api/content/{item_id}/retry"), _view_item)


@app.command("import")
@remote
def import_file(
    api: Client,
    file: Annotated[Path, typer.Argument(help="CSV or XLSX.")],
    dry_run: DryRun = False,
    overwrite: Overwrite = False,
) -> Answer:
    """Add or update items from a spreadsheet: all of its rows, or none."""
    from infinito.nurture.content.content_file import LIMITS

    try:
        report = api.post(
            "/api/content/import", read_bytes(file, LIMITS.max_bytes), dry_run=dry_run, overwrite=overwrite
        )
    except ApiError as error:
        if error.exit_code != ExitCode.REFUSED:
            raise
        raise Failure(f"{file}: {error}") from None
    return Answer(report, _view_import)


@app.command("running-out")
@remote
def running_out(
    api: Client,
    within: Annotated[int, typer.Option(min=0, max=1000, help="The most items that a lead has left.")] = 2,
    limit: Annotated[int, typer.Option(min=1, max=500, help="The most rows to show.")] = 50,
) -> Answer:
    """List the leads who have had nearly every item."""
    return Answer(api.get("/api/content/running-out", within=within, limit=limit), _view_running_out)


@feeds.command("list")
@remote
def list_feeds(api: Client) -> Answer:
    """List the feeds."""
    return Answer(api.get("/api/feeds"), listed(_feed, "No feeds. To add one: infinito content feeds add"))


@feeds.command("add")
@remote
def add_feed(api: Client, link: Annotated[str, typer.Argument(help="The feed's address.")]) -> Answer:
    """Save a feed. It is polled daily."""
    return Answer(api.post("/api/feeds", {"url": link}), lambda feed: terminal.table([_feed(feed)]))


@feeds.command("poll")
@remote
def poll_feed(api: Client, feed_id: ItemId) -> Answer:
    """Have a feed polled now."""
    return Answer(api.post(f"/api/feeds/{feed_id}/poll"), lambda feed: terminal.table([_feed(feed)]))


@feeds.command("remove")
@remote
def remove_feed(api: Client, feed_id: ItemId) -> Answer:
    """Remove a feed. Its items stay."""
    return Answer(api.delete(f"/api/feeds/{feed_id}"), listed(_feed, "No feeds are left."))


def _split(tags: list[str] | None) -> list[str] | None:
    return [tag for each in tags for tag in each.split(",")] if tags else None


def _details(
    send_from: str | None, send_until: str | None, clusters: str | None, pitches: list[str] | None
) -> Json:
    """Return the fields that were given. A date's null clears it."""
    details: Json = {
        name: _day(text) for name, text in given(send_from=send_from, send_until=send_until).items()
    }
    if clusters is not None:
        if not re.fullmatch(r"all|[1-6](?:[, ]+[1-6])*", clusters.strip().lower()):
            raise Failure("--clusters takes numbers from 1 to 6, such as 2,3,4, or all.")
        details["clusters"] = [int(number) for number in re.findall("[1-6]", clusters)]
    if pitches:
        pairs = [] if pitches == ["none"] else [pitch.split("|") for pitch in pitches]
        if any(len(pair) != 2 for pair in pairs):
            raise Failure('--pitch takes two parts: "que mostra como curar a laje | Como vocês curam hoje?"')
        details["pitches"] = [{"why": why, "question": question} for why, question in pairs]
    return details


def _day(text: str) -> str | None:
    for spelling in ("%Y-%m-%d", "%d/%m/%Y"):
        with suppress(ValueError):
            return date(*strptime(text.strip(), spelling)[:3]).isoformat()
    if text.strip().lower() != "none":
        raise Failure(f"{text} is not a date such as 2027-01-31, nor none.")
    return None


def _row(item: Json) -> dict[str, object]:
    return {
        "Id": item["id"],
        "Status": item["status"],
        "Title": item["title"] or item["url"],
        "Tags": item["tags"],
        "From": item["send_from"],
        "Until": item["send_until"],
        "Clusters": item["clusters"],
        "Sent": item["sent"],
        "Replies": item["replies"],
        "Error": item["error"],
    }


def _view_pool(pool: Json) -> None:
    terminal.table(map(_row, pool["items"]), empty="No items. To add one: infinito content add")
    if totals := counts(pool["counts"]):
        terminal.say(f"In the pool: {totals}", "dim")


def _view_item(item: Json) -> None:
    terminal.fields(_row(item) | {"Title": item["title"], "Link": item["url"], "Summary": item["summary"]})
    for pitch in item["pitches"]:
        terminal.say(f"Pitch: um material {pitch['why']}. {pitch['question']}")
    if item["status"] == "pending":
        terminal.say(f"It is being summarised. To see the result: infinito content show {item['id']}", "dim")


def _view_import(report: Json) -> None:
    terminal.table(
        {
            "Line": row["line"],
            "Outcome": row["outcome"],
            "Status": row["status"],
            "Title": row["title"] or row["url"],
        }
        for row in report["rows"]
    )
    print_changes(report["rows"])
    if remark := report.get("remark"):
        terminal.say(remark, "yellow")
    totals = "{added} added ({to_summarize} to summarise), {updated} updated, {unchanged} unchanged.".format(
        **report
    )
    terminal.say(f"Dry run, nothing was saved: {totals}" if report["dry_run"] else totals, "bold")


def print_changes(rows: list[Json]) -> None:
    """Print what each imported row changes, and the edits that it leaves alone."""
    for row in rows:
        for change in row["changes"]:
            terminal.say(
                "Line {}: {field} changes from “{before}” to “{after}”".format(row["line"], **change)
            )
        for change in row["kept"]:
            said = "Line {}: {field} stays “{before}”, as it was set in the pool; --overwrite gives “{after}”"
            terminal.say(said.format(row["line"], **change), "yellow")


def _view_running_out(found: Json) -> None:
    terminal.table(
        (
            {
                "Id": lead["person_id"],
                "Name": lead["name"],
                "Cluster": lead["cluster"],
                "Items left": lead["left"],
            }
            for lead in found["leads"]
        ),
        empty="Nobody.",
    )
    terminal.say(
        "Running out: {total:,}. With nothing left: {exhausted:,}. Active items: {active:,}.".format(**found)
    )


def _feed(feed: Json) -> dict[str, object]:
    return {
        "Id": feed["id"],
        "Feed": feed["url"],
        "Polled": moment(feed["polled_at"]),
        "Items": feed["items"],
        "Error": feed["error"],
    }
