"""The signed addresses that bring an e-mail's reply, or its `mailto:` unsubscription, back to us."""

import base64
import hmac
import re
from typing import Literal, NamedTuple
from uuid import UUID

Purpose = Literal["reply", "unsubscribe"]

OUR_MARK = "X-Infinito-Notice"  # a header on what we mail to owners, so that it is known if it comes back
SIGNATURE_BYTES = 9  # with a UUID they fill 40 characters, and a local part may have 64
_PREFIXES: dict[Purpose, str] = {"reply": "resposta", "unsubscribe": "sair"}
_LOCAL_PART = re.compile(r"([a-z]+)-([a-z2-7]{40})")


class Token(NamedTuple):
    purpose: Purpose
    message_id: UUID


def signed_address(signing_key: str, token: Token, domain: str) -> str:
    """Return a token's address, in lower-case base32: mail servers may change a local part's case."""
    signed = token.message_id.bytes + _signature(signing_key, token)
    return f"{_PREFIXES[token.purpose]}-{base64.b32encode(signed).decode().lower()}@{domain}"


def token_in(signing_key: str, address: str) -> Token | None:
    """Return what the address stands for, or None unless we signed it."""
    found = _LOCAL_PART.fullmatch(address.rpartition("@")[0].lower())
    purpose = next((purpose for purpose, prefix in _PREFIXES.items() if found and found[1] == prefix), None)
    if found is None or purpose is None:
        return None
    signed = base64.b32decode(found[2].upper())
    token = Token(purpose, UUID(bytes=signed[:16]))
    return token if hmac.compare_digest(signed[16:], _signature(signing_key, token)) else None


def _signature(signing_key: str, token: Token) -> bytes:
    message = f"address:{token.purpose}:".encode() + token.message_id.bytes
    return hmac.digest(signing_key.encode(), message, "sha256")[:SIGNATURE_BYTES]
