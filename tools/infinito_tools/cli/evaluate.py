"""`infinito evaluate`: scoring the reader and the writer, with no stack."""

from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from infinito_tools.cli import provider_options as options
from infinito_tools.cli import terminal
from infinito_tools.cli.client import AsJson
from infinito_tools.cli.evaluate_messages import messages
from infinito_tools.cli.failures import Failure
from infinito_tools.cli.input_files import read_file, reporting

if TYPE_CHECKING:
    from infinito.sending.replies.reading import Reading

app = typer.Typer(no_args_is_help=True)
app.command()(messages)

SECONDS_PER_OPINION = 120  # a local model is slow


@app.callback()
def evaluate() -> None:
    """Score how replies are read and how messages are written. Needs no stack."""


@app.command()
def replies(
    file: Annotated[Path, typer.Argument(help="A table with the columns intent and text, and perhaps date.")],
    arrived: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d", "%d/%m/%Y"], help="The day of the replies. By default today."),
    ] = None,
    mistakes: Annotated[bool, typer.Option("--mistakes", help="List the replies that were misread.")] = False,
    model: Annotated[list[str] | None, typer.Option(help="A model's id. By default the policy's.")] = None,
    model_key: options.ModelKey = None,
    model_url: options.ModelUrl = None,
    as_json: AsJson = False,
) -> None:
    """Read labelled replies with the rules, and with the model if one is set."""
    from infinito.runtime.clock import SystemClock
    from infinito.sending.replies.reader import read_reply
    from infinito_tools.reply_scores import LIMITS, read_labelled, score

    with reporting(file):
        labelled, remark = read_labelled(read_file(file, LIMITS))
    if not labelled:
        raise Failure(f"{file}: The file has no replies under its headings.")
    today = (arrived or SystemClock().now().astimezone()).date()
    texts = [reply.text for reply in labelled]
    readings = [read_reply(text, today=today) for text in texts]
    report = score(labelled, readings)
    if model_key or model_url:
        opinions, unanswered = _with_model(texts, readings, today, model_url, model_key, model)
        report["with_model"] = score(labelled, opinions) | {"unanswered": unanswered}
    if remark:
        terminal.say(remark, "dim", stderr=True)
    if as_json:
        terminal.print_json(report)
        return
    _show("Rules alone", report, mistakes=mistakes)
    if with_model := report.get("with_model"):
        _show("With the model", with_model, mistakes=mistakes)
        terminal.say(f"The model gave no answer {with_model['unanswered']} times.", "dim")


def _with_model(
    texts: list[str],
    readings: list["Reading"],
    today: date,
    url: str | None,
    key: str | None,
    ids: list[str] | None,
) -> tuple[list["Reading"], int]:
    """Return the readings after the model's opinion, and how many times it gave none."""
    from infinito.nurture.replies.opinion import second_opinion
    from infinito.nurture.rules.message_policy import ModelPolicy
    from infinito.nurture.writing.model import Model
    from infinito.providers.errors import NoAnswer, NotNow, Refused
    from infinito.providers.llm import Llm
    from infinito.runtime.clock import SystemClock
    from infinito_tools.onboarding.providers import MODEL_URL, explaining, web_address

    llm = Llm(web_address(url or MODEL_URL, "--model-url"), key or "", SystemClock())
    policy = ModelPolicy().model_copy(update={"models": tuple(ids)} if ids else {})
    model, opinions, unanswered = Model(llm, policy, lambda _: None), list(readings), 0
    with explaining("--model-key and --model"):
        for n, (text, reading) in enumerate(zip(texts, readings, strict=True)):
            try:
                if reading.wants_opinion:
                    opinions[n] = second_opinion(model, text, reading, today, seconds=SECONDS_PER_OPINION)
            except (NoAnswer, NotNow, Refused):
                unanswered += 1
    return opinions, unanswered


def _show(title: str, report: dict[str, Any], *, mistakes: bool) -> None:
    terminal.heading(f"{title}: {report['count']:,} replies")
    terminal.table(
        {
            "Measure": name.replace("_", " ").capitalize(),
            "Count": found["count"],
            "Of": found["of"],
            "Share": f"{found['count'] / found['of']:.1%}",
        }
        for name, found in report["measures"].items()
        if found["of"]
    )
    terminal.heading("Confusions: a row for each label, a column for each reading")
    terminal.table({"Label": label, **read} for label, read in report["confusions"].items())
    if mistakes:
        terminal.heading("Mistakes")
        terminal.table(
            {name.replace("_", " ").capitalize(): value for name, value in mistake.items()}
            for mistake in report["mistakes"]
        )
