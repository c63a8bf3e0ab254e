"""One spelling for each address, so that an opt-out covers every way of writing it."""

import hmac
from collections.abc import Iterable

from infinito.sending.channels import Channel
from infinito.sending.email_addresses import every_email, normalize_email
from infinito.sending.phones import best_phone, every_phone, normalize_phone, phone_spellings

__all__ = [
    "address_hash",
    "every_address",
    "first_valid",
    "hash_of_normalized",
    "mask",
    "normalize",
    "normalize_email",
    "normalize_phone",
    "phone_spellings",
]


def normalize(channel: Channel, text: str | None) -> str | None:
    return normalize_email(text) if channel == Channel.EMAIL else normalize_phone(text)


def every_address(channel: Channel, text: str) -> list[str | None]:
    """All that `text` lists, with None for each that is unusable. Never empty."""
    return every_email(text) if channel == Channel.EMAIL else every_phone(text)


def first_valid(channel: Channel, values: Iterable[str | None]) -> str | None:
    """The address to use among a person's. Any mobile goes before a landline."""
    if channel == Channel.WHATSAPP:
        return best_phone(values)
    return next(filter(None, map(normalize_email, values)), None)


def address_hash(signing_key: str, channel: Channel, address: str) -> str:
    """Stands for an address after it is erased. Stored suppressions depend on this never changing."""
    return hash_of_normalized(signing_key, channel, normalize(channel, address) or address.strip().lower())


def hash_of_normalized(signing_key: str, channel: Channel, address: str) -> str:
    """`address_hash` of what `normalize` or `first_valid` has just returned."""
    if not signing_key:
        raise ValueError("The signing key is empty")
    return hmac.digest(signing_key.encode(), f"address:{channel}:{address}".encode(), "sha256").hex()


def mask(address: str) -> str:
    """Enough for its owner to recognise an address, and too little for anyone else to use it."""
    mailbox, at, domain = address.rpartition("@")
    if at:
        return f"{mailbox[: min(2, len(mailbox) // 2)]}•••@{domain}"
    return f"•••••{address[-4:]}" if len(address) >= 8 else "•••••"
