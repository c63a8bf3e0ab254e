"""`infinito doctor`: each assumption, checked against the live services."""

import os
from collections import Counter
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from infinito_tools.cli import provider_options as options
from infinito_tools.cli import terminal
from infinito_tools.cli.client import AsJson, Client, Key, ReadyFile, Url, connect, is_sandbox
from infinito_tools.cli.failures import ExitCode, Failure
from infinito_tools.cli.option_groups import with_groups

if TYPE_CHECKING:
    from infinito_tools.onboarding.doctor.checks import Check
    from infinito_tools.onboarding.doctor.examination import Operator
    from infinito_tools.onboarding.stack import Stack

STYLES = {"ok": "", "warning": "yellow", "failed": "red", "skipped": "dim"}


@with_groups(credentials=options.credentials)
def doctor(
    credentials: dict[str, str | None],
    send_test: Annotated[
        bool, typer.Option("--send-test", help="Also send one message a channel, to --email and --phone.")
    ] = False,
    email: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Your own e-mail address.")] = None,
    phone: Annotated[str | None, typer.Option(metavar="NUMBER", help="Your own WhatsApp number.")] = None,
    aws: Annotated[
        bool,
        typer.Option(help="Read the stack's secrets and SES. Without it, give the providers' credentials."),
    ] = True,
    url: Url = None,
    key: Key = None,
    ready_file: ReadyFile = None,
    as_json: AsJson = False,
) -> None:
    """Check Pipedrive, SES, Chatwoot, the model, migrations and caps, and give each fault's remedy."""
    from infinito.runtime.clock import SystemClock
    from infinito_tools.onboarding.doctor.examination import examine

    operator = _operator(email, phone) if send_test else None
    if aws and not is_sandbox(url, ready_file):
        stack, api = _deployed(url or os.environ.get("INFINITO_URL"), key)
        given = {}
    else:
        stack, api = None, connect(url, key, ready_file)
        given = _completed(credentials)

    checks = []
    for check in examine(api, stack, given, operator, SystemClock()):
        checks.append(check)
        if not as_json:
            _show(check)
    verdicts = Counter[str](check.verdict for check in checks)
    if as_json:
        terminal.print_json({"checks": [asdict(check) for check in checks]})
    else:
        terminal.heading(
            ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in STYLES if verdicts[verdict])
        )
    if verdicts["failed"]:
        raise typer.Exit(ExitCode.ATTENTION)


def _completed(credentials: dict[str, str | None]) -> dict[str, str]:
    """With the default addresses filled in, and each address checked."""
    from infinito_tools.onboarding.providers import MODEL_URL, PIPEDRIVE_URL, web_address

    given = {name: value or "" for name, value in credentials.items()}
    pipedrive_url = given["pipedrive_url"] or PIPEDRIVE_URL
    given["pipedrive_url"] = web_address(pipedrive_url, "--pipedrive-url", origin_only=True)
    if given["chatwoot_url"]:
        given["chatwoot_url"] = web_address(given["chatwoot_url"], "--chatwoot-url", origin_only=True)
    if given["model_key"] or given["model_url"]:
        given["model_url"] = web_address(given["model_url"] or MODEL_URL, "--model-url")
    return given


def _deployed(named: str | None, key: str | None) -> "tuple[Stack | None, Client]":
    """One installation's policy must not be judged by another's secrets."""
    from infinito_tools.onboarding.stack import nurture_stack

    advice = "With --no-aws, all but SES can be checked."
    try:
        stack = nurture_stack(named)
    except Failure as failure:
        raise Failure(f"{failure} {advice}", failure.exit_code) from None
    return stack, Client(stack.url, key or os.environ.get("INFINITO_KEY") or stack.first_key("operator_key"))


def _operator(email: str | None, phone: str | None) -> "Operator":
    from infinito.sending.email_addresses import normalize_email
    from infinito.sending.phones import normalize_phone
    from infinito_tools.onboarding.doctor.examination import Operator

    if not (email or phone):
        raise Failure("--send-test needs your own address: give --email, --phone or both.")
    operator = Operator(normalize_email(email), normalize_phone(phone))
    for flag, typed, address in (("--email", email, operator.email), ("--phone", phone, operator.phone)):
        if typed and not address:
            raise Failure(f"{flag}: {typed} is not valid.")
    return operator


def _show(check: "Check") -> None:
    terminal.say(f"{check.verdict:<8} {check.name}: {check.finding}", STYLES[check.verdict])
    if check.remedy:
        terminal.say(f"{'':<8} {check.remedy}")
