"""The addresses that short links lead to. They are kept in S3, and are only ever added."""

from uuid import UUID

from botocore.exceptions import BotoCoreError, ClientError

from infinito.nurture.clicks import tokens
from infinito.runtime import buckets
from infinito.runtime.logs import log
from infinito.runtime.settings import Settings, required


class Links:
    """Remembers what it has read, so that a warm Lambda asks S3 once for each address."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._known: dict[str, str] = {}

    def destination(self, key: str) -> str | None:
        if key not in self._known and (stored := buckets.read(self._settings.buckets["links"], key)):
            self._known[key] = stored.decode()
        return self._known.get(key)

    def is_stored(self, url: str) -> bool:
        """Tell, without asking S3, whether this address is known to be stored under its key."""
        return self._known.get(tokens.link_key(url)) == url

    def store(self, url: str) -> None:
        """Try to store an address. If S3 fails or its key is another's, its messages carry it as it is."""
        key, bucket = tokens.link_key(url), self._settings.buckets["links"]
        try:
            if self.destination(key) is None and buckets.add(bucket, key, url.encode()):
                self._known[key] = url
        except (BotoCoreError, ClientError) as error:
            log.warning("link not stored", extra={"key": key, "error": type(error).__name__})

    def shortened(self, signing_key: str, touch_id: UUID, url: str) -> str:
        """Return the touch's short link if the address is stored, and otherwise the address."""
        if not self.is_stored(url):
            return url
        public_url = required(self._settings.public_url, "public_url").rstrip("/")
        return f"{public_url}/c/{tokens.sign(signing_key, touch_id, url)}"
