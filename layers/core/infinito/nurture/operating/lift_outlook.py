"""Foretells an experiment: how many it holds out, and what lift it could detect by when."""

from collections import Counter
from collections.abc import Mapping
from datetime import date, timedelta

from infinito.nurture.context import Context, Unit
from infinito.nurture.rules.experiment import SEGMENTS, Segment, admissions, expected_winners, months_after
from infinito.nurture.rules.statistics import detectable_lift
from infinito.nurture.shapes import Output
from infinito.nurture.store import daily_figures, experiments, lift
from infinito.runtime.database import Row

SUGGESTED_SHARE = 0.2
MILESTONE_MONTHS = (3, 6, 12, 24)
# Used when last year had too few winners to give a rate.
ASSUMED_RATES: dict[Segment, float] = {"customers": 0.2, "cold": 0.01}
WINNERS_FOR_A_RATE = 10
HIGHEST_RATE = 0.95
WORTH_STORING = 5000  # people; fewer are counted afresh whenever it is asked for


class Detectable(Output):
    by: date
    lift: float | None
    """The smallest rise in the win rate found four times in five: 0.25 is 25%. Null for none."""


class Outlook(Output):
    yearly_win_rate: float
    """The share of units expected to win a deal in a year with no nurturing."""
    rate_is_assumed: bool
    """Pipedrive's last year has too few won deals to give it."""
    detectable: list[Detectable]


class SegmentPreview(Outlook):
    units: int
    people: int
    units_held_out: int
    people_held_out: int


class ControlPreview(Output):
    """Expected counts, were the experiment to start today."""

    share: float
    months: int
    ends_on: date
    customers: SegmentPreview
    cold: SegmentPreview


def preview(context: Context, share: float = SUGGESTED_SHARE, months: int | None = None) -> ControlPreview:
    with context.unit() as unit:
        return preview_in(unit, share, months or unit.policy.control.months)


def preview_in(unit: Unit, share: float, months: int) -> ControlPreview:
    base, segments = _base(unit, None), {}
    for segment, outlook in _outlooks(unit, base, share, unit.today, months, {}).items():
        rows = [row for row in base["audience"] if row["segment"] == segment]
        units, people = (sum(row[name] for row in rows) for name in ("units", "people"))
        segments[segment] = SegmentPreview(
            **dict(outlook),
            units=units,
            people=people,
            units_held_out=round(units * share),
            people_held_out=round(people * share),
        )
    ends_on = months_after(unit.today, months)
    return ControlPreview(
        share=share, months=months, ends_on=ends_on, customers=segments["customers"], cold=segments["cold"]
    )


def outlooks(
    unit: Unit, experiment_id: int, began_on: date, entered: Mapping[Segment, Mapping[date, int]]
) -> dict[Segment, Outlook]:
    """Return what the running experiment could still detect, given how many units entered on each day."""
    control = unit.policy.control
    return _outlooks(unit, _base(unit, experiment_id), control.share, began_on, control.months, entered)


def store_base(unit: Unit) -> None:
    experiment = experiments.latest(unit.tx) if unit.policy.control.share else None
    base = _count_base(unit, experiment.id if experiment else None)
    if sum(row["units"] for row in base["last_year"]) >= WORTH_STORING:
        daily_figures.put(unit.tx, "base", unit.today, base)


def _base(unit: Unit, experiment_id: int | None) -> Row:
    stored: Row | None = daily_figures.get(unit.tx, "base", unit.today)
    return stored if stored and stored["experiment_id"] == experiment_id else _count_base(unit, experiment_id)


def _count_base(unit: Unit, experiment_id: int | None) -> Row:
    audience = lift.audience(unit.tx, unit.today, experiment_id)
    return {
        "experiment_id": experiment_id,
        "audience": [row | {"day": row["day"] and row["day"].isoformat()} for row in audience],
        "last_year": lift.last_year(unit.tx, unit.now),
    }


def _outlooks(
    unit: Unit,
    base: Row,
    share: float,
    began_on: date,
    months: int,
    entered: Mapping[Segment, Mapping[date, int]],
) -> dict[Segment, Outlook]:
    milestones = [months_after(began_on, n) for n in (*(n for n in MILESTONE_MONTHS if n < months), months)]
    days = (unit.today + timedelta(days=n) for n in range((milestones[-1] - unit.today).days))
    waiting = {row["segment"]: (row["people"], row["units"]) for row in base["audience"] if not row["day"]}
    per_day = max(unit.policy.ignition.per_day.email, unit.policy.ignition.per_day.whatsapp)
    admitted = admissions(waiting, per_day, filter(unit.calendar.is_business_day, days))
    ahead = [day for day in milestones if day > unit.today]
    found = {}
    for segment in SEGMENTS:
        booked = (row for row in base["audience"] if row["segment"] == segment and row["day"])
        entries = Counter({date.fromisoformat(row["day"]): row["units"] for row in booked})
        entries.update(admitted[segment])
        entries.update(entered.get(segment, {}))
        (history,) = (row for row in base["last_year"] if row["segment"] == segment)
        winners, units = history["winners"], history["units"]
        is_assumed = winners < WINNERS_FOR_A_RATE
        rate = ASSUMED_RATES[segment] if is_assumed else min(winners / units, HIGHEST_RATE)
        lifts = [_detectable(entries, rate, share, day) for day in ahead]
        # What would show by one date has shown by the next.
        detectable = [
            Detectable(by=day, lift=min(filter(None, lifts[: n + 1]), default=None))
            for n, day in enumerate(ahead)
        ]
        found[segment] = Outlook(yearly_win_rate=rate, rate_is_assumed=is_assumed, detectable=detectable)
    return found


def _detectable(entries: Mapping[date, float], rate: float, share: float, by: date) -> float | None:
    """Return None also for a lift that would need more winners than there are units."""
    winners = expected_winners(entries, rate, by)
    found = detectable_lift(winners, share)
    units = sum(count for day, count in entries.items() if day < by)
    return round(found, 2) if found and winners * (1 + found) <= units else None
