"""Chatwoot: each sender's inbox and templates, and the webhook by which replies arrive."""

import re
from collections.abc import Iterator, Sequence

from infinito.files import quoted
from infinito.nurture.rules.senders import ApprovedTemplate, Templates
from infinito.providers.chatwoot import Chatwoot, Inbox
from infinito.runtime.secrets import ProviderCredentials
from infinito_tools.cli.client import Json
from infinito_tools.onboarding.doctor.checks import RUN_SETUP, Check, failed, ok, skipped, warning
from infinito_tools.onboarding.webhooks import CHATWOOT_PATH, ChatwootHooks

_VARIABLE = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_DEAF = "so a lead who answers with a stop word is not heard"


def chatwoot_of(credentials: ProviderCredentials) -> Chatwoot | None:
    given = (credentials.chatwoot_url, credentials.chatwoot_account_id, credentials.chatwoot_token)
    return Chatwoot(*given) if all(given) else None


def check(
    credentials: ProviderCredentials, senders: Sequence[Json], url: str, webhook_secret: str | None
) -> Iterator[Check]:
    if not senders:
        yield warning(
            "Senders", "There is none, so no WhatsApp message goes.", "Run `infinito setup --inbox NAME`."
        )
    if (chatwoot := chatwoot_of(credentials)) is None:
        yield (
            failed("Chatwoot", f"It is not set up, {_DEAF}.", RUN_SETUP)
            if senders
            else skipped("Chatwoot", "It is not set up.")
        )
        return
    inboxes = {inbox.id: inbox for inbox in chatwoot.inboxes()}
    yield ok("Chatwoot", f"The token sees {len(inboxes)} inboxes.")
    for sender in senders:
        yield _sender(sender, inboxes.get(sender["inbox_id"]))
    yield _webhook(credentials, url + CHATWOOT_PATH, webhook_secret)


def _sender(sender: Json, inbox: Inbox | None) -> Check:
    name, transport = f"Sender {sender['name']}", sender["transport"]
    replace = "Add the token's user to that inbox, or retire the sender and add it again."
    if sender["inbox_id"] is None:
        return skipped(name, "A Make scenario cannot be checked without running it.")
    if inbox is None:
        return failed(name, f"Chatwoot shows this token no inbox {sender['inbox_id']}.", replace)
    if transport != "make" and inbox.official != (transport == "official"):
        finding = f"Its transport is {transport}, but {quoted(inbox.name)} is a {inbox.channel_type} inbox."
        return failed(name, finding, "Retire the sender, and add it again with the right transport.")
    if transport == "official":
        templates = Templates.model_validate(sender["templates"])
        for wanted in (templates.with_link, templates.without_link):
            if fault := _template_fault(wanted, inbox):
                return failed(
                    name, fault, "Have it approved and sync the inbox's templates, or change the sender's."
                )
    if sender["paused_at"]:
        return warning(
            name, f"It is paused: {sender['pause_reason']}.", "Mend the cause, then resume the sender."
        )
    return ok(name, f"{transport.capitalize()}, through the inbox {quoted(inbox.name)}.")


def _template_fault(wanted: ApprovedTemplate, inbox: Inbox) -> str | None:
    title = f"The template {wanted.name} ({wanted.language})"
    for template in inbox.templates:
        if (template.name, template.language.lower()) == (wanted.name, wanted.language.lower()):
            if template.status != "approved":
                return f"{title} is {template.status}, not approved."
            given = wanted.parameters
            filled = set(given) if isinstance(given, dict) else {str(n) for n in range(1, len(given) + 1)}
            if (variables := set(_VARIABLE.findall(template.body))) != filled:
                return (
                    f"{title} has the variables {', '.join(sorted(variables)) or 'none'}, and we "
                    f"fill {', '.join(sorted(filled))}."
                )
            return None
    return f"{title} is not among those that Chatwoot has for {quoted(inbox.name)}."


def _webhook(credentials: ProviderCredentials, url: str, secret: str | None) -> Check:
    name, signing_secret = "Chatwoot webhook", credentials.chatwoot_webhook_secret
    hooks = ChatwootHooks(credentials).to(url)
    if not hooks:
        return failed(name, f"None tells {url} of new and updated messages, {_DEAF}.", RUN_SETUP)
    if secret is None:
        return skipped(name, "It exists. Its secret cannot be checked without AWS.")
    if any(
        hook.signing_secret == signing_secret if signing_secret else hook.url_secret == secret
        for hook in hooks
    ):
        return ok(name, "It is signed with the stored key." if signing_secret else "It carries our secret.")
    return failed(name, f"Its secret is not the one that we hold, {_DEAF}.", RUN_SETUP)
