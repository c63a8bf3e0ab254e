"""The signed tokens of links in messages."""

import hashlib
import re
from collections.abc import Mapping
from typing import Any

from itsdangerous import BadData, URLSafeSerializer

MAX_TOKEN_LENGTH = 600

_TOKEN = re.compile(rf"[A-Za-z0-9._-]{{1,{MAX_TOKEN_LENGTH}}}")
_ADDRESS = re.compile(r"\S@\S|^\+[0-9]{8}")


def sign(signing_key: str, purpose: str, payload: Mapping[str, str | int | None]) -> str:
    """Return a URL-safe token that never expires, since old mail's links get used. Anyone can read it."""
    if any(_ADDRESS.search(str(value)) for value in payload.values()):
        raise ValueError("A link can be read by anyone: give it an address's hash, not the address")
    token = _serializer(signing_key, purpose).dumps(dict(payload))
    if len(token) > MAX_TOKEN_LENGTH:
        raise ValueError(f"The payload does not fit in a token of {MAX_TOKEN_LENGTH} characters")
    return token


def verify(signing_key: str, purpose: str, token: str) -> dict[str, Any] | None:
    """Return the payload, or None unless we signed this token for this purpose."""
    if not _TOKEN.fullmatch(token):
        return None
    try:
        return dict(_serializer(signing_key, purpose).loads(token))
    except BadData:
        return None


def _serializer(signing_key: str, purpose: str) -> URLSafeSerializer:
    if not signing_key:
        raise ValueError("The signing key is empty")
    signing = {"key_derivation": "hmac", "digest_method": hashlib.sha256}
    return URLSafeSerializer(signing_key, salt=f"link:{purpose}", signer_kwargs=signing)
