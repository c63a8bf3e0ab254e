"""Assembles the `infinito` command. Subcommands import what is heavy only when they run."""

from typing import Any

import typer
from typer.core import TyperGroup

from infinito_tools.cli import demo, forecast, sandbox
from infinito_tools.cli.failures import Failure
from infinito_tools.cli.terminal import printable


class Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except Failure as failure:
            for line in f"Error: {failure}".split("\n"):
                typer.echo(printable(line), err=True)
            raise typer.Exit(failure.exit_code) from None


app = typer.Typer(cls=Commands, no_args_is_help=True, pretty_exceptions_enable=False)
app.command()(demo.demo)
app.command()(sandbox.sandbox)
app.command()(forecast.forecast)


@app.callback()
def main() -> None:
    """Lead nurturing by e-mail and WhatsApp for Pipedrive, in your own AWS account."""
