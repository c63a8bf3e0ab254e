"""`infinito setup`: connecting a deployed stack to Pipedrive, Chatwoot and a model."""

import os
from typing import TYPE_CHECKING, Annotated

import typer

from infinito_tools.cli import provider_options as options
from infinito_tools.cli import terminal, voice_options
from infinito_tools.cli.client import Client, Json, Key, ReadyFile, Url, connect, is_sandbox
from infinito_tools.cli.option_groups import with_groups

if TYPE_CHECKING:
    from infinito_tools.onboarding.matching import Choices
    from infinito_tools.onboarding.setup.plan import Plan


@with_groups(credentials=options.credentials, choices=options.choices, voice=voice_options.voice)
def setup(
    credentials: dict[str, str | None],
    choices: "Choices",
    voice: Json,
    inboxes: Annotated[
        list[str] | None,
        typer.Option(
            "--inbox", metavar="NAME", help="A Chatwoot inbox to send from, by name or id. Repeatable."
        ),
    ] = None,
    warm_up: Annotated[
        bool | None,
        typer.Option(help="Whether new senders start slowly. By default yes, unless n8n was found."),
    ] = None,
    shadow: Annotated[
        bool | None, typer.Option(help="Set shadow mode. By default it goes on if the first setup finds n8n.")
    ] = None,
    create_consent_field: Annotated[
        bool, typer.Option("--create-consent-field", help="For an account that has never recorded consent.")
    ] = False,
    replace_webhooks: Annotated[
        bool,
        typer.Option("--replace-webhooks", help="Create Pipedrive's anew, after the keys were reissued."),
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the plan, and stop.")] = False,
    yes: options.Yes = False,
    url: Url = None,
    key: Key = None,
    ready_file: ReadyFile = None,
) -> None:
    """Connect your AWS stack, or a sandbox, to the providers. Shows its plan first, and can be run again."""
    from infinito_tools.onboarding.questions import Questions
    from infinito_tools.onboarding.sandbox_stack import sandbox_stack
    from infinito_tools.onboarding.setup.planning import Wishes, plan_setup
    from infinito_tools.onboarding.setup.voice import ask_for_voice
    from infinito_tools.onboarding.stack import Stack, nurture_stack

    wishes = Wishes(
        credentials=credentials,
        choices=choices,
        voice=voice,
        inboxes=inboxes or (),
        warm_up=warm_up,
        shadow=shadow,
        create_consent_field=create_consent_field,
        replace_webhooks=replace_webhooks,
    )
    questions, in_sandbox = Questions(may_ask=not yes), is_sandbox(url, ready_file)
    if in_sandbox:
        api = connect(url, key, ready_file)
        stack: Stack = sandbox_stack(api)
    else:
        stack = nurture_stack(url)
        api = Client(stack.url, key or os.environ.get("INFINITO_KEY") or stack.first_key("operator_key"))
    plan = plan_setup(stack, api, wishes, questions)
    _show(plan, stack.url)
    if dry_run:
        return
    if plan.steps and not questions.agree("Go ahead?"):
        raise typer.Abort
    plan.carry_out(lambda description: terminal.say(f"Done: {description}", "green"))
    ask_for_voice(api, questions)
    if in_sandbox or not plan.steps:
        return

    terminal.heading("Next")
    terminal.say("Running Lambdas see new credentials within five minutes. For the other commands:")
    terminal.say(f"  export INFINITO_URL={stack.url}")
    terminal.say(
        "  export INFINITO_KEY=$(aws secretsmanager get-secret-value --secret-id "
        f"{stack.output('FirstKeysSecretArn')}"
        " --query SecretString --output text | jq -r .operator_key)"
    )
    terminal.say("  infinito doctor")


def _show(plan: "Plan", url: str) -> None:
    terminal.heading("Found")
    terminal.fields({"Stack": url, **plan.found})
    for note in plan.notes:
        terminal.say(note, "yellow")
    terminal.heading("Plan")
    for number, step in enumerate(plan.steps, 1):
        terminal.say(f"{number}. {step.description}")
    if not plan.steps:
        terminal.say("Nothing to do: everything is set up.")
