import pytest

from infinito.sending.reputation import pause_cause


@pytest.mark.parametrize(
    ("sends", "bounces", "complaints", "cause"),
    [
        (0, 3, 0, None),
        (99, 99, 9, None),
        (100, 3, 0, None),
        (100, 4, 0, "bounce_rate"),
        (10_000, 399, 7, None),
        (10_000, 0, 8, "complaint_rate"),
    ],
)
def test_email_stops_at_the_limit_once_there_are_enough_sends(sends, bounces, complaints, cause):
    assert pause_cause(sends, bounces, complaints) == cause


def test_the_limits_are_settings():
    assert pause_cause(10, 1, 0, min_sends=10) == "bounce_rate"
    assert pause_cause(100, 9, 1, bounce_limit=0.1, complaint_limit=0.02) is None
