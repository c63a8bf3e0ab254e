"""Which drafts wait for a person's approval."""

from infinito.nurture.rules.policy import ReviewPolicy
from infinito.nurture.rules.touch import Touch

_DRAWS = 10_000


def needs_review(touch: Touch, review: ReviewPolicy) -> bool:
    # The id is random and fixed, so a draft that is written again gets the same answer.
    return touch.cluster in review.clusters or touch.id.int % _DRAWS < review.share * _DRAWS
