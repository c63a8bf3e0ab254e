"""Starts and ends an experiment as the policy's `control.share` changes, or as its time runs out."""

from datetime import date

from infinito.nurture.context import Unit
from infinito.nurture.rules.experiment import months_after
from infinito.nurture.rules.policy import Policy
from infinito.nurture.rules.results_policy import SMALLEST_SHARE, ControlPolicy
from infinito.nurture.store import checkpoints, experiments, outbox, policies, refreshes
from infinito.runtime.problems import Invalid
from infinito.runtime.translatable import _

OPERATOR = "infinito"


def check(unit: Unit, old: ControlPolicy) -> None:
    """Refuse a change that would bend the running experiment, or end it by the way."""
    new = unit.policy.control
    if new.share != old.share and 0 < new.share < SMALLEST_SHARE:
        raise Invalid.field("control.share", _("must be 0, or at least 0.01"))
    if not (old.share and new.share):
        return
    if new.share != old.share:
        problem = _("cannot change while an experiment runs. Set it to 0 to end this one, then start another")
        raise Invalid.field("control.share", problem)
    if new.months != old.months and _end_day(unit) <= unit.today:
        problem = _("has passed already. Set the share to 0 to end the experiment now")
        raise Invalid.field("control.months", problem)


def follow(unit: Unit, old: ControlPolicy, operator: str) -> None:
    """Start or end the experiment, in the transaction that saves the policy."""
    tx, share = unit.tx, unit.policy.control.share
    if bool(share) == bool(old.share):
        return
    if share:
        experiments.start(tx, share, unit.now)
    else:
        experiments.end(tx, unit.now)
        refreshes.add_for_held_out(tx, unit.now)
        outbox.queue_missing_activities(tx, unit.now)
    checkpoints.clear(tx, "figures")
    unit.record_change(operator, "experiment.start" if share else "experiment.end", share or old.share)


def as_reverted(earlier: Policy, current: Policy) -> Policy:
    """Return an earlier policy with today's control group: a revert neither starts nor ends one."""
    return earlier.model_copy(update={"control": current.control})


def end_if_due(unit: Unit) -> None:
    if not unit.policy.control.share:
        refreshes.add_for_held_out(unit.tx, unit.now)  # whoever was held out just as the last one ended
        return
    if unit.today < _end_day(unit):
        return
    version, old = policies.lock_current(unit.tx)
    unit = unit._replace(policy=old)
    if old.control.share and unit.today >= _end_day(unit):
        new = old.model_copy(update={"control": old.control.model_copy(update={"share": 0})})
        policies.add(unit.tx, version + 1, new, OPERATOR, unit.now)
        follow(unit._replace(policy=new), old.control, OPERATOR)


def _end_day(unit: Unit) -> date:
    experiment = experiments.latest(unit.tx)
    assert experiment is not None
    return months_after(unit.calendar.today(experiment.started_at), unit.policy.control.months)
