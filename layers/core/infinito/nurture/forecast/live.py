"""Forecasts of the live base. They change nothing."""

from typing import Any

from pydantic import Field

from infinito.nurture.cadence import rebooking
from infinito.nurture.context import Context
from infinito.nurture.forecast.demand import with_added
from infinito.nurture.forecast.from_live import base_under
from infinito.nurture.forecast.project import DEFAULT_WEEKS, project
from infinito.nurture.forecast.shapes import Comparison, Forecast
from infinito.nurture.forecast.snapshot import read_snapshot
from infinito.nurture.rules.policy import checked_patch
from infinito.nurture.shapes import Input


class Trial(Input):
    policy: dict[str, Any] = Field(default_factory=dict)
    """A JSON merge patch over the policy in force."""
    senders: int | None = Field(None, ge=0, le=1000)
    """How many WhatsApp senders there would be."""


def forecast(context: Context, weeks: int = DEFAULT_WEEKS) -> Forecast:
    with context.unit() as unit:
        snapshot = read_snapshot(unit, unit.policy)
    return project(base_under(unit.policy, snapshot), unit.policy, weeks)


def compare(context: Context, trial: Trial, weeks: int = DEFAULT_WEEKS) -> Comparison:
    with context.unit() as unit:
        policy = checked_patch(unit.policy, trial.policy)
        snapshot = read_snapshot(unit, policy)
        have, first_day = snapshot.empty_base.senders, snapshot.empty_base.first_day
        count = len(have) if trial.senders is None else trial.senders
        senders = with_added(have[:count], count - len(have), first_day)
        rebooks = rebooking.is_called_for(unit.policy, policy)
        plans = rebooking.plan(unit._replace(policy=policy), senders) if rebooks else None
    return Comparison(
        before=project(base_under(unit.policy, snapshot), unit.policy, weeks),
        after=project(base_under(policy, snapshot, senders, plans), policy, weeks),
    )
