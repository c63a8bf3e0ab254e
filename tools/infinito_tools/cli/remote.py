"""What the commands that call the API share: their options, paging, and how an answer is shown."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Annotated, Any, Literal

import typer
from typer.core import TyperGroup

from infinito_tools.cli import terminal
from infinito_tools.cli.client import AsJson, Client, Json, Key, ReadyFile, Url, connect
from infinito_tools.cli.failures import ExitCode, Failure
from infinito_tools.cli.option_groups import taking

PAGE_SIZE = 500

Channel = Literal["email", "whatsapp"]
Outcome = Literal["sent", "failed"]
Limit = Annotated[int, typer.Option(min=1, help="The most rows to show.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show what would happen, and change nothing.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]

View = Callable[[Json], object]
Rows = Callable[[Json], dict[str, object]]


@dataclass(frozen=True)
class Answer:
    data: Json  # for scripts
    view: View  # draws the same for people
    exit_code: ExitCode = ExitCode.OK


Command = Callable[..., Answer]


def remote(command: Command, connector: Callable[..., Client] = connect) -> Callable[..., None]:
    """Makes a Typer command of `command(api, ...)`, with the connection's options and `--json`."""

    @wraps(command)
    def run(*, url: Url, key: Key, ready_file: ReadyFile, as_json: AsJson, **arguments: object) -> None:
        answer = command(connector(url, key, ready_file), **arguments)
        (terminal.print_json if as_json else answer.view)(answer.data)
        if answer.data.get("more") and not as_json:
            terminal.say("There are more: raise --limit.", "dim", stderr=True)
        raise typer.Exit(answer.exit_code)

    _, *own = inspect.signature(command).parameters.values()
    return taking(run, [*own, *inspect.signature(_shared_options).parameters.values()])


def _shared_options(
    as_json: AsJson = False, url: Url = None, key: Key = None, ready_file: ReadyFile = None
) -> None:
    """Only its signature is used."""


def group(summary: str, *, default: str | None = None) -> typer.Typer:
    """With no subcommand named, it runs `default`."""

    class WithDefault(TyperGroup):
        def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
            names_none = not args or (args[0].startswith("-") and args[0] != "--help")
            is_completing = ctx.resilient_parsing
            return super().parse_args(
                ctx, [default, *args] if default and names_none and not is_completing else args
            )

    return typer.Typer(cls=WithDefault, help=summary, no_args_is_help=True)


def collect(api: Client, path: str, limit: int, next_page: Callable[[Json], Json], **query: object) -> Json:
    """Up to `limit` items, over as many pages as that takes, and whether there are `more`."""
    items: list[Json] = []
    position: Json = {}
    while True:
        size = min(PAGE_SIZE, limit + 1 - len(items))
        page = api.get(path, limit=size, **position, **query)
        items += page["items"]
        if len(items) > limit or len(page["items"]) < size or None in (position := next_page(page)).values():
            break
    totals = {name: value for name, value in page.items() if not name.startswith("next")}
    return totals | {"items": items[:limit], "more": len(items) > limit}


def listed(row: Rows, empty: str = "None.") -> View:
    return lambda data: terminal.table(map(row, data["items"]), empty=empty)


def single(row: Rows) -> View:
    return lambda data: terminal.fields(row(data))


def given(**values: object) -> Json:
    """A request's body, without the options that were left out."""
    return {name: value for name, value in values.items() if value is not None}


def changes(**values: object) -> Json:
    if body := given(**values):
        return body
    raise Failure("Nothing to change. --help lists what can be.")


def named(items: list[Json], wanted: str, what: str) -> Json:
    """The item with this id or, whatever its case, this name."""
    matches = [
        item
        for item in items
        if wanted == str(item["id"]) or wanted.strip().casefold() == item["name"].casefold()
    ]
    if not matches:
        raise Failure(f"No {what} has the name or id {wanted}.", ExitCode.NOT_FOUND)
    if len(matches) > 1:
        choices = ", ".join(f"{item['name']} (id {item['id']})" for item in matches)
        raise Failure(f"{wanted} could be more than one {what}: {choices}.")
    return matches[0]
