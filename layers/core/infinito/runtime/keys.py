"""API keys: shown once, stored as a hash."""

import hashlib
import secrets


def new_key(prefix: str) -> str:
    return f"{prefix}_{secrets.token_urlsafe(32)}"


def hash_key(key: str) -> str:
    """Hash a key for storage. It has 256 random bits, so a slow, salted hash would add nothing."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
