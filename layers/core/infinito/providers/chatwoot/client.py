"""Sending through Chatwoot, and reading a conversation back."""

from collections.abc import Callable, Sequence
from typing import Any

from infinito.providers import values
from infinito.providers.chatwoot.api import PROVIDER, Api, payload_rows
from infinito.providers.chatwoot.conversations import (
    Conversation,
    ConversationFinder,
    contacts_with,
    conversations_of,
    listed_conversations,
)
from infinito.providers.chatwoot.inboxes import Inbox, read_inbox
from infinito.providers.chatwoot.messages import CORRELATION_KEY, Message, is_chat, read_message
from infinito.providers.chatwoot.templates import Template, checked_text, template_params
from infinito.providers.errors import AccountFault, Gone, NoAnswer, NotNow
from infinito.runtime.secrets import ProviderCredentials

MESSAGES_PER_PAGE = 100


class InboxMissing(AccountFault):
    """The fault is one number's, and the account's other inboxes may work."""


class Chatwoot:
    def __init__(self, base_url: str, account_id: int | str, token: str) -> None:
        self._api = Api(base_url, account_id, token)

    @classmethod
    def of(cls, given: ProviderCredentials) -> "Chatwoot":
        if not (given.chatwoot_url and given.chatwoot_account_id and given.chatwoot_token):
            raise AccountFault("The providers secret has no Chatwoot account, URL or token")
        return cls(given.chatwoot_url, given.chatwoot_account_id, given.chatwoot_token)

    def open_conversation(self, phone_spellings: Sequence[str], name: str, inbox_id: int) -> int:
        """Find or create a conversation. It is safe to repeat, so a lost answer is `NotNow`."""
        if not phone_spellings:
            raise ValueError("A conversation needs a phone")
        try:
            return self._find_or_create(ConversationFinder(self._api, tuple(phone_spellings), inbox_id), name)
        except NoAnswer as error:
            raise NotNow(str(error)) from None

    def send(
        self, conversation_id: int, text: str, correlation_id: str, template: Template | None = None
    ) -> Message:
        """Have a message saved, to be sent shortly. With a template, `text` is only what agents see."""
        body: dict[str, Any] = {
            "content": checked_text(text),
            "message_type": "outgoing",
            "private": False,
            "content_attributes": {CORRELATION_KEY: correlation_id},
        }
        if template:
            body["template_params"] = template_params(template)
        with values.readable_answer(PROVIDER):
            return read_message(self._api.post(f"conversations/{conversation_id:d}/messages", body))

    def messages(self, conversation_id: int, after: int | None = None) -> list[Message]:
        """Return the last 20, or all after an id: oldest first, with notes and without activity lines."""
        found: list[Message] = []
        with values.readable_answer(PROVIDER):
            while True:
                query = None if after is None else {"after": after}
                rows = payload_rows(self._api.get(f"conversations/{conversation_id:d}/messages", query))
                found += [read_message(row) for row in rows if is_chat(row)]
                last_id = max((values.integer(row.get("id")) for row in rows), default=0)
                if after is None or len(rows) < MESSAGES_PER_PAGE or last_id <= after:
                    return sorted(found, key=lambda message: message.id)
                after = last_id

    def related_conversations(
        self, conversation_id: int, spell: Callable[[str], Sequence[str]]
    ) -> list[Conversation]:
        """Return the conversations of this one's contact, and of any contact with a spelling of its phone."""
        with values.readable_answer(PROVIDER):
            meta = values.mapping(self._api.get(f"conversations/{conversation_id:d}").get("meta"))
            contact = values.mapping(meta.get("sender"))
            phone = values.text(contact.get("phone_number"))
            others = contacts_with(self._api, spell(phone) or [phone]) if phone else []
            ids = {values.integer(each.get("id")) for each in (contact, *others)}
            return [found for id_ in sorted(ids) for found in conversations_of(self._api, id_)]

    def latest_conversations(self, page: int) -> list[Conversation]:
        """Return a page, counted from 1, of the account's conversations: the most recently active first."""
        with values.readable_answer(PROVIDER):
            answer = self._api.get("conversations", {"status": "all", "page": page})
            return listed_conversations(values.mapping(answer.get("data")))

    def inboxes(self) -> list[Inbox]:
        try:
            with values.readable_answer(PROVIDER):
                return [read_inbox(row) for row in payload_rows(self._api.get("inboxes"))]
        except Gone:
            raise AccountFault(f"{PROVIDER} has no such account") from None

    def _find_or_create(self, finder: ConversationFinder, name: str) -> int:
        try:
            with values.readable_answer(PROVIDER):
                return finder.find_or_create(name)
        except Gone:
            if all(inbox.id != finder.inbox_id for inbox in self.inboxes()):
                raise InboxMissing(f"{PROVIDER} has no inbox {finder.inbox_id} for this token") from None
            raise NotNow(f"The contact was merged or deleted in {PROVIDER} while we used it") from None
