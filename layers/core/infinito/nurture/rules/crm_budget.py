"""Who may spend how much of the day's Pipedrive tokens."""

from enum import IntEnum

from infinito.nurture.rules.crm_policy import PipedrivePolicy

# Reading the person and the activity (1 each), and completing the activity (5).
TOKENS_TO_SEND = 7
# The guard's list (10), and creating the next activity (5).
TOKENS_TO_BOOK = 15
TOKENS_PER_POLL = 20


class Urgency(IntEnum):
    OPT_OUT = 0
    TODAY = 1  # today's touches, and following the CRM
    SPARE = 2  # future activities, clusters, ignition and sweeps


def polls_per_business_day(pipedrive: PipedrivePolicy) -> int:
    return 10 * 60 // pipedrive.poll_minutes + 14


def token_ceiling(urgency: Urgency, touches_left_today: int, pipedrive: PipedrivePolicy) -> int | None:
    """The day's total at which work of this urgency stops. An opt-out has none."""
    if urgency is Urgency.OPT_OUT:
        return None
    if urgency is Urgency.TODAY:
        return pipedrive.daily_tokens
    polling = min(polls_per_business_day(pipedrive) * TOKENS_PER_POLL, pipedrive.daily_tokens // 4)
    return pipedrive.daily_tokens - polling - touches_left_today * TOKENS_TO_SEND
