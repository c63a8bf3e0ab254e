"""Who may spend how much of the day's Pipedrive tokens."""

from enum import IntEnum
from typing import NamedTuple

from infinito.nurture.rules.crm_policy import PipedrivePolicy

TOKENS_TO_READ = 2  # the person and the activity
TOKENS_TO_COMPLETE = 5
TOKENS_TO_BOOK = 5
TOKENS_PER_GUARD = 10
TOKENS_PER_POLL = 20
REPLY_SHARE = 0.04


class Urgency(IntEnum):
    """Kinds of work, most urgent first. Each leaves the tokens that those before it still need."""

    OPT_OUT = 0
    REPLY = 1  # telling owners of replies
    SEND = 2  # the read without which a touch does not go
    TODAY = 3  # the activities of today's touches
    FOLLOW = 4  # webhooks and polls
    SPARE = 5  # future activities, clusters, organizations, ignition and sweeps


class Spending(NamedTuple):
    """One day's tokens. The two parts are included in `tokens`."""

    tokens: int = 0
    opt_out_tokens: int = 0
    reply_tokens: int = 0


class WorkLeft(NamedTuple):
    """What today's sends still need tokens for."""

    touches: int = 0
    completions: int = 0  # of touches that have closed


def polls_per_business_day(pipedrive: PipedrivePolicy) -> int:
    return 10 * 60 // pipedrive.poll_minutes + 14


def may_spend(
    urgency: Urgency, tokens: int, spent: Spending, work: WorkLeft, pipedrive: PipedrivePolicy
) -> bool:
    """Return whether work of this urgency may spend `tokens` more today."""
    reply_reserve = max(0, int(pipedrive.daily_tokens * REPLY_SHARE) - spent.reply_tokens)
    if urgency is Urgency.OPT_OUT or (urgency is Urgency.REPLY and tokens <= reply_reserve):
        return True
    left = pipedrive.daily_tokens - reply_reserve - spent.tokens
    # Anyone can cause opt-outs, and nothing holds them back, so the sends do not pay for them.
    left_for_sends = left + spent.opt_out_tokens
    reads = work.touches * 2 * TOKENS_TO_READ  # a draft that has to wait is read for again
    completions = (work.touches + work.completions) * TOKENS_TO_COMPLETE
    polling = min(polls_per_business_day(pipedrive) * TOKENS_PER_POLL, pipedrive.daily_tokens // 4)
    room = {
        Urgency.SEND: left_for_sends,
        Urgency.TODAY: left_for_sends - reads,
        Urgency.REPLY: left + reply_reserve - reads - completions,
        Urgency.FOLLOW: left - reads - completions,
        Urgency.SPARE: left - reads - completions - polling,
    }
    return tokens <= room[urgency]
