"""All that a writer may know about a lead. It goes to the model, so it holds no way to reach them."""

import re
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from infinito.nurture.rules.contact_details import without_contact_details
from infinito.nurture.rules.draft_sources import Correspondence, text_digest
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.touch import Touch
from infinito.nurture.rules.words import fold, one_line, shorten
from infinito.nurture.writing.names import first_name, profession
from infinito.sending.channels import Channel

DORMANT_CLUSTERS = (5, 6)
_FIELD_LENGTH = 100
_REPLY_LENGTH = 300
# In a name, unlike in prose, any eight digits are a phone or a document, however they are punctuated.
_DIGITS = re.compile(r"\+?\(?\d(?:[\W_]{0,3}\d){7,}")


@dataclass(frozen=True, kw_only=True, slots=True)
class Brief:
    """One touch, as its writer sees it."""

    touch_id: UUID  # seeds every draw, so that writing a touch again gives the same template text
    channel: Channel
    first_name: str | None
    job_title: str
    organization: str
    lead_type: str | None  # as last classified
    is_customer: bool
    has_open_deal: bool
    is_dormant: bool
    recent_texts: tuple[str, ...]  # newest first
    recent_subjects: tuple[str, ...] = ()  # likewise
    earlier_digests: frozenset[str] = frozenset()  # of every text that the lead has had, pruned ones included
    last_reply: str = ""
    last_won_on: date | None = None
    follows_a_reactivation: bool = False  # one went on the other channel days ago, and got no answer

    def has_had(self, text: str) -> bool:
        return text_digest(text) in self.earlier_digests or fold(text) in map(fold, self.recent_texts)


def brief_for(lead: Lead, touch: Touch, past: Correspondence) -> Brief:
    name = _field(lead.name or lead.first_name)
    organization = _field(lead.organization)
    return Brief(
        touch_id=touch.id,
        channel=touch.channel,
        first_name=first_name(name, organization),
        job_title=_field(lead.job_title) or profession(name),
        organization=organization,
        lead_type=lead.lead_type,
        is_customer=lead.won_deals > 0,
        has_open_deal=lead.open_deals > 0,
        is_dormant=lead.cluster in DORMANT_CLUSTERS,
        recent_texts=tuple(without_contact_details(one_line(text)) for text in past.recent_texts),
        recent_subjects=tuple(map(without_contact_details, past.recent_subjects)),
        earlier_digests=frozenset(past.text_digests),
        last_reply=_field(past.last_reply, _REPLY_LENGTH),
        last_won_on=past.last_won_on,
        follows_a_reactivation=past.follows_a_reactivation,
    )


def _field(text: str, length: int = _FIELD_LENGTH) -> str:
    text = without_contact_details(_DIGITS.sub(" ", one_line(text[: length * 10])))
    return shorten(text, length)
