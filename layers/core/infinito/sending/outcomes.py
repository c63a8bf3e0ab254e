"""What one call that sends a message came to."""

from collections.abc import Callable
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from infinito.providers.errors import AccountFault, NotNow, ProviderError, Refused

FIRST_WAIT_SECONDS = 60
LONGEST_WAIT_SECONDS = 3600
LONGEST_ASKED_WAIT_SECONDS = 24 * 3600
LATEST_CALL = timedelta(minutes=1)


class OutcomeKind(StrEnum):
    ACCEPTED = "accepted"
    NOT_NOW = "not_now"  # not sent: try again later
    REFUSED = "refused"  # not sent, and this message never will be
    UNKNOWN = "unknown"  # perhaps sent: never try again
    ACCOUNT_FAULT = "account_fault"  # not sent: pause the provider


class Outcome(NamedTuple):
    kind: OutcomeKind
    provider_id: str | None = None
    cause: str | None = None
    retry_after: float | None = None


def attempt(call: Callable[[], str | int | None]) -> Outcome:
    """Makes the call once. It returns the provider's id for the message, if there is one.

    An exception that is not a provider's passes through, and leaves the send as doubtful as a crash does.
    """
    try:
        provider_id = call()
    except ProviderError as error:
        return outcome_of(error)
    return Outcome(OutcomeKind.ACCEPTED, provider_id=None if provider_id is None else str(provider_id))


def attempt_in_time(call: Callable[[], str | int | None], *, claimed_at: datetime, now: datetime) -> Outcome:
    """Make the call, unless the worker was held up so long after its claim that the gate's verdict aged."""
    if now > claimed_at + LATEST_CALL:
        return Outcome(OutcomeKind.NOT_NOW, cause="The worker was held up before the call")
    return attempt(call)


def outcome_of(error: ProviderError) -> Outcome:
    match error:
        case NotNow():
            return Outcome(OutcomeKind.NOT_NOW, cause=str(error), retry_after=error.retry_after)
        case AccountFault():
            return Outcome(OutcomeKind.ACCOUNT_FAULT, cause=str(error))
        case Refused():
            return Outcome(OutcomeKind.REFUSED, cause=str(error))
        case _:
            return Outcome(OutcomeKind.UNKNOWN, cause=str(error))


def backoff(tries: int, retry_after: float | None = None) -> timedelta:
    """Return the wait after so many tries: a minute, doubling up to an hour, or what the provider asked."""
    doubled = FIRST_WAIT_SECONDS * 2 ** min(max(tries - 1, 0), 16)
    asked = min(retry_after or 0, LONGEST_ASKED_WAIT_SECONDS)
    return timedelta(seconds=max(min(doubled, LONGEST_WAIT_SECONDS), asked))
