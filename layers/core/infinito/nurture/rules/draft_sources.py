"""What a draft was written from, and what follows when that changes."""

from collections.abc import Collection, Sequence
from datetime import date
from hashlib import blake2b
from typing import NamedTuple

from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.touch import Kind, Touch
from infinito.nurture.rules.words import fold


class Correspondence(NamedTuple):
    """What has passed between us and a lead before this touch."""

    recent_texts: Sequence[str] = ()  # newest first
    recent_subjects: Sequence[str] = ()
    text_digests: Collection[str] = ()
    last_reply: str = ""
    last_won_on: date | None = None
    follows_a_reactivation: bool = False
    replaces_edit: bool = False  # an earlier draft of this touch was edited, and none has been approved since


class DraftSources(NamedTuple):
    lead_digest: str | None = None  # None for a draft of an earlier release, which recorded nothing
    content_version: str | None = None
    replaces_edit: bool = False
    approved: bool = False

    def have_changed(self, lead: Lead, touch: Touch, content_version: str | None) -> bool:
        now = (lead_digest(lead, touch), content_version)
        return self.lead_digest is not None and (self.lead_digest, self.content_version) != now


def lead_digest(lead: Lead, touch: Touch) -> str:
    """Return a digest of whom a message greets, the company that it may name, and where it goes.

    A reactivation may also say how long it has been, which a purchase or a new cluster makes untrue.
    """
    history = f"{lead.won_deals} {lead.cluster}" if touch.kind is Kind.REACTIVATION else None
    return _digest(lead.name, lead.organization, lead.address_hash(touch.channel), history)


def text_digest(text: str) -> str:
    """Return what is kept of a message once its text is pruned, so that it is never written again."""
    return _digest(fold(text))


def _digest(*parts: str | None) -> str:
    return blake2b("\0".join(part or "" for part in parts).encode(), digest_size=8).hexdigest()
