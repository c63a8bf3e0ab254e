"""All that a writer may know about a lead. It goes to the model, so it holds no way to reach them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from infinito.nurture.rules.contact_details import without_contact_details
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.touch import Touch
from infinito.nurture.rules.words import one_line, shorten
from infinito.nurture.writing.names import first_name, profession
from infinito.sending.channels import Channel

DORMANT_CLUSTERS = (5, 6)
_FIELD_LENGTH = 100
# In a name, unlike in prose, any eight digits are a phone or a document, however they are punctuated.
_DIGITS = re.compile(r"\+?\(?\d(?:[\W_]{0,3}\d){7,}")


@dataclass(frozen=True, kw_only=True, slots=True)
class Brief:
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


def brief_for(lead: Lead, touch: Touch, recent_texts: Sequence[str]) -> Brief:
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
        recent_texts=tuple(without_contact_details(one_line(text)) for text in recent_texts),
    )


def _field(text: str) -> str:
    text = without_contact_details(_DIGITS.sub(" ", one_line(text[: _FIELD_LENGTH * 10])))
    return shorten(text, _FIELD_LENGTH)
