"""Which drafts wait for a person's approval."""

from infinito.nurture.rules.draft_sources import DraftSources
from infinito.nurture.rules.lead import Lead
from infinito.nurture.rules.policy import ReviewPolicy
from infinito.nurture.rules.reasons import Reason
from infinito.nurture.rules.touch import Touch
from infinito.sending.names import warns_against_contact

_DRAWS = 10_000


def reason_for_review(lead: Lead, touch: Touch, sources: DraftSources, review: ReviewPolicy) -> Reason | None:
    """Return why the draft may not go unless a person approves it. It is asked again before sending."""
    if sources.approved:
        return None
    caution = caution_for(lead, replaces_edit=sources.replaces_edit)
    return caution or (Reason.HELD_FOR_REVIEW if needs_review(touch, review) else None)


def caution_for(lead: Lead, *, replaces_edit: bool) -> Reason | None:
    """Return why a draft needs a person whatever the review setting says."""
    if warns_against_contact(lead.name):
        return Reason.NAME_WARNS
    return Reason.EDIT_REPLACED if replaces_edit else None


def needs_review(touch: Touch, review: ReviewPolicy) -> bool:
    # The id is random and fixed, so a draft that is written again gets the same answer.
    return touch.cluster in review.clusters or touch.id.int % _DRAWS < review.share * _DRAWS
