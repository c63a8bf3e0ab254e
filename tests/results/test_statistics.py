from datetime import date
from itertools import accumulate
from math import inf
from random import Random
from uuid import UUID

import pytest

from infinito.nurture.rules.experiment import (
    Experiment,
    admissions,
    draw_arm,
    expected_winners,
    months_after,
    verdict_of,
)
from infinito.nurture.rules.statistics import (
    Sample,
    Split,
    detectable_lift,
    difference_interval,
    ratio_interval,
)

# Kevin Hillstrom's MineThatData experiment (2008): people, visits, conversions, mean spend and its deviation.
NO_EMAIL = (21_306, 2262, 122, 0.6528, 11.5882)
MENS = (21_307, 3894, 267, 1.4226, 17.7542)
WOMENS = (21_387, 3238, 189, 1.0772, 15.1161)


def proportion(size, successes):
    return Sample.of_sums(size, successes, successes)


def spend(arm):
    return Sample(arm[0], arm[3], arm[4] ** 2)


@pytest.mark.parametrize(
    ("arm", "visits", "conversions", "one_look", "daily_looks", "ratio"),
    [
        (MENS, (6.995, 8.323), (0.500, 0.861), (0.4851, 1.0545), (0.3021, 1.2376), (1.372, 3.593)),
        (WOMENS, (3.889, 5.157), (0.150, 0.472), (0.1690, 0.6799), (0.0046, 0.8442), (1.059, 2.290)),
    ],
)
def test_hillstroms_counts_give_the_known_intervals(arm, visits, conversions, one_look, daily_looks, ratio):
    for column, points in ((1, visits), (2, conversions)):
        found = difference_interval(*(proportion(each[0], each[column]) for each in (NO_EMAIL, arm)), 1.96)
        assert [100 * bound for bound in found] == pytest.approx(points, abs=0.001)
    assert difference_interval(spend(NO_EMAIL), spend(arm), 1.96) == pytest.approx(one_look, abs=0.0002)
    assert difference_interval(spend(NO_EMAIL), spend(arm)) == pytest.approx(daily_looks, abs=0.0002)
    assert ratio_interval(Split(NO_EMAIL[2], arm[2]), 0.5) == pytest.approx(ratio, abs=0.001)


def a_year(chance, *, units, rate, share, lift):
    """Returns the arms' sizes, and each day's winners so far. Every unit is drawn, and wins or not."""
    sizes, wins = [0, 0], ([0] * 365, [0] * 365)
    for _ in range(units):
        arm = chance.random() >= share
        sizes[arm] += 1
        if chance.random() < rate * (1 + lift * arm):
            wins[arm][chance.randrange(365)] += 1
    return Split(*sizes), [Split(*day) for day in zip(*map(accumulate, wins), strict=True)]


@pytest.mark.parametrize(("units", "rate", "share"), [(2000, 0.2, 0.1), (3000, 0.05, 0.2)])
def test_with_no_effect_a_year_of_daily_looks_gives_a_verdict_in_under_5_percent_of_runs(units, rate, share):
    chance, runs, false_alarms, naive_alarms = Random(1), 400, 0, 0
    for _ in range(runs):
        sizes, days = a_year(chance, units=units, rate=rate, share=share, lift=0)
        false_alarms += any(
            verdict_of(sizes, day, share, has_ended=False) != "too_early" for day in set(days)
        )
        looks = (difference_interval(*map(proportion, sizes, day), 1.96) for day in set(days))
        naive_alarms += any(low > 0 or high < 0 for low, high in looks)
    assert false_alarms / runs < 0.05
    assert naive_alarms / runs > 0.25  # the same years do fool a test that is made for one look


@pytest.mark.parametrize(("lift", "verdict"), [(0.8, "better"), (-0.5, "worse")])
def test_a_planted_effect_is_found_and_its_interval_covers_it_all_year(lift, verdict):
    chance, runs, found, covered = Random(2), 400, 0, 0
    for _ in range(runs):
        sizes, days = a_year(chance, units=3000, rate=0.2, share=0.2, lift=lift)
        found += verdict_of(sizes, days[-1], 0.2, has_ended=False) == verdict
        intervals = (ratio_interval(day, 0.2) for day in days[::14])
        covered += all(low < 1 + lift < high for low, high in intervals)
    assert found / runs >= 0.95
    assert covered / runs >= 0.95


def test_the_lift_called_detectable_is_found_about_four_times_in_five():
    chance, lift, found = Random(3), detectable_lift(2000 * 0.2, 0.2), 0
    for _ in range(200):
        sizes, days = a_year(chance, units=2000, rate=0.2, share=0.2, lift=lift)
        found += any(verdict_of(sizes, day, 0.2, has_ended=False) == "better" for day in days)
    assert 0.75 <= found / 200 <= 0.93


def test_an_arm_with_no_winner_leaves_the_interval_open_on_its_side():
    assert ratio_interval(Split(0, 0), 0.2) == (0, inf)
    assert ratio_interval(Split(0, 60), 0.2).high == inf
    assert ratio_interval(Split(0, 60), 0.2).low > 1
    assert ratio_interval(Split(9, 0), 0.2).low == 0
    assert (detectable_lift(0, 0.2), detectable_lift(0.5, 0.2)) == (None, None)


def test_lopsided_arms_hide_even_a_clear_verdict_and_an_end_without_one_is_inconclusive():
    assert verdict_of(Split(200, 800), Split(5, 200), 0.2, has_ended=False) == "better"
    assert verdict_of(Split(100, 900), Split(5, 200), 0.2, has_ended=False) == "invalid"
    assert verdict_of(Split(200, 800), Split(20, 85), 0.2, has_ended=True) == "inconclusive"


def test_the_draw_holds_out_its_share_and_differs_between_experiments():
    first, second = (
        {
            n
            for n in range(10_000)
            if draw_arm(Experiment(1, 0.2, UUID(int=salt), None, None, None), n) == "control"
        }
        for salt in (1, 2)
    )
    assert len(first) == pytest.approx(2000, abs=120)
    assert len(first & second) == pytest.approx(400, abs=60)


def test_the_outlook_admits_customers_first_and_counts_only_the_time_since_entry():
    days = [date(2027, 1, day) for day in (4, 5, 6)]
    entries = admissions({"cold": (100, 100), "customers": (30, 15)}, 20, days)
    assert entries == {"customers": {days[0]: 10, days[1]: 5}, "cold": {days[1]: 10, days[2]: 20}}
    assert expected_winners({days[0]: 100, date(2028, 2, 1): 900}, 0.2, date(2028, 1, 4)) == pytest.approx(20)
    assert months_after(date(2027, 8, 31), 6) == date(2028, 2, 29)
