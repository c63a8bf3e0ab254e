"""The chores that results need once a day."""

from datetime import timedelta

from infinito.nurture.context import Context
from infinito.nurture.operating import experiment_changes, lift_outlook, results
from infinito.nurture.store import clicks

CLICKS_REVIEWED = timedelta(days=3)


def end_experiment_if_due(context: Context) -> None:
    with context.unit() as unit:
        experiment_changes.end_if_due(unit)


def store_figures(context: Context) -> None:
    with context.unit() as unit:
        clicks.doubt_near_deliveries(unit.tx, unit.now - CLICKS_REVIEWED)
    with context.unit() as unit:
        results.store_older_totals(unit)
        lift_outlook.store_base(unit)
