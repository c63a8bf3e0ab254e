"""One spelling for each address, so that an opt-out covers every way of writing it."""

import hmac
from collections.abc import Callable, Iterable
from typing import NamedTuple

from infinito.sending.channels import CHANNELS, Channel
from infinito.sending.email_addresses import every_email, normalize_email
from infinito.sending.phones import best_phone, every_phone, normalize_phone


class _Reader(NamedTuple):
    one: Callable[[str | None], str | None]
    every: Callable[[str], list[str | None]]
    best: Callable[[Iterable[str | None]], str | None]


# By a channel's address field. They are kept out of `CHANNELS`, because their libraries are slow to import.
_READERS = {
    "email": _Reader(
        normalize_email, every_email, lambda values: next(filter(None, map(normalize_email, values)), None)
    ),
    "phone": _Reader(normalize_phone, every_phone, best_phone),
}


def normalize(channel: Channel, text: str | None) -> str | None:
    return _READERS[CHANNELS[channel].address_field].one(text)


def every_address(channel: Channel, text: str) -> list[str | None]:
    """Return all that `text` lists, with None for each that is unusable. Never empty."""
    return _READERS[CHANNELS[channel].address_field].every(text)


def first_valid(channel: Channel, values: Iterable[str | None]) -> str | None:
    """Return the address to use among a person's. Any mobile goes before a landline."""
    return _READERS[CHANNELS[channel].address_field].best(values)


def address_hash(signing_key: str, channel: Channel, address: str) -> str:
    """Stands for an address after it is erased. Stored suppressions depend on this never changing."""
    return hash_of_normalized(signing_key, channel, normalize(channel, address) or address.strip().lower())


def hash_of_normalized(signing_key: str, channel: Channel, address: str) -> str:
    """Return the `address_hash` of what `normalize` or `first_valid` has just returned."""
    if not signing_key:
        raise ValueError("The signing key is empty")
    return hmac.digest(signing_key.encode(), f"address:{channel}:{address}".encode(), "sha256").hex()
