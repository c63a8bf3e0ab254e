"""The signed cookie that holds a sign-in. Nothing of it is stored on our side."""

import hashlib
import secrets
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta

from itsdangerous import BadData, URLSafeSerializer

LIFETIME = timedelta(hours=12)


@dataclass(kw_only=True)
class Session:
    expires: float
    csrf: str = field(default_factory=secrets.token_urlsafe)
    key_hash: str | None = None  # looked up on every request, so revoking a key signs it out at once
    wallet_key: str | None = None
    notice: str | None = None  # shown once, on the page that follows a change

    @classmethod
    def begin(cls, now: datetime, key_hash: str | None = None) -> "Session":
        return cls(expires=(now + LIFETIME).timestamp(), key_hash=key_hash)

    @classmethod
    def read(cls, cookie: str, signing_key: str, now: datetime) -> "Session | None":
        try:
            session = cls(**_serializer(signing_key).loads(cookie))
        except (BadData, TypeError):
            return None
        return session if now.timestamp() < session.expires else None

    def signed(self, signing_key: str) -> str:
        return _serializer(signing_key).dumps(asdict(self))

    def issued(self, csrf: str) -> bool:
        return secrets.compare_digest(csrf.encode(), self.csrf.encode())


@dataclass(frozen=True)
class Cookies:
    """Reads and writes cookies: `Secure` and bound to the host, except over plain HTTP."""

    over_https: bool

    def read(self, sent: list[str], name: str) -> str:
        pairs = (cookie.partition("=") for cookie in sent)
        return next((value for key, _, value in pairs if key == self._named(name)), "")

    def header(self, name: str, value: str, lifetime: timedelta) -> str:
        attributes = f"Max-Age={lifetime.total_seconds():.0f}; Path=/; HttpOnly; SameSite=Lax"
        return f"{self._named(name)}={value}; {attributes}" + "; Secure" * self.over_https

    def _named(self, name: str) -> str:
        return "__Host-" * self.over_https + f"infinito-{name}"


def _serializer(signing_key: str) -> URLSafeSerializer:
    signing = {"key_derivation": "hmac", "digest_method": hashlib.sha256}
    return URLSafeSerializer(signing_key, salt="console:session", signer_kwargs=signing)
