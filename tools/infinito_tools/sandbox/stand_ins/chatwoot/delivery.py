"""What happens after Chatwoot has saved a message: its background job, the bridge or Meta, and webhooks."""

import hashlib
import hmac
import json
from collections import deque
from collections.abc import Callable, Mapping
from typing import Any
from uuid import uuid4

from infinito_tools.sandbox.stand_ins.base import Message, Webhook
from infinito_tools.sandbox.stand_ins.chatwoot import texts
from infinito_tools.sandbox.stand_ins.chatwoot.account import (
    AGENT,
    OUTGOING,
    Account,
    Conversation,
    Inbox,
    Post,
    spellings,
)

FAILURE_NOTE = "🚨 Não foi possível enviar a mensagem. Verifique sua conexão."
NO_WHATSAPP_NOTE = "🚨 A mensagem não foi enviada, pois o contato não é um número de WhatsApp válido."
BRIDGE_TIMEOUT = "Timed out reading data from server"
NO_TEMPLATE = "Template not found or invalid template name"


class Delivery:
    def __init__(
        self, account: Account, sent: Callable[[Message], None], hook: Callable[[Webhook], None]
    ) -> None:
        self.account = account
        self.meta_refusals: deque[int] = deque()
        self.bridge_timeouts = 0
        self.errors: deque[list[Any]] = deque()  # each a text, and how many messages are still to get it
        self._sent = sent
        self._hook = hook

    def save(self, conversation: Conversation, content: str | None, **details: Any) -> Post:
        rendered = content and texts.liquid(content, self._variables(conversation))
        post = self.account.add_post(conversation, rendered, OUTGOING, **details)
        self.announce("message_created", post)
        return post

    def send(self, post: Post, template_params: Mapping[str, Any] | None = None) -> None:
        conversation = self.account.records.conversations[post.conversation_id]
        inbox = self.account.records.inboxes[conversation.inbox_id]
        if post.private:
            return
        if self.errors:
            self.set_status(post, "failed", self.errors[0][0])
            self.errors[0][1] -= 1
            if not self.errors[0][1]:
                self.errors.popleft()
        elif inbox.kind == "bridge":
            self._through_bridge(post, conversation, inbox)
        elif post.source_id is None:  # with one, Chatwoot takes the message for already sent
            self._through_meta(post, conversation, inbox, template_params)

    def set_status(self, post: Post, status: str, error: str | None = None) -> None:
        post.status = status
        if error:
            post.content_attributes = {**post.content_attributes, "external_error": error}
        self.announce("message_updated", post)

    def announce(self, event: str, post: Post) -> None:
        for subscription in self.account.records.subscriptions:
            if event in subscription["subscriptions"]:
                body, timestamp = json.dumps(self.account.show_event(event, post)).encode(), self.account.now
                signed = hmac.new(
                    subscription["secret"].encode(), b"%d.%b" % (timestamp, body), hashlib.sha256
                )
                headers = {
                    "x-chatwoot-timestamp": str(timestamp),
                    "x-chatwoot-delivery": str(uuid4()),
                    "x-chatwoot-signature": f"sha256={signed.hexdigest()}",
                }
                self._hook(Webhook(subscription["url"], body, headers))

    def _through_bridge(self, post: Post, conversation: Conversation, inbox: Inbox) -> None:
        contact = self.account.records.contacts[conversation.contact_id]
        destination = contact.identifier or contact.phone_number or ""
        if not inbox.connected or not self._has_whatsapp(destination):
            # The message itself stays `sent`.
            self.save(conversation, NO_WHATSAPP_NOTE if inbox.connected else FAILURE_NOTE, private=True)
            return
        self._arrive(post, inbox, destination, post.content or "")
        if self.bridge_timeouts:
            self.bridge_timeouts -= 1
            self.set_status(post, "failed", BRIDGE_TIMEOUT)
        else:  # Evolution writes this straight into Chatwoot's database, so no webhook tells of it
            post.source_id = f"WAID:{uuid4().hex[:20].upper()}"

    def _through_meta(
        self, post: Post, conversation: Conversation, inbox: Inbox, params: Mapping[str, Any] | None
    ) -> None:
        if not params and not self.account.can_reply(conversation):
            self.set_status(post, "failed", NO_TEMPLATE)
            return
        try:
            if self.meta_refusals:
                raise texts.MetaRefusal(self.meta_refusals.popleft())
            if params:
                text = texts.fill_template(inbox.templates, params, self._variables(conversation))
            else:
                text = texts.whatsapp_markdown(post.content or "")
        except texts.MetaRefusal as refusal:
            self.set_status(post, "failed", str(refusal))
            return
        post.source_id = f"wamid.{uuid4().hex}"
        self.set_status(post, "sent")
        if self._has_whatsapp(conversation.source_id):
            self._arrive(post, inbox, conversation.source_id, text)
            self.set_status(post, "delivered")
        else:
            self.set_status(post, "failed", f"131026: {texts.META_ERRORS[131026]}")

    def _has_whatsapp(self, destination: str) -> bool:
        numbers = spellings(destination)
        return len(numbers[0]) > 8 and self.account.records.not_on_whatsapp.isdisjoint(numbers)

    def _arrive(self, post: Post, inbox: Inbox, destination: str, text: str) -> None:
        to, now = spellings(destination)[0], self.account.clock.now()
        self._sent(
            Message(
                "whatsapp", to, inbox.name, now, text, provider_id=str(post.id), tags=post.content_attributes
            )
        )

    def _variables(self, conversation: Conversation) -> dict[str, str]:
        contact = self.account.records.contacts[conversation.contact_id]
        return {
            "contact.name": contact.name,
            "contact.first_name": contact.name.partition(" ")[0],
            "contact.phone_number": contact.phone_number or "",
            "agent.name": str(AGENT["name"]),
            "inbox.name": self.account.records.inboxes[conversation.inbox_id].name,
            "conversation.id": str(conversation.id),
            "account.name": "Exemplo",
        }
