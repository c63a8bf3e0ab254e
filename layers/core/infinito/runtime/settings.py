"""What a Lambda learns from its environment. Business settings live in the database instead."""

import json
from typing import Literal, TypeVar

from pydantic import field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

Service = Literal["nurture", "wallet"]
T = TypeVar("T")


class Settings(BaseSettings):
    """A Lambda is given only the values that `functions/manifest.py` grants it."""

    model_config = SettingsConfigDict(env_prefix="INFINITO_", frozen=True)

    service: Service
    # Secrets Manager ARNs, never the values.
    database_secret: str
    admin_database_secret: str | None = None
    providers_secret: str | None = None
    signing_secret: str | None = None
    first_keys_secret: str | None = None

    database_root_cert: str | None = None
    database_instance_id: str | None = None
    queue_urls: dict[str, str] = {}
    public_url: str | None = None
    email_from: str | None = None
    ses_configuration_set: str | None = None
    event_bus: str | None = None

    @field_validator("queue_urls", mode="before")
    @classmethod
    def _parse_queue_urls(cls, value: object) -> object:
        return json.loads(value) if isinstance(value, str) else value


def required(value: T | None, name: str) -> T:
    if value is None:
        raise LookupError(f"INFINITO_{name.upper()} is not set: grant it in functions/manifest.py")
    return value
