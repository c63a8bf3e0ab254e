"""The records of a Chatwoot account, and the JSON that its API and webhooks show for them."""

import re
import zlib
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any, Literal
from uuid import uuid4

from infinito.runtime.clock import Clock
from infinito_tools.sandbox.stand_ins.base import Record, utc_milliseconds

ACCOUNT_ID = 1
AGENT = {"id": 5, "name": "Integração", "type": "user"}
INCOMING, OUTGOING = 0, 1
REPLY_WINDOW = timedelta(hours=24)


@dataclass
class Inbox:
    id: int
    name: str
    kind: Literal["bridge", "official"]
    phone_number: str
    connected: bool = True  # a bridge whose phone is off answers with private notes
    lock_to_single_conversation: bool = False
    templates: list[Record] = field(default_factory=list)


@dataclass
class Contact:
    id: int
    name: str
    phone_number: str | None
    email: str | None = None
    identifier: str | None = None
    blocked: bool = False
    source_ids: list[tuple[int, str]] = field(default_factory=list)  # (inbox id, source id)
    conversation_ids: list[int] = field(default_factory=list)


@dataclass
class Post:
    """What Chatwoot calls a message: public or private, in either direction."""

    id: int
    conversation_id: int
    content: str | None
    message_type: int
    created_at: int
    private: bool = False
    status: str = "sent"
    source_id: str | None = None
    content_attributes: dict[str, Any] = field(default_factory=dict)


@dataclass
class Conversation:
    id: int
    inbox_id: int
    contact_id: int
    source_id: str
    status: str
    last_activity_at: int
    post_ids: list[int] = field(default_factory=list)


@dataclass
class Records:
    inboxes: dict[int, Inbox] = field(default_factory=dict)
    contacts: dict[int, Contact] = field(default_factory=dict)
    conversations: dict[int, Conversation] = field(default_factory=dict)
    posts: dict[int, Post] = field(default_factory=dict)
    subscriptions: list[Record] = field(default_factory=list)
    not_on_whatsapp: set[str] = field(default_factory=set)


def spellings(phone: str) -> list[str]:
    """A number as given, then with or without Brazil's ninth digit."""
    number = "+" + re.sub(r"\D", "", phone.partition("@")[0])
    if found := re.fullmatch(r"(\+55\d\d)(9?)([6-9]\d{7})", number):
        return [number, found[1] + ("" if found[2] else "9") + found[3]]
    return [number]


