"""The webhooks that a service needs, and which of an account's are those."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from urllib.parse import parse_qs, urlsplit

from infinito.providers import values
from infinito.providers.chatwoot.api import PROVIDER, Api
from infinito.runtime.secrets import ProviderCredentials
from infinito_tools.onboarding.pipedrive_account import Webhook

PIPEDRIVE_PATH = "/webhooks/pipedrive"
PIPEDRIVE_ENTITIES = ("person", "activity", "deal")
CHATWOOT_PATH = "/webhooks/chatwoot"
CHATWOOT_EVENTS = ("message_created", "message_updated")


def pipedrive_hooks(hooks: Sequence[Webhook], url: str, entity: str) -> list[Webhook]:
    return [hook for hook in hooks if hook.url == url + PIPEDRIVE_PATH and hook.entity == entity]


def fault_of(hook: Webhook) -> str | None:
    if not hook.active:
        return "is switched off"
    if hook.version != "2.0":
        return f"is of version {hook.version}"
    if hook.action != "*":
        return f"tells only of {hook.action}"
    return "has a password that we refuse" if hook.last_status == 401 else None


@dataclass(frozen=True)
class ChatwootHook:
    url: str = field(repr=False)
    events: frozenset[str]
    signing_secret: str = field(repr=False)  # empty before Chatwoot 4.11.2

    @property
    def url_secret(self) -> str:
        return next(iter(parse_qs(urlsplit(self.url).query).get("secret", [])), "")


class ChatwootHooks:
    """Only an administrator's token may list or create them."""

    def __init__(self, credentials: ProviderCredentials) -> None:
        self._api = Api(credentials.chatwoot_url, credentials.chatwoot_account_id, credentials.chatwoot_token)

    def to(self, url: str) -> list[ChatwootHook]:
        """Those that tell this address of every event that we need."""
        with values.readable_answer(PROVIDER):
            rows = values.sequence(values.mapping(self._api.get("webhooks").get("payload")).get("webhooks"))
            hooks = [_read(row) for row in rows]
        return [
            hook for hook in hooks if hook.url.partition("?")[0] == url and hook.events >= {*CHATWOOT_EVENTS}
        ]

    def create(self, url: str) -> ChatwootHook:
        answer = self._api.post("webhooks", {"webhook": {"url": url, "subscriptions": CHATWOOT_EVENTS}})
        with values.readable_answer(PROVIDER):
            return _read(values.mapping(answer.get("payload")).get("webhook") or answer)


def _read(row: object) -> ChatwootHook:
    hook = values.mapping(row)
    events = frozenset(map(values.text, values.sequence(hook.get("subscriptions"))))
    return ChatwootHook(values.text(hook.get("url")), events, values.text(hook.get("secret")))
