"""The providers' credentials: what is given, over what is stored, and asking for the rest."""

import re
from collections.abc import Mapping

from infinito.runtime.secrets import ProviderCredentials
from infinito_tools.cli.failures import Failure
from infinito_tools.onboarding.providers import MODEL_URL, PIPEDRIVE_URL, web_address
from infinito_tools.onboarding.questions import Questions

CHATWOOT = ("chatwoot_url", "chatwoot_account_id", "chatwoot_token")


def gather(
    stored: ProviderCredentials, given: Mapping[str, str | None], questions: Questions
) -> ProviderCredentials:
    """Chatwoot and the model are asked about only the first time, since either may be left out."""
    values = stored.model_dump() | {name: value.strip() for name, value in given.items() if value}
    is_first_time = not stored.pipedrive_token

    def ask(name: str, question: str, *, secret: bool = False) -> None:
        values[name] = values[name] or questions.text(question, secret=secret)

    ask("pipedrive_token", "Pipedrive API token of an administrator", secret=True)
    if not values["pipedrive_token"]:
        raise Failure("No Pipedrive token. Set INFINITO_PIPEDRIVE_TOKEN, or give --pipedrive-token.")
    values["pipedrive_url"] = web_address(
        values["pipedrive_url"] or PIPEDRIVE_URL, "--pipedrive-url", origin_only=True
    )

    if is_first_time:
        ask("chatwoot_url", "Chatwoot's address, or nothing to do without")
    if any(values[name] for name in CHATWOOT):
        if account := re.search(r"/accounts/([0-9]+)", values["chatwoot_url"]):
            values["chatwoot_account_id"] = given.get("chatwoot_account_id") or account[1]
        ask("chatwoot_account_id", "Chatwoot account id")
        ask("chatwoot_token", "Chatwoot access token of an administrator", secret=True)
        if missing := [f"--{name.replace('_', '-')}" for name in CHATWOOT if not values[name]]:
            raise Failure(f"Chatwoot also needs {' and '.join(missing)}.")
        values["chatwoot_url"] = web_address(values["chatwoot_url"], "--chatwoot-url", origin_only=True)

    if is_first_time:
        ask("model_key", "OpenRouter key, or nothing to write from templates", secret=True)
    if values["model_key"] or values["model_url"]:
        values["model_url"] = web_address(values["model_url"] or MODEL_URL, "--model-url")
    return ProviderCredentials.model_validate(values)


def changed(stored: ProviderCredentials, wanted: ProviderCredentials) -> dict[str, str]:
    return {name: value for name, value in wanted if value != getattr(stored, name)}
