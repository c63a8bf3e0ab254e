"""What a Lambda learns from its environment. Business settings live in the database instead."""

import json
import os
from typing import Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, field_validator

Service = Literal["nurture", "wallet"]
T = TypeVar("T")


class Settings(BaseModel):
    """One Lambda's configuration: only the values that `functions/manifest.py` grants it."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    service: Service
    # Secrets Manager ARNs, never the values.
    database_secret: str = ""
    admin_database_secret: str | None = None
    providers_secret: str | None = None
    signing_secret: str | None = None
    first_keys_secret: str | None = None

    database_root_cert: str | None = None
    database_instance_id: str | None = None
    queue_urls: dict[str, str] = {}
    buckets: dict[str, str] = {}
    public_url: str | None = None
    has_own_domain: bool = False
    email_from: str | None = None
    reply_domain: str | None = None  # set when SES receives replies
    ses_configuration_set: str | None = None
    event_bus: str | None = None

    @classmethod
    def from_environment(cls) -> Self:
        """Read the settings. pydantic-settings would load asyncio, argparse and dotenv at each cold start."""
        given = {name: os.environ.get(f"INFINITO_{name.upper()}") for name in cls.model_fields}
        return cls.model_validate({name: value for name, value in given.items() if value is not None})

    @field_validator("queue_urls", "buckets", mode="before")
    @classmethod
    def _parse_map(cls, value: object) -> object:
        return json.loads(value) if isinstance(value, str) else value


def required(value: T | None, name: str) -> T:
    if value is None:
        raise LookupError(f"INFINITO_{name.upper()} is not set: grant it in functions/manifest.py")
    return value
