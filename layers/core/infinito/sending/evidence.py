"""What providers report about a message, and which report prevails. None ever causes a second message.

Reports come late, twice and in any order. So each verdict has a rank, and only a higher one changes a send.
"""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Literal, NamedTuple


class Verdict(StrEnum):
    SAVED = auto()  # the provider has it, which is all that most bridges ever show
    INCONCLUSIVE = auto()  # marked as failed, yet often delivered
    VAGUE_BOUNCE = auto()  # names no cause, which is also how an out-of-office answer looks
    SENT = auto()  # WhatsApp gave it an id
    RETRY_LATER = auto()
    REFUSED = auto()
    BRIDGE_FAILURE = auto()
    PAUSE_SENDER = auto()
    UNDELIVERABLE = auto()  # the number is not on WhatsApp, at least for now
    OPTED_OUT = auto()
    DELIVERED = auto()
    READ = auto()
    SOFT_BOUNCE = auto()  # names a cause that may pass, such as a full mailbox
    HARD_BOUNCE = auto()
    WITHHELD = auto()  # by SES, because of an earlier complaint
    COMPLAINED = auto()


DOUBTS = (Verdict.INCONCLUSIVE, Verdict.VAGUE_BOUNCE)
_REFUSALS = (Verdict.REFUSED, Verdict.BRIDGE_FAILURE, Verdict.PAUSE_SENDER)
SENDER_FAILURES = (*_REFUSALS, Verdict.INCONCLUSIVE)  # several in a row pause a sender
FAILURES = (*_REFUSALS, Verdict.RETRY_LATER, Verdict.UNDELIVERABLE, Verdict.OPTED_OUT)
# An address may get over these, so only several in a row suppress it.
MISSES = (Verdict.VAGUE_BOUNCE, Verdict.SOFT_BOUNCE, Verdict.UNDELIVERABLE)

# A bounce outranks a delivery, because a mail server may take an e-mail and return it later.
_TIERS: Sequence[Sequence[Verdict | None]] = (
    [None],
    [Verdict.SAVED],
    DOUBTS,
    [Verdict.SENT],
    FAILURES,
    [Verdict.DELIVERED],
    [Verdict.READ],
    [Verdict.SOFT_BOUNCE],
    [Verdict.HARD_BOUNCE, Verdict.WITHHELD],
    [Verdict.COMPLAINED],
)
_RANKS = {verdict: rank for rank, tier in enumerate(_TIERS) for verdict in tier}

Suppression = Literal["opted_out", "complained", "hard_bounce", "soft_bounces"]
SUPPRESSING: dict[Verdict, Suppression] = {
    Verdict.OPTED_OUT: "opted_out",
    Verdict.COMPLAINED: "complained",
    Verdict.WITHHELD: "complained",
    Verdict.HARD_BOUNCE: "hard_bounce",
}

MAX_RETRIES = 5  # of a message that a rate limit has turned back
# Chatwoot tries each webhook once, so a conversation is also read this long after a send.
LOOKS = tuple(timedelta(minutes=minutes) for minutes in (4, 60, 24 * 60, 3 * 24 * 60, 7 * 24 * 60))


class DeliveryEvent(NamedTuple):
    verdict: Verdict
    cause: str | None = None
    retry_after: float | None = None
    provider_id: str | None = None
    conversation_id: int | None = None
    occurred_at: datetime | None = None

    @property
    def failed(self) -> bool:
        """Whether the message never left."""
        return self.verdict in FAILURES


def outranks(verdict: Verdict, known: Verdict | None, *, settled: bool = False) -> bool:
    """Return whether a verdict replaces the known one. A doubt does not reopen what was `settled`."""
    return _RANKS[verdict] > _RANKS[known] and not (settled and verdict in DOUBTS)


def is_streak(latest: Sequence[object], among: Collection[object], length: int) -> bool:
    """Return whether the first `length` of the latest outcomes are all among the given ones."""
    return len(latest) >= length and all(outcome in among for outcome in latest[:length])


def next_look(claimed_at: datetime, now: datetime) -> datetime | None:
    """Return when a send's conversation is next read, or None after the last look."""
    return next((claimed_at + delay for delay in LOOKS if claimed_at + delay > now), None)
