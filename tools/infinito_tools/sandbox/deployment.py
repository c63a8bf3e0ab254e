"""What `cdk deploy` and `infinito setup` do for a real installation: secrets, databases, policy, senders."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from functions.manifest import BUCKETS, Resources, Secret, Service
from infinito.runtime.secrets import ProviderCredentials
from infinito_tools.sandbox.account import create_secret
from infinito_tools.sandbox.buckets import bucket_name
from infinito_tools.sandbox.bus import BUS_NAME
from infinito_tools.sandbox.outside import Outside
from infinito_tools.sandbox.queues import queue_url
from infinito_tools.sandbox.stand_ins.chatwoot import BRIDGE_INBOXES
from infinito_tools.sandbox.stand_ins.pipedrive import defaults
from infinito_tools.sandbox.state import SandboxError, ServiceState

REPLY_DOMAIN = "respostas.example.com"
EMAIL_FROM = {"nurture": "conteudo@example.com", "wallet": "comunidade@example.com"}
WALLET_INBOXES = 3
PIPEDRIVE_POLICY = {
    "consent": {"key": defaults.CONSENT_FIELD},
    "email_frequency": {"key": defaults.EMAIL_FREQUENCY_FIELD, "options": defaults.EMAIL_FREQUENCIES},
    "whatsapp_frequency": {
        "key": defaults.WHATSAPP_FREQUENCY_FIELD,
        "options": defaults.WHATSAPP_FREQUENCIES,
    },
    "junk": {"label_ids": [defaults.JUNK_LABEL]},
}

Call = Callable[[str, str, object], Any]


def model_from_environment() -> tuple[str, str] | None:
    url, key = os.environ.get("INFINITO_MODEL_URL"), os.environ.get("INFINITO_MODEL_KEY")
    if bool(url) != bool(key):
        raise SandboxError("To use a model, set both INFINITO_MODEL_URL and INFINITO_MODEL_KEY.")
    return (url, key) if url and key else None


def credentials(outside: Outside, service: Service, model: tuple[str, str] | None) -> ProviderCredentials:
    values = {
        "chatwoot_url": outside.chatwoot.url,
        "chatwoot_account_id": str(outside.chatwoot.account_id),
        "chatwoot_token": outside.chatwoot.token,
        "chatwoot_webhook_secret": outside.chatwoot.webhook_secret,
    }
    if service == "nurture":
        values |= {"pipedrive_url": outside.pipedrive.url, "pipedrive_token": outside.pipedrive.token}
    if service == "nurture" and model:
        values["model_url"], values["model_key"] = model
    return ProviderCredentials(**values)


def create_resources(
    service: Service,
    state: ServiceState,
    *,
    admin: Mapping[str, Any],
    providers: ProviderCredentials,
    queues: Iterable[str],
    public_url: str,
) -> Resources:
    server = {"engine": "postgres", "host": admin["host"], "port": int(admin["port"])}
    values: dict[Secret, Mapping[str, object]] = {
        "admin_database": {
            **server,
            "dbname": admin["dbname"],
            "username": admin["user"],
            "password": admin["password"],
        },
        "database": {
            **server,
            "dbname": state.database,
            "username": state.role,
            "password": state.password,
        },
        "providers": providers.model_dump(),
        "signing": {"key": state.signing_key},
        "first_keys": state.first_keys,
    }
    return Resources(
        secrets={name: create_secret(f"{state.database}/{name}", value) for name, value in values.items()},
        queue_urls={name: queue_url(name) for name in queues},
        buckets={bucket.name: bucket_name(bucket.name) for bucket in BUCKETS},
        public_url=public_url,
        has_own_domain=True,
        reply_domain=REPLY_DOMAIN,
        email_from=EMAIL_FROM[service],
        ses_configuration_set=service,
        event_bus=BUS_NAME,
        database_instance_id="sandbox",
    )


def configure_nurture(api: Call, outside: Outside, url: str, webhook_secret: str) -> None:
    api("PATCH", "/api/policy", {"pipedrive": PIPEDRIVE_POLICY})
    for inbox in list(outside.chatwoot.inboxes.values())[:BRIDGE_INBOXES]:
        sender = {"name": inbox.name, "transport": "bridge", "inbox_id": inbox.id, "warm_up": False}
        api("POST", "/api/senders", sender)
    for entity in ("person", "activity", "deal"):
        outside.pipedrive.subscribe(f"{url}/webhooks/pipedrive", webhook_secret, entity=entity)
    outside.chatwoot.subscribe(f"{url}/webhooks/chatwoot?secret={webhook_secret}")


def configure_wallet(api: Call, outside: Outside, url: str) -> None:
    """A WhatsApp number belongs to one service, so the wallet has inboxes of its own."""
    for number in range(1, WALLET_INBOXES + 1):
        inbox_id = outside.chatwoot.add_inbox(f"Wallet{number}")
        api(
            "POST", "/wallet/v1/senders", {"name": f"Wallet{number}", "inbox_id": inbox_id, "warmed_up": True}
        )
    outside.chatwoot.subscribe(f"{url}/wallet/webhooks/chatwoot")
