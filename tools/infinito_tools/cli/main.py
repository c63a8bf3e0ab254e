"""Assembles the `infinito` command. Subcommands import what is heavy only when they run."""

from typing import Any

import typer
from typer.core import TyperGroup

from infinito_tools.cli import (
    audit,
    content,
    demo,
    doctor,
    evaluate,
    forecast,
    ignition,
    imports,
    jobs,
    keys,
    lead,
    opt_outs,
    policy,
    preview,
    replies,
    results,
    review,
    sandbox,
    senders,
    setup,
    status,
    wallet,
    why,
)
from infinito_tools.cli.failures import Failure
from infinito_tools.cli.remote import remote
from infinito_tools.cli.terminal import printable


class Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except Failure as failure:
            for line in f"Error: {failure}".split("\n"):
                typer.echo(printable(line), err=True)
            raise typer.Exit(failure.exit_code) from None


app = typer.Typer(
    cls=Commands,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"token_normalize_func": str.lower},  # `pause WhatsApp`, as the output spells it
)
app.command(rich_help_panel="Try it")(demo.demo)
app.command(rich_help_panel="Try it")(sandbox.sandbox)
app.command(rich_help_panel="Try it")(forecast.forecast)
app.add_typer(evaluate.app, name="evaluate", rich_help_panel="Try it")
for step in (preview.preview, setup.setup, doctor.doctor):
    app.command(rich_help_panel="Set up")(step)
app.add_typer(imports.app, name="import", rich_help_panel="Set up")
for look in (status.status, results.calls, why.why, why.leads, audit.audit, audit.changes, jobs.jobs):
    app.command(rich_help_panel="Look")(remote(look))
app.add_typer(results.app, name="results", rich_help_panel="Look")
for action in (status.pause, status.resume, ignition.ignite, ignition.newcomers, jobs.reconcile):
    app.command(rich_help_panel="Act")(remote(action))
for topic in (lead, replies, review, content, senders, policy, keys, wallet):
    app.add_typer(topic.app, name=topic.__name__.rpartition(".")[2], rich_help_panel="Manage")
app.add_typer(opt_outs.app, name="opt-outs", rich_help_panel="Manage")


@app.callback()
def main() -> None:
    """Lead nurturing by e-mail and WhatsApp for Pipedrive, in your own AWS account."""
