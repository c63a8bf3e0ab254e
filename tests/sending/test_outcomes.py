from datetime import timedelta

import pytest

from infinito.providers.errors import AccountFault, Gone, NoAnswer, NotNow, ProviderError, QuotaSpent, Refused
from infinito.sending.outcomes import Outcome, OutcomeKind, attempt, backoff


def raising(error):
    def call():
        raise error

    return call


def test_an_accepted_message_has_the_providers_id():
    assert attempt(lambda: 905) == Outcome(OutcomeKind.ACCEPTED, provider_id="905")
    assert attempt(lambda: None) == Outcome(OutcomeKind.ACCEPTED)


@pytest.mark.parametrize(
    ("error", "kind"),
    [
        (NotNow, "not_now"),
        (Refused, "refused"),
        (Gone, "refused"),
        (AccountFault, "account_fault"),
        (QuotaSpent, "account_fault"),
        (NoAnswer, "unknown"),
        (ProviderError, "unknown"),
    ],
)
def test_only_a_definite_no_counts_as_not_sent(error, kind):
    assert attempt(raising(error("why"))) == Outcome(kind, cause="why")


def test_a_bug_is_not_hidden_as_an_outcome():
    with pytest.raises(KeyError):
        attempt(raising(KeyError()))


def test_waits_double_up_to_an_hour():
    assert [backoff(tries).total_seconds() for tries in (0, 1, 2, 3, 7, 10**6)] == [
        60,
        60,
        120,
        240,
        3600,
        3600,
    ]


def test_a_longer_wait_that_the_provider_asks_for_is_obeyed_up_to_a_day():
    asked = attempt(raising(NotNow("busy", retry_after=7200))).retry_after
    assert backoff(1, asked) == timedelta(hours=2)
    assert backoff(1, 2) == timedelta(minutes=1)
    assert backoff(1, 1e18) == timedelta(days=1)
