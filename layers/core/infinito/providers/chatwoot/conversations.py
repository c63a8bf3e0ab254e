"""Finding, or else creating, the conversation that reaches a phone through an inbox."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from infinito.providers import values
from infinito.providers.chatwoot.api import Api, payload_rows
from infinito.providers.chatwoot.messages import phone_in_source_id
from infinito.providers.errors import Gone, Refused

MAX_NAME_LENGTH = 255


class Conversation(NamedTuple):
    id: int
    inbox_id: int
    last_activity_at: datetime


def conversations_of(api: Api, contact_id: int) -> list[Conversation]:
    """Return a contact's 20 most recently active conversations, in every inbox."""
    return listed_conversations(api.get(f"contacts/{contact_id}/conversations"))


def listed_conversations(document: dict[str, Any]) -> list[Conversation]:
    return [
        Conversation(
            values.integer(row.get("id")),
            values.integer(row.get("inbox_id")),
            values.moment(row.get("last_activity_at") or 0),
        )
        for row in payload_rows(document)
    ]


def contacts_with(api: Api, spellings: Sequence[str]) -> list[dict[str, Any]]:
    conditions: list[dict[str, Any]] = [
        {"attribute_key": "phone_number", "filter_operator": "equal_to", "values": [phone]}
        | {"query_operator": "OR"}
        for phone in spellings
    ]
    conditions[-1]["query_operator"] = None
    rows = payload_rows(api.post("contacts/filter?page=1", {"payload": conditions}))
    return [row for row in rows if row.get("phone_number") in spellings]


class _Link(NamedTuple):
    """What Chatwoot calls a contact inbox."""

    source_id: str
    bridge: bool


class _Contact(NamedTuple):
    id: int
    phone: str
    identifier: str
    blocked: bool
    links: tuple[_Link, ...]  # in the inbox at hand


@dataclass(frozen=True, slots=True)
class ConversationFinder:
    api: Api
    spellings: Sequence[str]
    inbox_id: int

    def find_or_create(self, name: str) -> int:
        contacts = self._contacts() or self._create_contact(name)
        if any(contact.blocked for contact in contacts):
            raise Refused("The contact is blocked in Chatwoot")

        # A conversation does not show which link it uses, so all of the contact's must be right.
        sure = [c for c in contacts if c.links and all(self._reaches(c, link) for link in c.links)]
        existing = [
            (c.last_activity_at, c.id)
            for contact in sure
            for c in conversations_of(self.api, contact.id)
            if c.inbox_id == self.inbox_id
        ]
        if existing:
            return max(existing)[1]

        for contact in sorted(contacts, key=lambda contact: not contact.links):
            if link := self._link(contact):
                body = {"inbox_id": self.inbox_id, "contact_id": contact.id, "source_id": link.source_id}
                return values.integer(self.api.post("conversations", body).get("id"))
        raise Refused("The contact in Chatwoot leads to another number")

    def _contacts(self) -> list[_Contact]:
        contacts = map(self._read_contact, contacts_with(self.api, self.spellings))
        return sorted(contacts, key=lambda contact: (self.spellings.index(contact.phone), contact.id))

    def _create_contact(self, name: str) -> list[_Contact]:
        phone = self.spellings[0]
        body = {"name": name.strip()[:MAX_NAME_LENGTH] or phone, "phone_number": phone}
        try:
            created = self.api.post("contacts", body)
        except Gone:
            raise
        except Refused:
            if rivals := self._contacts():  # someone created it since we looked
                return rivals
            raise
        return [self._read_contact(values.mapping(values.mapping(created.get("payload")).get("contact")))]

    def _link(self, contact: _Contact) -> _Link | None:
        for link in contact.links:
            if self._reaches(contact, link):
                return link
        if any(link.bridge for link in contact.links):  # another link would lead to the same place
            return None
        link = _read_link(
            self.api.post(f"contacts/{contact.id}/contact_inboxes", {"inbox_id": self.inbox_id})
        )
        return link if self._reaches(contact, link) else None

    def _reaches(self, contact: _Contact, link: _Link) -> bool:
        """Return whether a message to this contact would go to the number.

        A bridge sends to the identifier, an official inbox to the source id. Neither follows the phone.
        """
        if not link.bridge:
            return phone_in_source_id(link.source_id) in (None, *self.spellings)
        if not contact.identifier or contact.identifier.endswith("@lid"):  # WhatsApp's id that hides a number
            return True
        return phone_in_source_id(contact.identifier) in self.spellings

    def _read_contact(self, row: dict[str, Any]) -> _Contact:
        links = map(values.mapping, values.sequence(row.get("contact_inboxes")))
        ours = [link for link in links if values.mapping(link.get("inbox")).get("id") == self.inbox_id]
        return _Contact(
            id=values.integer(row.get("id")),
            phone=values.text(row.get("phone_number")),
            identifier=values.text(row.get("identifier")),
            blocked=bool(row.get("blocked")),
            links=tuple(map(_read_link, ours)),
        )


def _read_link(row: dict[str, Any]) -> _Link:
    if not (source_id := values.text(row.get("source_id"))):
        raise values.Unreadable("expected a source id")
    return _Link(source_id, bridge=values.mapping(row.get("inbox")).get("channel_type") == "Channel::Api")
