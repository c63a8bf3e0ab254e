"""Which items of the pool fit a lead best, judged by keywords alone."""

import heapq
from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from itertools import chain

from infinito.nurture.rules.content import Content
from infinito.nurture.rules.message_policy import MessagePolicy
from infinito.nurture.rules.words import first_mention, fold, mentions
from infinito.nurture.writing.brief import Brief

_ONE_TAG = 2
_BEFORE_IT_ENDS = 4  # as much as two tags of the lead's interest: the other items can wait


def classify(brief: Brief, policy: MessagePolicy) -> str | None:
    """Return the lead's type: by the job title, else the organisation, else the one last given."""
    for text in (brief.job_title, brief.organization):
        found = [
            (place, name)
            for name, lead_type in policy.lead_types.items()
            if (place := first_mention(text, (name, *lead_type.keywords))) is not None
        ]
        if found:
            return min(found)[1]
    return brief.lead_type if brief.lead_type in policy.lead_types else None


def shortlist(brief: Brief, contents: Iterable[Content], policy: MessagePolicy) -> list[Content]:
    """Return the best items, best first. Ties fall differently for each touch, so that all get used."""
    lead_type = classify(brief, policy)
    about_reader = f" {fold(brief.job_title)} {fold(brief.organization)} "
    seed = str(brief.touch_id)

    def rank(content: Content) -> tuple[int, bytes]:
        shared = sum(f" {fold(tag)} " in about_reader for tag in content.tags)
        draw = blake2b(f"{seed}/{content.id}".encode(), digest_size=8).digest()
        return fit(content, lead_type, policy) + min(shared, 2) + _BEFORE_IT_ENDS * content.has_last_day, draw

    return heapq.nlargest(policy.shortlist_size, contents, key=rank)


@lru_cache(maxsize=4096)
def fit(content: Content, lead_type: str | None, policy: MessagePolicy) -> int:
    """Above zero when the item is for this type of lead, below when it is tagged only for others."""
    tags = " ".join(content.tags)
    score = 0
    if lead_type in policy.lead_types:
        own = policy.lead_types[lead_type]
        score = _ONE_TAG * min(sum(mentions(tag, own.interests) for tag in content.tags), 2)
        score += mentions(content.title, (*own.keywords, *own.interests))
        if mentions(tags, (lead_type, *own.keywords)):
            return score + 6
    return score - 3 * names_a_lead_type(tags, policy)


def is_off_topic(content: Content, lead_type: str | None, policy: MessagePolicy) -> bool:
    """Return whether the item has little for this type of lead, and clearly suits another."""
    own = fit(content, lead_type, policy)
    if lead_type not in policy.lead_types or own > _ONE_TAG:
        return False
    return any(fit(content, other, policy) > max(own, 0) + _ONE_TAG for other in policy.lead_types)


def names_a_lead_type(text: str, policy: MessagePolicy) -> bool:
    return mentions(text, chain(policy.lead_types, *(type_.keywords for type_ in policy.lead_types.values())))
