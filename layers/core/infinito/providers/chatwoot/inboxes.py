"""An inbox is one WhatsApp number. Its answer also holds Meta's token, which is never kept."""

from typing import Any, NamedTuple

from infinito.providers import values


class InboxTemplate(NamedTuple):
    name: str
    language: str
    status: str  # "approved" when it can be sent
    body: str


class Inbox(NamedTuple):
    id: int
    name: str
    channel_type: str
    templates: tuple[InboxTemplate, ...]

    @property
    def official(self) -> bool:
        """Whether it is on Meta's own API, where only a template can open a conversation."""
        return self.channel_type == "Channel::Whatsapp"


def read_inbox(row: dict[str, Any]) -> Inbox:
    templates = values.sequence(row.get("message_templates") or None)  # {} until the first sync
    return Inbox(
        id=values.integer(row.get("id")),
        name=values.text(row.get("name")),
        channel_type=values.text(row.get("channel_type")),
        templates=tuple(_read_template(values.mapping(template)) for template in templates),
    )


def _read_template(row: dict[str, Any]) -> InboxTemplate:
    parts = map(values.mapping, values.sequence(row.get("components")))
    return InboxTemplate(
        name=values.text(row.get("name")),
        language=values.text(row.get("language")),
        status=values.text(row.get("status")).lower(),
        body=next((values.text(part.get("text")) for part in parts if part.get("type") == "BODY"), ""),
    )
