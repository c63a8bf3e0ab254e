"""Compares a control arm with a nurtured one, by tests that stay valid when looked at every day.

docs/control-group.md has the method and its sources.
"""

from collections.abc import Callable
from math import inf, lgamma, log, log1p, sqrt
from typing import NamedTuple

ALPHA = 0.05
VERDICT_EVIDENCE = log(1 / ALPHA)
MISMATCH_EVIDENCE = log(1000)
PRIOR_WEIGHT = 100  # the mixture is as sure of the planned share as this many winners would make it
TUNED_FOR_UNITS = 5000
POWER_Z = 0.8416  # 80%
LARGEST_LIFT = 20.0
_BISECTIONS = 50


class Split(NamedTuple):
    """How many of something, such as winners, fell in each arm."""

    control: float
    nurtured: float


class Interval(NamedTuple):
    low: float
    high: float


class Sample(NamedTuple):
    size: int
    mean: float
    variance: float

    @classmethod
    def of_sums(cls, size: int, total: float, squares: float) -> "Sample":
        mean = total / size
        return cls(size, mean, max(0.0, squares - total * mean) / (size - 1))


def evidence(split: Split, share: float) -> float:
    """Return the log of Robbins's mixture ratio against control's chance being `share`."""
    return _mixture(split, share) - _likelihood(split, share)


def is_mismatched(entries: Split, share: float) -> bool:
    """Tell whether the arms' sizes are too far from the planned share to be chance."""
    return evidence(entries, share) >= MISMATCH_EVIDENCE


def ratio_interval(winners: Split, share: float) -> Interval:
    """Return the 95% interval of the nurtured arm's win rate over the control's. `high` may be infinite."""
    if not sum(winners):
        return Interval(0, inf)
    least_likelihood = _mixture(winners, share) - VERDICT_EVIDENCE
    observed = winners.control / sum(winners)

    def ratio_at_edge(outside: float) -> float:
        chance = _edge(lambda q: _likelihood(winners, q) > least_likelihood, observed, outside)
        return share * (1 - chance) / ((1 - share) * chance)

    return Interval(ratio_at_edge(1) if winners.nurtured else 0, ratio_at_edge(0) if winners.control else inf)


def difference_interval(control: Sample, nurtured: Sample, multiplier: float | None = None) -> Interval:
    """Return the 95% interval of the difference in means. A `multiplier` of 1.96 suits a single look."""
    error = sqrt(control.variance / control.size + nurtured.variance / nurtured.size)
    margin = error * (multiplier or _sequential_multiplier(control.size + nurtured.size))
    difference = nurtured.mean - control.mean
    return Interval(difference - margin, difference + margin)


def detectable_lift(winners: float, share: float) -> float | None:
    """Return the smallest relative lift that four experiments in five would find, or None.

    `winners` is how many units of both arms would win with no nurturing.
    """

    def is_found(lift: float) -> bool:
        control, nurtured = winners * share, winners * (1 - share) * (1 + lift)
        bad_luck = POWER_Z * sqrt(control * nurtured / (control + nurtured))
        unlucky = Split(control + bad_luck, max(0.0, nurtured - bad_luck))
        return unlucky.control < share * sum(unlucky) and evidence(unlucky, share) >= VERDICT_EVIDENCE

    return _edge(is_found, LARGEST_LIFT, 0) if winners > 0 and is_found(LARGEST_LIFT) else None


def _sequential_multiplier(units: int) -> float:
    """Waudby-Smith and others' asymptotic confidence sequence (arXiv 2103.06476), as GrowthBook tunes it."""
    u = units * (-2 * log(ALPHA) + log(1 - 2 * log(ALPHA))) / TUNED_FOR_UNITS
    return sqrt(2 * (u + 1) / u * log(sqrt(u + 1) / ALPHA))


def _mixture(split: Split, share: float) -> float:
    a, b = PRIOR_WEIGHT * share, PRIOR_WEIGHT * (1 - share)
    return _log_beta(a + split.control, b + split.nurtured) - _log_beta(a, b)


def _likelihood(split: Split, chance: float) -> float:
    return split.control * log(chance) + split.nurtured * log1p(-chance)


def _log_beta(a: float, b: float) -> float:
    return lgamma(a) + lgamma(b) - lgamma(a + b)


def _edge(holds: Callable[[float], bool], inside: float, outside: float) -> float:
    """Find by bisection where `holds` stops being true. It is never asked about either end."""
    for _ in range(_BISECTIONS):
        middle = (inside + outside) / 2
        inside, outside = (middle, outside) if holds(middle) else (inside, middle)
    return (inside + outside) / 2
