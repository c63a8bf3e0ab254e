"""Assembles the `infinito` command. Subcommands import what is heavy only when they run."""

import typer

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """Lead nurturing by e-mail and WhatsApp for Pipedrive, in your own AWS account."""
