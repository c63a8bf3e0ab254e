"""Why a call to an outside service failed, sorted by what the caller may conclude.

An error's text is ours (provider, status, code). It never quotes the request or the provider's own words.
"""


class ProviderError(Exception):
    cost_usd = 0.0  # what the provider billed for the tries that failed


class NotNow(ProviderError):
    """Certainly not done, and worth trying later: throttled, or never reached."""

    def __init__(self, text: str, *, retry_after: float | None = None) -> None:
        super().__init__(text)
        self.retry_after = retry_after


class NoAnswer(ProviderError):
    """It may have been done: a timeout, a cut connection, a 5xx or an unreadable answer."""


class Refused(ProviderError):
    """Not done, and this same request never will be."""


class Gone(Refused):
    """The record does not exist, or no longer does."""


class AccountFault(ProviderError):
    """Not done, and no request will be until someone acts: a bad key, no credit, a blocked account."""


class QuotaSpent(AccountFault):
    """The account's allowance for the day is used up."""
