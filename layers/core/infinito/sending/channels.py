"""The ways in which a person can be reached, and the one table of how they differ."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple


class Channel(StrEnum):
    """A value is also the name of the channel's field in any settings or report that has one for each."""

    EMAIL = "email"
    WHATSAPP = "whatsapp"


class Traits(NamedTuple):
    title: str
    address_field: str  # the field of a lead or contact that holds the address
    address_name: str
    messages_in_portuguese: str
    has_subject: bool
    has_numbers: bool  # it goes out through a pool of numbers, each with its own cap


# Keyed by `str`, so that a stored value finds its row too.
CHANNELS: Mapping[str, Traits] = {
    Channel.EMAIL: Traits(
        "E-mail", "email", "e-mail address", "e-mails", has_subject=True, has_numbers=False
    ),
    Channel.WHATSAPP: Traits(
        "WhatsApp", "phone", "phone number", "mensagens no WhatsApp", has_subject=False, has_numbers=True
    ),
}
