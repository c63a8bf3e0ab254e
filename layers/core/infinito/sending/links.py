"""Links in messages: signed tokens, and UTM tags."""

import hashlib
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qs, urlencode, urlsplit

from itsdangerous import BadData, URLSafeSerializer

MAX_TOKEN_LENGTH = 600

_TOKEN = re.compile(rf"[A-Za-z0-9._-]{{1,{MAX_TOKEN_LENGTH}}}")
_ADDRESS = re.compile(r"\S@\S|^\+[0-9]{8}")


def sign(signing_key: str, purpose: str, payload: Mapping[str, str | int | None]) -> str:
    """A URL-safe token that never expires, since people unsubscribe from old mail. Anyone can read it."""
    if any(_ADDRESS.search(str(value)) for value in payload.values()):
        raise ValueError("A link can be read by anyone: give it an address's hash, not the address")
    token = _serializer(signing_key, purpose).dumps(dict(payload))
    if len(token) > MAX_TOKEN_LENGTH:
        raise ValueError(f"The payload does not fit in a token of {MAX_TOKEN_LENGTH} characters")
    return token


def verify(signing_key: str, purpose: str, token: str) -> dict[str, Any] | None:
    """The payload, or None unless we signed this token for this purpose."""
    if not _TOKEN.fullmatch(token):
        return None
    try:
        return dict(_serializer(signing_key, purpose).loads(token))
    except BadData:
        return None


def with_utm(url: str, *, source: str, medium: str, campaign: str, content: str | None = None) -> str:
    """Adds the tags that the URL lacks, and leaves the rest of it as it is."""
    parts = urlsplit(url)
    present = parse_qs(parts.query, keep_blank_values=True)
    tags = {"utm_source": source, "utm_medium": medium, "utm_campaign": campaign, "utm_content": content}
    added = urlencode({name: value for name, value in tags.items() if value and name not in present})
    return parts._replace(query="&".join(filter(None, (parts.query, added)))).geturl()


def _serializer(signing_key: str, purpose: str) -> URLSafeSerializer:
    if not signing_key:
        raise ValueError("The signing key is empty")
    signing = {"key_derivation": "hmac", "digest_method": hashlib.sha256}
    return URLSafeSerializer(signing_key, salt=f"link:{purpose}", signer_kwargs=signing)
