"""Secrets Manager values, fetched on first use and kept for five minutes."""

from functools import cached_property
from typing import Any

from aws_lambda_powertools.utilities.parameters import SecretsProvider
from pydantic import BaseModel, ConfigDict

from infinito.runtime.aws import aws_client
from infinito.runtime.settings import Settings, required

CACHE_SECONDS = 300


class ProviderCredentials(BaseModel):
    """The `providers` secret. An empty value means that the provider is not set up."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, hide_input_in_errors=True)

    pipedrive_url: str = ""
    pipedrive_token: str = ""
    chatwoot_url: str = ""
    chatwoot_account_id: str = ""
    chatwoot_token: str = ""
    chatwoot_webhook_secret: str = ""
    model_url: str = ""
    model_key: str = ""


class Secrets:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @cached_property
    def _provider(self) -> SecretsProvider:
        return SecretsProvider(boto3_client=aws_client("secretsmanager"))

    def document(self, arn: str, *, fresh: bool = False) -> dict[str, Any]:
        value = self._provider.get(arn, max_age=CACHE_SECONDS, transform="json", force_fetch=fresh)
        if not isinstance(value, dict):
            raise TypeError(f"The secret {arn} must hold a JSON object")
        return value

    def providers(self) -> ProviderCredentials:
        arn = required(self._settings.providers_secret, "providers_secret")
        return ProviderCredentials.model_validate(self.document(arn))

    def signing_key(self) -> str:
        """Return the key that signs links and hashes addresses.

        It stays the same for the life of the data.
        """
        return str(self.document(required(self._settings.signing_secret, "signing_secret"))["key"])
