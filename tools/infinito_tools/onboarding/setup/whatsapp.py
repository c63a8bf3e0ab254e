"""The steps that concern Chatwoot: its webhook, and a sender for each chosen inbox."""

from collections.abc import Sequence
from functools import partial
from urllib.parse import urlencode

from infinito.files import plain, quoted
from infinito.providers.chatwoot import Inbox
from infinito.runtime.secrets import ProviderCredentials
from infinito_tools.cli.client import Client
from infinito_tools.cli.failures import Failure
from infinito_tools.onboarding.questions import Questions
from infinito_tools.onboarding.setup.plan import Plan
from infinito_tools.onboarding.stack import Stack
from infinito_tools.onboarding.webhooks import ChatwootHooks

BRIDGE_TYPE = "Channel::Api"


def plan_webhook(plan: Plan, stack: Stack, credentials: ProviderCredentials, url: str, secret: str) -> None:
    """The URL carries our secret for a Chatwoot that cannot sign. One that can chooses its own key."""
    hooks, stored = ChatwootHooks(credentials), stack.credentials().chatwoot_webhook_secret
    existing = hooks.to(url)
    usable = [hook for hook in existing if hook.signing_secret or hook.url_secret == secret]
    if not usable:

        def create() -> None:
            made = hooks.create(f"{url}?{urlencode({'secret': secret})}")
            stack.store_credentials({"chatwoot_webhook_secret": made.signing_secret})

        plan.add(f"Create Chatwoot's webhook for {stack.name}", create)
        if existing:
            plan.notes.append(f"In Chatwoot, delete the older webhook to {url}: its secret is out of date.")
    elif all(hook.signing_secret != stored for hook in usable):
        plan.add(
            f"Store the key with which Chatwoot signs its webhook for {stack.name}",
            partial(stack.store_credentials, {"chatwoot_webhook_secret": usable[0].signing_secret}),
        )


def plan_senders(
    plan: Plan,
    api: Client,
    inboxes: Sequence[Inbox],
    named: Sequence[str],
    questions: Questions,
    *,
    warm_up: bool,
) -> None:
    senders = [sender for sender in api.get("/api/senders")["items"] if not sender["retired"]]
    if not named and not senders:
        bridges = ", ".join(
            f"{inbox.id} {inbox.name}" for inbox in inboxes if inbox.channel_type == BRIDGE_TYPE
        )
        answer = (
            questions.text(f"Which inboxes send the messages ({bridges})? Ids, or nothing") if bridges else ""
        )
        named = answer.replace(",", " ").split()
    chosen = {inbox.id: inbox for inbox in (_inbox(inboxes, text) for text in named)}
    for inbox in chosen.values():
        if all(sender["inbox_id"] != inbox.id for sender in senders):
            sender = {"name": inbox.name[:80], "inbox_id": inbox.id, "warm_up": warm_up}
            pace = "warming up" if warm_up else "at its full cap"
            plan.add(f"Add the sender {inbox.name}, {pace}", partial(api.post, "/api/senders", sender))
    if not (senders or chosen):
        plan.notes.append("There is no sender, so no WhatsApp message will go. See --inbox.")


def _inbox(inboxes: Sequence[Inbox], text: str) -> Inbox:
    found = [inbox for inbox in inboxes if str(inbox.id) == text.strip()]
    found = found or [inbox for inbox in inboxes if plain(inbox.name) == plain(text)]
    if len(found) != 1:
        listed = ", ".join(f"{quoted(inbox.name)} ({inbox.id})" for inbox in inboxes)
        raise Failure(f"--inbox: {quoted(text)} is not one of Chatwoot's inboxes: {listed}.")
    if found[0].channel_type != BRIDGE_TYPE:
        raise Failure(
            f"--inbox: {quoted(found[0].name)} is not a bridge's inbox. "
            "An official number needs its templates: add it with `infinito senders add`."
        )
    return found[0]
