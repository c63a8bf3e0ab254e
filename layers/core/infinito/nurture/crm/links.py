"""The addresses at which a salesperson opens Pipedrive's records."""

from dataclasses import dataclass
from typing import Literal, Self
from urllib.parse import urlsplit

from infinito.nurture.context import Context


@dataclass(frozen=True)
class RecordLinks:
    site: str | None

    @classmethod
    def of(cls, context: Context) -> Self:
        """Return the account's links. It may fetch the providers secret, so call it outside a transaction."""
        url = urlsplit(context.secrets.providers().pipedrive_url)
        return cls(f"{url.scheme}://{url.netloc}" if url.netloc else None)

    def to(self, record: Literal["person", "deal"], record_id: int) -> str | None:
        return self.site and f"{self.site}/{record}/{record_id}"
