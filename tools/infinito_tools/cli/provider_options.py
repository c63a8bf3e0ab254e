"""The options with which preview, setup and doctor reach the providers, and name things in Pipedrive."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from infinito_tools.onboarding.matching import Choices

NAMES_PANEL = "Names in Pipedrive, where they are not the usual ones"


def _credential(name: str, help_text: str) -> Any:
    variable = f"INFINITO_{name.upper().replace('-', '_')}"
    return typer.Option(
        f"--{name}", envvar=variable, metavar="TEXT", help=help_text, rich_help_panel="Providers"
    )


def _name(flag: str, metavar: str, help_text: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=help_text, rich_help_panel=NAMES_PANEL)


PipedriveToken = Annotated[str | None, _credential("pipedrive-token", "An administrator's API token.")]
PipedriveUrl = Annotated[str | None, _credential("pipedrive-url", "By default https://api.pipedrive.com.")]
ChatwootUrl = Annotated[str | None, _credential("chatwoot-url", "Chatwoot's address.")]
ChatwootAccount = Annotated[str | None, _credential("chatwoot-account-id", "The number after /accounts/.")]
ChatwootToken = Annotated[str | None, _credential("chatwoot-token", "An administrator's access token.")]
ModelKey = Annotated[str | None, _credential("model-key", "Without one, templates write the messages.")]
ModelUrl = Annotated[str | None, _credential("model-url", "An OpenAI-compatible API. By default OpenRouter.")]

ConsentField = Annotated[str | None, _name("--consent-field", "NAME", "Usually aceita_comunicacao.")]
ConsentOptions = Annotated[
    list[str] | None,
    _name("--consent-option", "MEANING=LABEL", "For email_only, whatsapp_only, both or none. Repeatable."),
]
EmailFrequency = Annotated[str | None, _name("--email-frequency-field", "NAME", "Or none.")]
WhatsAppFrequency = Annotated[str | None, _name("--whatsapp-frequency-field", "NAME", "Or none.")]
EmailType = Annotated[str | None, _name("--email-type", "NAME", "The activity type of e-mail touches.")]
WhatsAppType = Annotated[
    str | None, _name("--whatsapp-type", "NAME", "The activity type of WhatsApp touches.")
]
Junk = Annotated[list[str] | None, _name("--junk", "MARK", "A label, FIELD=OPTION, or none. Repeatable.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Ask nothing, and go ahead.")]


def credentials(
    pipedrive_token: PipedriveToken = None,
    pipedrive_url: PipedriveUrl = None,
    chatwoot_url: ChatwootUrl = None,
    chatwoot_account_id: ChatwootAccount = None,
    chatwoot_token: ChatwootToken = None,
    model_key: ModelKey = None,
    model_url: ModelUrl = None,
) -> dict[str, str | None]:
    return {
        "pipedrive_token": pipedrive_token,
        "pipedrive_url": pipedrive_url,
        "chatwoot_url": chatwoot_url,
        "chatwoot_account_id": chatwoot_account_id,
        "chatwoot_token": chatwoot_token,
        "model_key": model_key,
        "model_url": model_url,
    }


def choices(
    consent_field: ConsentField = None,
    consent_options: ConsentOptions = None,
    email_frequency: EmailFrequency = None,
    whatsapp_frequency: WhatsAppFrequency = None,
    email_type: EmailType = None,
    whatsapp_type: WhatsAppType = None,
    junk: Junk = None,
) -> "Choices":
    from infinito.sending.channels import Channel
    from infinito_tools.onboarding.matching import Choices

    return Choices(
        consent_field,
        consent_options or (),
        {Channel.EMAIL: email_frequency, Channel.WHATSAPP: whatsapp_frequency},
        {Channel.EMAIL: email_type, Channel.WHATSAPP: whatsapp_type},
        junk or (),
    )
