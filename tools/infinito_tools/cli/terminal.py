"""Printing. Whatever passes through here stays text: Rich reads no markup in it, nor a terminal any codes."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import typer

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

# Control codes, line separators, the marks that reorder a line, and halves of surrogate pairs.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
PIPE_WIDTH = 10_000  # a row stays on one line for grep


def printable(value: object) -> str:
    """One line, in which a character that a terminal would act on is spelt out, as in `\\x1b`."""
    line = re.sub(r"\r?\n|\t", " ", str(value))
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], line)


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    made = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if not made.is_terminal:
        made.width = PIPE_WIDTH
    return made


def say(line: object = "", style: str = "", *, stderr: bool = False) -> None:
    from rich.text import Text

    console(stderr=stderr).print(Text(printable(line), style), soft_wrap=True)


def heading(title: str) -> None:
    say()
    say(title, "bold")


def table(rows: Iterable[Mapping[str, object]], *, empty: str = "None.") -> None:
    """The first row's keys are the headings. A column with nothing in it is left out."""
    from rich.table import Table

    listed = list(rows)
    if not listed:
        say(empty, "dim")
        return
    columns = [name for name in listed[0] if any(row[name] not in (None, "", []) for row in listed)]
    drawn = Table(box=None, pad_edge=False)
    for name in columns:
        is_count = all(type(row[name]) in (int, type(None)) for row in listed)
        is_id = name == "Id"  # it is there to be copied
        drawn.add_column(_cell(name), justify="right" if is_count else "left", overflow="fold", no_wrap=is_id)
    for row in listed:
        drawn.add_row(*(_cell(row[name]) for name in columns))
    console().print(drawn)


def fields(values: Mapping[str, object]) -> None:
    """Labels beside their values. A label with no value is left out."""
    from rich.table import Table

    drawn = Table.grid(padding=(0, 2))
    drawn.add_column(style="dim", no_wrap=True)
    drawn.add_column(overflow="fold")
    for label, value in values.items():
        if value not in (None, "", []):
            drawn.add_row(_cell(label), _cell(value))
    console().print(drawn)


def print_json(data: Any) -> None:
    typer.echo(json.dumps(data, indent=2))


def _cell(value: object) -> "Text":
    from rich.text import Text

    if isinstance(value, bool):
        value = "yes" if value else "no"
    elif isinstance(value, Sequence) and not isinstance(value, str):
        value = ", ".join(map(str, value))
    return Text(printable("" if value is None else value))
