"""What a draft was written from, and what follows when that changes."""

from dataclasses import dataclass
from hashlib import blake2b

from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.words import fold
from infinito.sending.channels import Channel


@dataclass(frozen=True, kw_only=True, slots=True)
class DraftSources:
    lead_digest: str | None = None  # None for a draft of an earlier release, which recorded nothing
    content_version: str | None = None
    replaces_edit: bool = False
    approved: bool = False

    def have_changed(self, lead: Lead, channel: Channel, content_version: str | None) -> bool:
        now = (lead_digest(lead, channel), content_version)
        return self.lead_digest is not None and (self.lead_digest, self.content_version) != now


def lead_digest(lead: Lead, channel: Channel) -> str:
    """Return a digest of whom a message greets, the company that it may name, and where it goes."""
    return _digest(lead.name, lead.organization, lead.address_hash(channel))


def text_digest(text: str) -> str:
    """Return what is kept of a message once its text is pruned, so that it is never written again."""
    return _digest(fold(text))


def _digest(*parts: str | None) -> str:
    return blake2b("\0".join(part or "" for part in parts).encode(), digest_size=8).hexdigest()
