"""`infinito evaluate messages`: how well a model, or the templates, write. It needs no stack."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from infinito_tools.cli import provider_options as options
from infinito_tools.cli import terminal
from infinito_tools.cli.client import AsJson
from infinito_tools.cli.failures import ExitCode, Failure
from infinito_tools.cli.forecast import read_policy_file

if TYPE_CHECKING:
    from infinito.nurture.rules.policy import Policy
    from infinito_tools.message_trial.trial import Report, Written

OUTAGES_BEFORE_GIVING_UP = 3


def messages(
    count: Annotated[int, typer.Option(min=1, max=500, help="How many messages to write.")] = 40,
    policy_file: Annotated[
        Path | None, typer.Option("--policy", metavar="FILE", help="JSON: changes to the default policy.")
    ] = None,
    model: Annotated[
        str | None, typer.Option(metavar="ID", help="The model to try, in place of the policy's.")
    ] = None,
    seconds: Annotated[
        int | None, typer.Option(min=1, max=3600, help="Allowed for a call, in place of the policy's.")
    ] = None,
    as_json: AsJson = False,
    model_key: options.ModelKey = None,
    model_url: options.ModelUrl = None,
) -> None:
    """Write messages for made-up leads, and show how many passed the checks, the time and the cost."""
    from infinito.nurture.writing.writer import NothingNewToSay
    from infinito.providers.llm import Llm
    from infinito.runtime.clock import SystemClock
    from infinito_tools.message_trial import cases, trial
    from infinito_tools.onboarding import providers

    policy = _policy(policy_file, model, seconds)
    url = providers.web_address(model_url or providers.MODEL_URL, "--model-url")
    llm = Llm(url, model_key or "", SystemClock()) if model_key or model_url else None
    if model and llm is None:
        raise Failure("--model needs --model-key or --model-url.")
    written: list[Written] = []
    # One kind after the other, since a local server remembers only the last prompt.
    for number in sorted(range(count), key=lambda number: cases.case(number).content is None):
        try:
            with providers.explaining("--model-key, --model-url and the model's id"):
                written.append(trial.write(number, cases.case(number), llm, policy))
        except NothingNewToSay:
            raise Failure("Every template uses words of messages.voice.never_say.") from None
        if not as_json:
            _print_message(written[-1])
        if len(written) == OUTAGES_BEFORE_GIVING_UP and not any(message.answered for message in written):
            raise Failure(
                f"{written[-1].fallback} If it is only slow, raise --seconds.", ExitCode.UNAVAILABLE
            )
    if as_json:
        terminal.print_json(trial.report(written).model_dump(mode="json"))
    else:
        _print_figures(trial.report(written), has_model=llm is not None)


def _policy(file: Path | None, model: str | None, seconds: int | None) -> "Policy":
    from infinito_tools.message_trial.cases import COMPANY

    policy = read_policy_file(file, None)
    if not policy.messages.company and not any(policy.messages.voice.model_dump().values()):
        policy = policy.patched({"messages": COMPANY})
    models, allowed = (model,) if model else policy.model.models, seconds or policy.model.seconds_per_call
    tried = policy.model.model_copy(update={"models": models, "seconds_per_call": allowed})
    return policy.model_copy(update={"model": tried})


def _print_message(message: "Written") -> None:
    about = f" on “{message.title}”" if message.title else ""
    terminal.heading(
        f"{message.kind} by {message.channel}{about}, written by {message.model or 'the templates'}"
    )
    if message.subject:
        terminal.say(f"Subject: {message.subject}")
    terminal.say(message.body)
    for attempt, faults in enumerate(message.refusals, start=1):
        terminal.say(f"Try {attempt} was refused: {', '.join(faults)}", "dim")
    if message.fallback:
        terminal.say(message.fallback, "yellow")


def _print_figures(report: "Report", *, has_model: bool) -> None:
    def share(part: int) -> str:
        return f"{part} of {report.count} ({part / report.count:.0%})"

    terminal.heading("Figures")
    if not has_model:
        terminal.say(
            f"The templates wrote all {report.count}. Give --model-key or --model-url to try a model."
        )
        return
    terminal.fields(
        {
            "Passed at the first try": share(report.first_try),
            "Passed within three": share(report.by_model),
            "Faults": [f"{fault} {times}" for fault, times in report.faults.items()] or "none",
            "Time": f"{report.seconds:,.0f} s; the median message took {report.median_seconds:.1f} s",
            "Cost": f"US$ {report.cost_usd:.4f}, as the provider reported it",
        }
    )