class Account:
    def __init__(self, clock: Clock, records: Records) -> None:
        self.clock = clock
        self.records = records
        self.by_phone = {c.phone_number: c for c in records.contacts.values() if c.phone_number}
        self.edited: dict[str, Contact] = {}  # by the phone that each had before
        self.by_source = {
            pair: contact for contact in records.contacts.values() for pair in contact.source_ids
        }

    @property
    def now(self) -> int:
        return int(self.clock.now().timestamp())

    def add_contact(self, name: str, phone_number: str | None, **details: Any) -> Contact:
        contact = Contact(next(reversed(self.records.contacts), 40) + 1, name, phone_number, **details)
        self.records.contacts[contact.id] = contact
        if phone_number:
            self.by_phone[phone_number] = contact
        return contact

    def default_source_id(self, contact: Contact, inbox: Inbox) -> str:
        if inbox.kind == "bridge":
            return str(uuid4())
        return (contact.phone_number or contact.identifier or "").lstrip("+")

    def link(self, contact: Contact, inbox: Inbox, source_id: str) -> None:
        if (inbox.id, source_id) not in self.by_source:
            contact.source_ids.append((inbox.id, source_id))
            self.by_source[inbox.id, source_id] = contact

    def conversations_of(self, contact: Contact) -> list[Conversation]:
        """The most recently active first."""
        conversations = (self.records.conversations[id_] for id_ in contact.conversation_ids)
        return sorted(conversations, key=lambda c: (c.last_activity_at, c.post_ids[-1:], c.id), reverse=True)

    def add_conversation(self, contact: Contact, inbox: Inbox, source_id: str, status: str) -> Conversation:
        self.link(contact, inbox, source_id)
        id_ = len(self.records.conversations) + 1
        status = "resolved" if contact.blocked else status
        self.records.conversations[id_] = Conversation(id_, inbox.id, contact.id, source_id, status, self.now)
        contact.conversation_ids.append(id_)
        return self.records.conversations[id_]

    def conversation_with(self, contact: Contact, inbox: Inbox, *, unresolved: bool = False) -> Conversation:
        """Return the contact's latest conversation in this inbox, or a new one."""
        in_inbox = [each for each in self.conversations_of(contact) if each.inbox_id == inbox.id]
        for conversation in in_inbox:
            if conversation.status != "resolved" or not unresolved or inbox.lock_to_single_conversation:
                return conversation
        source_id = in_inbox[0].source_id if in_inbox else self.default_source_id(contact, inbox)
        return self.add_conversation(contact, inbox, source_id, "open")

    def contact_at(self, phone: str) -> Contact:
        """Return whom a number writes as. Its contact keeps its conversations when the phone is edited."""
        return self.by_phone.get(phone) or self.edited.get(phone) or self.add_contact(phone, phone)

    def hidden_contact(self, phone: str, inbox: Inbox) -> Contact:
        """Return the second contact under which a number is filed when WhatsApp gives only an id for it."""
        lid = str(10**14 + zlib.crc32(phone.encode()))
        identifier = f"{lid}@lid" if inbox.kind == "bridge" else f"BR.{lid}"
        for contact in self.records.contacts.values():
            if contact.identifier == identifier:
                return contact
        return self.add_contact(lid, f"+{lid}" if inbox.kind == "bridge" else None, identifier=identifier)

    def add_post(
        self, conversation: Conversation, content: str | None, message_type: int, **details: Any
    ) -> Post:
        post = Post(
            len(self.records.posts) + 901, conversation.id, content, message_type, self.now, **details
        )
        self.records.posts[post.id] = post
        conversation.post_ids.append(post.id)
        conversation.last_activity_at = self.now
        return post

    def posts_of(self, conversation: Conversation) -> list[Post]:
        return [self.records.posts[id_] for id_ in conversation.post_ids]

    def can_reply(self, conversation: Conversation) -> bool:
        opened_since = self.now - REPLY_WINDOW.total_seconds()
        return self.records.inboxes[conversation.inbox_id].kind == "bridge" or any(
            post.message_type == INCOMING and post.created_at > opened_since
            for post in self.posts_of(conversation)
        )

    def show_inbox(self, inbox: Inbox, *, in_full: bool = False) -> Record:
        official = inbox.kind == "official"
        shown: Record = {
            "id": inbox.id,
            "name": inbox.name,
            "channel_type": "Channel::Whatsapp" if official else "Channel::Api",
            "provider": "whatsapp_cloud" if official else None,
        }
        if in_full:
            shown["lock_to_single_conversation"] = inbox.lock_to_single_conversation
            shown["phone_number"] = inbox.phone_number if official else None
        if in_full and official:
            shown |= {
                "message_templates": inbox.templates,
                "provider_config": {"api_key": "meta-sandbox-token"},
            }
        return shown

    def show_link(self, inbox_id: int, source_id: str) -> Record:
        return {"source_id": source_id, "inbox": self.show_inbox(self.records.inboxes[inbox_id])}

    def show_contact(self, contact: Contact, *, with_inboxes: bool = True) -> Record:
        keys = ("id", "name", "phone_number", "email", "identifier", "blocked")
        shown = {key: getattr(contact, key) for key in keys}
        if with_inboxes:
            shown["contact_inboxes"] = [self.show_link(*pair) for pair in contact.source_ids]
        return shown

    def show_post(self, post: Post) -> Record:
        conversation = self.records.conversations[post.conversation_id]
        contact = self.records.contacts[conversation.contact_id]
        lead = {
            "id": contact.id,
            "name": contact.name,
            "phone_number": contact.phone_number,
            "identifier": contact.identifier,
            "type": "contact",
        }
        sender = lead if post.message_type == INCOMING else AGENT
        return {**vars(post), "inbox_id": conversation.inbox_id, "content_type": "text", "sender": sender}

    def show_conversation(self, conversation: Conversation) -> Record:
        contact = self.records.contacts[conversation.contact_id]
        public = [post for post in self.posts_of(conversation) if not post.private]
        return {
            "id": conversation.id,
            "account_id": ACCOUNT_ID,
            "inbox_id": conversation.inbox_id,
            "status": conversation.status,
            "channel": self.show_inbox(self.records.inboxes[conversation.inbox_id])["channel_type"],
            "can_reply": self.can_reply(conversation),
            "last_activity_at": conversation.last_activity_at,
            "meta": {"sender": self.show_contact(contact, with_inboxes=False)},
            "messages": [self.show_post(post) for post in public[-1:]],
        }

    def show_event(self, event: str, post: Post) -> Record:
        """It has no top-level status, and its type and time are strings."""
        conversation = self.records.conversations[post.conversation_id]
        shown = self.show_post(post)
        return {
            "event": event,
            **{key: shown[key] for key in shown if key not in ("status", "inbox_id", "conversation_id")},
            "message_type": "incoming" if post.message_type == INCOMING else "outgoing",
            "created_at": utc_milliseconds(datetime.fromtimestamp(post.created_at, UTC)),
            "account": {"id": ACCOUNT_ID, "name": "Exemplo"},
            "inbox": {"id": conversation.inbox_id, "name": self.records.inboxes[conversation.inbox_id].name},
            "conversation": {
                **self.show_conversation(conversation),
                "contact_inbox": {"source_id": conversation.source_id},
            },
        }
