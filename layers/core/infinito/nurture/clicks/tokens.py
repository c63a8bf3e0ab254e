"""The 24 characters after `/c/`: the start of a touch's id, the key of a stored address, and a signature.

Neither part is a row's number, so a restored database cannot give an old link another meaning.
"""

import base64
import hashlib
import hmac
import re
from typing import NamedTuple
from uuid import UUID

TOUCH_BYTES, LINK_BYTES, SIGNATURE_BYTES = 5, 4, 9
_TOKEN = re.compile(r"[A-Za-z0-9_-]{24}")


class Token(NamedTuple):
    touch_prefix: str  # in hexadecimal, as is the key
    link_key: str


def link_key(url: str) -> str:
    return hashlib.sha256(url.encode()).digest()[:LINK_BYTES].hex()


def sign(signing_key: str, touch_id: UUID, url: str) -> str:
    payload = touch_id.bytes[:TOUCH_BYTES] + bytes.fromhex(link_key(url))
    return base64.urlsafe_b64encode(payload + _signature(signing_key, payload)).decode()


def verify(signing_key: str, text: str) -> Token | None:
    """Return what a token names, or None unless we signed it."""
    if not _TOKEN.fullmatch(text):
        return None
    raw = base64.urlsafe_b64decode(text)
    payload, signature = raw[:-SIGNATURE_BYTES], raw[-SIGNATURE_BYTES:]
    if not hmac.compare_digest(signature, _signature(signing_key, payload)):
        return None
    return Token(payload[:TOUCH_BYTES].hex(), payload[TOUCH_BYTES:].hex())


def _signature(signing_key: str, payload: bytes) -> bytes:
    return hmac.digest(signing_key.encode(), b"link:click:" + payload, "sha256")[:SIGNATURE_BYTES]
