"""Assembles the `infinito` command. Subcommands import what is heavy only when they run."""

import typer

from infinito_tools.cli import demo, forecast, sandbox

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)
app.command()(demo.demo)
app.command()(sandbox.sandbox)
app.command()(forecast.forecast)


@app.callback()
def main() -> None:
    """Lead nurturing by e-mail and WhatsApp for Pipedrive, in your own AWS account."""
