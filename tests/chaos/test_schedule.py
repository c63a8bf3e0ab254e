from collections import Counter
from datetime import timedelta

import holidays
import pytest

from infinito_tools.chaos.evidence import Evidence
from infinito_tools.chaos.judge import Count
from infinito_tools.chaos.report import REQUIRED_FAULTS, Report
from infinito_tools.chaos.schedule import FIRST_DAY, SIZES, schedule


def test_a_seed_decides_the_schedule():
    assert schedule(7, SIZES["short"]) == schedule(7, SIZES["short"]) != schedule(8, SIZES["short"])


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_every_event_is_scheduled_in_the_storm_and_no_day_is_a_holiday(size):
    ticks = schedule(1, size)
    names = Counter(event.name for tick in ticks if tick.phase == "storm" for event in tick.events)
    days = {tick.at.date() for tick in ticks if tick.phase != "aftermath"}

    assert names == {**size.events, "stall_past_closing": size.stormy_days, "switch_to_clusters": 1}
    assert days.isdisjoint(holidays.country_holidays("BR", years=2027, categories=("public", "optional")))


def report(*, touches=200, breaches=(), without=None):
    evidence = Evidence(calm_day=FIRST_DAY + timedelta(days=1))
    evidence.touches = [{"claimed_on": FIRST_DAY, "was_unknown": False}] * touches
    injected = Counter({fault: 10 for fault in REQUIRED_FAULTS if fault != without})
    return Report(1, "", SIZES["short"], 1, 1, injected, Counter(), evidence, {Count.FACTS: list(breaches)})


def test_a_run_fails_on_a_breach_and_when_it_was_too_gentle():
    assert report().summary().startswith("chaos passed: 200 touches, 60 kills, 0 breaches")
    assert report(breaches=["one"]).summary().startswith("chaos FAILED: 200 touches, 60 kills, 1 breaches")
    assert not report(touches=3).passed
    assert report(without="three-day outage").shortfalls == ["no three-day outage"]
