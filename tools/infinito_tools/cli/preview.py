"""`infinito preview`: what the engine would make of your Pipedrive, with no server and no write."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from infinito_tools.cli import provider_options as options
from infinito_tools.cli import terminal
from infinito_tools.cli.client import AsJson
from infinito_tools.cli.failures import Failure
from infinito_tools.cli.forecast import Mode, first_day_of, read_policy_file
from infinito_tools.cli.input_files import reporting
from infinito_tools.cli.option_groups import with_groups

if TYPE_CHECKING:
    from infinito_tools.onboarding.matching import Choices
    from infinito_tools.onboarding.preview.reading import Estimate
    from infinito_tools.onboarding.preview.survey import Survey


@with_groups(choices=options.choices)
def preview(
    choices: "Choices",
    pool: Annotated[
        str | None,
        typer.Option(metavar="SOURCE", help="Your content, for the samples: as for `import pool`."),
    ] = None,
    table: Annotated[str, typer.Option(metavar="NAME", help="The pool's Postgres table.")] = "pool_conteudos",
    columns: Annotated[
        list[str] | None, typer.Option("--column", metavar="NAME=HEADING", help="A column of the pool.")
    ] = None,
    policy_file: Annotated[
        Path | None, typer.Option("--policy", metavar="FILE", help="JSON: changes to the default policy.")
    ] = None,
    mode: Annotated[Mode | None, typer.Option(help="The cadence mode, whatever the policy says.")] = None,
    senders: Annotated[
        int, typer.Option(min=0, max=1000, help="WhatsApp senders, of 30 messages a day.")
    ] = 6,
    samples: Annotated[int, typer.Option(min=0, max=50, help="How many messages to write.")] = 6,
    today: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d", "%d/%m/%Y"], metavar="DATE", help="The day of the ignition."),
    ] = None,
    max_tokens: Annotated[
        int | None, typer.Option(min=1, help="The most to spend. By default half of what is left today.")
    ] = None,
    problems: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write every unreachable, odd or duplicate person as CSV."),
    ] = None,
    yes: options.Yes = False,
    as_json: AsJson = False,
    pipedrive_token: options.PipedriveToken = None,
    pipedrive_url: options.PipedriveUrl = None,
    model_key: options.ModelKey = None,
    model_url: options.ModelUrl = None,
) -> None:
    """Read your real base, and show its clusters, problems, forecast and sample messages. It cannot write."""
    from infinito.providers.llm import Llm
    from infinito.runtime.clock import SystemClock
    from infinito_tools.cli.preview_view import print_preview
    from infinito_tools.onboarding import providers
    from infinito_tools.onboarding.imports.sources import Source
    from infinito_tools.onboarding.preview.reading import Reader
    from infinito_tools.onboarding.preview.report import contents_in, matched_policy, report
    from infinito_tools.onboarding.preview.survey import survey
    from infinito_tools.onboarding.questions import Questions

    questions, clock, policy = Questions(may_ask=not yes), SystemClock(), read_policy_file(policy_file, mode)
    first_day = first_day_of(today, policy)
    contents = contents_in(Source(pool, table, columns or ()), first_day) if pool else {}
    if problems:
        _check_writable(problems, [policy_file, Path(pool) if pool else None])
    if not (token := pipedrive_token or questions.text("Pipedrive API token", secret=True)):
        raise Failure("No Pipedrive token. Set INFINITO_PIPEDRIVE_TOKEN, or give --pipedrive-token.")
    url = providers.web_address(pipedrive_url or providers.PIPEDRIVE_URL, "--pipedrive-url", origin_only=True)
    model = providers.web_address(model_url or providers.MODEL_URL, "--model-url")
    llm = Llm(model, model_key or "", clock) if model_key or model_url else None

    crm = Reader(url, token, clock)
    with providers.explaining("the Pipedrive token and --pipedrive-url"):
        policy, remarks = matched_policy(crm, policy, choices, questions)
        estimate = crm.estimate(samples)
        _announce(estimate, crm.tokens_spent, samples if llm else 0)
        crm.keep_within(estimate, max_tokens)
        if not questions.agree("Read it?"):
            raise typer.Abort
        with terminal.console(stderr=True).status("Reading") as status:
            found = survey(crm, policy, first_day, lambda read: status.update(f"Read {read}"))
            status.update("Forecasting, and writing samples")
            made = report(
                crm,
                found,
                policy,
                today=first_day,
                senders=senders,
                contents=contents,
                samples=samples,
                llm=llm,
                remarks=remarks,
            )
    if as_json:
        terminal.print_json(made.model_dump(mode="json"))
    else:
        print_preview(made)
    if problems:
        _write_problems(problems, found)


def _announce(estimate: "Estimate", spent: int, model_samples: int) -> None:
    left = (
        ""
        if estimate.tokens_left_today is None
        else f" The company has {estimate.tokens_left_today:,} left today."
    )
    terminal.say(
        f"Reading up to {estimate.people:,} people and {estimate.activities:,} activities costs at most "
        f"{estimate.tokens:,} Pipedrive tokens, with the {spent} spent on finding that out.{left}",
        stderr=True,
    )
    if model_samples:
        terminal.say(
            f"The model will see the job title and company of {model_samples} people.",
            stderr=True,
        )


def _check_writable(path: Path, being_read: list[Path | None]) -> None:
    """Before the tokens are spent."""
    if path.resolve() in {other.resolve() for other in being_read if other}:
        raise Failure("--problems would overwrite a file that is being read.")
    if path.is_dir() or not path.resolve().parent.is_dir():
        raise Failure(f"--problems: {path} is not a file in a folder that exists.")


def _write_problems(path: Path, found: "Survey") -> None:
    from infinito.files import csv_lines
    from infinito_tools.onboarding.preview.findings import Problem, problems

    with reporting(path), path.open("w", encoding="utf-8", newline="") as file:
        file.writelines(csv_lines(Problem._fields, problems(found)))
    terminal.say(f"Wrote {path}", stderr=True)
