"""Gives the verdict of the latest experiment: did the nurtured buy more often than those held out?"""

from collections import Counter
from datetime import date, datetime, timedelta
from math import inf, isinf
from typing import Literal

from infinito.nurture.context import Context, Unit
from infinito.nurture.operating.lift_outlook import Outlook, outlooks
from infinito.nurture.rules.experiment import (
    CONTROL_WINNERS_FOR_REVENUE,
    SEGMENTS,
    Arm,
    Experiment,
    Segment,
    Verdict,
    months_after,
    verdict_of,
)
from infinito.nurture.rules.statistics import Sample, Split, difference_interval, ratio_interval
from infinito.nurture.shapes import Output
from infinito.nurture.store import experiments
from infinito.nurture.store import lift as stored
from infinito.runtime.database import Row

ARMS: tuple[Arm, ...] = ("control", "nurtured")
WEEK = timedelta(weeks=1)


class ArmCounts(Output):
    units: int = 0
    """Organisations, each with whoever shares an address with its people."""
    winners: int = 0
    """Those that won a deal after entering."""


class Ratio(Output):
    """The nurtured arm's win rate over the control's, with its 95% interval."""

    low: float = 0
    high: float | None = None
    """Null while it has no upper bound."""
    estimate: float | None = None


class Look(Ratio):
    day: date


class RevenueLift(Output):
    """What a nurtured unit paid more than a control unit, with its 95% interval."""

    currency: str
    cap: float
    """No unit counts for more: the 95th percentile of the year before."""
    estimate: float
    low: float
    high: float


class SegmentLift(Output):
    verdict: Verdict
    control: ArmCounts
    nurtured: ArmCounts
    ratio: Ratio
    history: tuple[Look, ...] = ()
    """The ratio at the end of each week, from the deals as they stand today."""
    revenue: RevenueLift | None = None
    """Set once 50 control units have won."""
    outlook: Outlook | None = None
    """Set while it is too early to tell."""


class Lift(Output):
    state: Literal["off", "running", "ended"]
    share: float = 0
    began_on: date | None = None
    ends_on: date | None = None
    crossed_people: int = 0
    """Held out since a merge or an edit tied them to a control unit. They count where they began."""
    customers: SegmentLift
    """Units that had won a deal before they entered."""
    cold: SegmentLift


def lift(context: Context) -> Lift:
    with context.unit() as unit:
        if experiment := experiments.latest(unit.tx):
            return Lift.model_validate(experiment.report) if experiment.report else _report(unit, experiment)
    nothing = SegmentLift(verdict="too_early", control=ArmCounts(), nurtured=ArmCounts(), ratio=Ratio())
    return Lift(state="off", customers=nothing, cold=nothing)


def archive(unit: Unit, before: datetime) -> None:
    """Reduce each experiment that ended before a time to its report."""
    for experiment in experiments.to_archive(unit.tx, before):
        experiments.archive(unit.tx, experiment.id, _report(unit, experiment))


def _report(unit: Unit, experiment: Experiment) -> Lift:
    tx, day_of = unit.tx, unit.calendar.today
    began_on, until = day_of(experiment.started_at), experiment.ended_at or unit.now
    revenue = stored.revenue_cap(tx, experiment.started_at)
    entries, winners = stored.entries(tx, experiment), stored.winners(tx, experiment, until, revenue)
    weeks = range((until - experiment.started_at) // WEEK + 1)
    days = [min(began_on + (week + 1) * WEEK, day_of(until)) for week in weeks]
    segments = {
        segment: _segment(experiment, _of(entries, segment), _of(winners, segment), days, revenue)
        for segment in SEGMENTS
    }
    if any(found.verdict == "too_early" for found in segments.values()):
        entered = {segment: Counter[date]() for segment in SEGMENTS}
        for row in entries:
            entered[row["segment"]][min(began_on + (row["week"] + 0.5) * WEEK, unit.today)] += row["units"]
        for segment, outlook in outlooks(unit, experiment.id, began_on, entered).items():
            segments[segment].outlook = outlook if segments[segment].verdict == "too_early" else None
    return Lift(
        state="ended" if experiment.ended_at else "running",
        share=experiment.share,
        began_on=began_on,
        ends_on=day_of(until) if experiment.ended_at else months_after(began_on, unit.policy.control.months),
        crossed_people=stored.crossed_people(tx, experiment),
        customers=segments["customers"],
        cold=segments["cold"],
    )


def _segment(
    experiment: Experiment, entries: list[Row], wins: list[Row], days: list[date], revenue: Row | None
) -> SegmentLift:
    share, units, winners = experiment.share, _split(entries, "units"), _split(wins, "winners")
    control = ArmCounts(units=int(units.control), winners=int(winners.control))
    nurtured = ArmCounts(units=int(units.nurtured), winners=int(winners.nurtured))
    verdict = verdict_of(units, winners, share, has_ended=experiment.ended_at is not None)
    if verdict == "invalid":
        return SegmentLift(verdict=verdict, control=control, nurtured=nurtured, ratio=Ratio())
    history = {
        day: _ratio(_split(entries, "units", week), _split(wins, "winners", week), share)
        for week, day in enumerate(days)
    }
    has_revenue = winners.control >= CONTROL_WINNERS_FOR_REVENUE and units.nurtured > 1
    return SegmentLift(
        verdict=verdict,
        control=control,
        nurtured=nurtured,
        ratio=Ratio(**_ratio(units, winners, share)),
        history=tuple(Look(day=day, **ratio) for day, ratio in history.items()),
        revenue=_revenue_lift(units, wins, revenue) if revenue and has_revenue else None,
    )


def _of(rows: list[Row], segment: Segment) -> list[Row]:
    return [row for row in rows if row["segment"] == segment]


def _split(rows: list[Row], column: str, last_week: float = inf) -> Split:
    so_far = [row for row in rows if row["week"] <= last_week]
    return Split(*(sum(row[column] for row in so_far if row["arm"] == arm) for arm in ARMS))


def _ratio(units: Split, winners: Split, share: float) -> Row:
    low, high = ratio_interval(winners, share)
    estimate = None
    if winners.control and units.nurtured:
        estimate = winners.nurtured / units.nurtured / (winners.control / units.control)
    return {"low": low, "high": None if isinf(high) else high, "estimate": estimate}


def _revenue_lift(units: Split, wins: list[Row], revenue: Row) -> RevenueLift:
    sums = zip(units, _split(wins, "total"), _split(wins, "squares"), strict=True)
    control, nurtured = (Sample.of_sums(int(size), total, squares) for size, total, squares in sums)
    low, high = difference_interval(control, nurtured)
    return RevenueLift(**revenue, estimate=nurtured.mean - control.mean, low=low, high=high)
