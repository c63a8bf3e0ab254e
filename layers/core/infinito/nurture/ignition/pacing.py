"""An ignition that is given a date: proposing its pace, and saving it in the policy."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from infinito.nurture.context import Context, Unit
from infinito.nurture.forecast.pace import patch_of, propose
from infinito.nurture.forecast.shapes import Pace
from infinito.nurture.ignition.report import base_after
from infinito.nurture.store import changes, job_list, policies, waiting_list
from infinito.runtime.jobs import Job

LATELY = timedelta(days=30)
DRY_RUNS_SEARCHED = 50


def pace_for(context: Context, job: Job, imagined: Sequence[list[Any]]) -> Pace:
    """Return the pace that the operator was shown, if that still holds, or else work one out."""
    with context.unit() as unit:
        first_day = unit.calendar.first_bookable_day(unit.now)
        if not job.params["dry_run"] and (shown := _shown(unit, job, first_day)):
            return shown
        base, emails = (
            base_after(unit, imagined),
            waiting_list.most_emails_since(unit.tx, unit.today - LATELY),
        )
    reach_by = max(first_day, date.fromisoformat(job.params["reach_by"]))
    return propose(base, unit.policy, reach_by, emails_lately=emails)


def under_pace(unit: Unit, job: Job, pace: Pace) -> Unit:
    """Return the unit under a policy with this pace. Unless the job is a dry run, that policy is saved."""
    if job.params["dry_run"]:
        return replace(unit, policy=unit.policy.patched(patch_of(pace)))
    version, old = policies.lock_current(unit.tx)
    new, operator = old.patched(patch_of(pace)), job.params["operator"]
    if new != old:
        fields = [
            f"{section}.{name}"
            for section in ("ignition", "email")
            for name, value in getattr(new, section)
            if value != getattr(getattr(old, section), name)
        ]
        policies.add(unit.tx, version + 1, new, operator, unit.now)
        changes.record(unit.tx, unit.now, operator, "policy.change", version + 1, fields=fields)
    return replace(unit, policy=new)


def _shown(unit: Unit, job: Job, first_day: date) -> Pace | None:
    """Find the same ignition's dry run, from this day and under this version of the policy."""
    version, asked = policies.current(unit.tx)[0], ("filter_id", "reach_by")
    for earlier in job_list.latest(unit.tx, kind="ignition", limit=DRY_RUNS_SEARCHED):
        is_same = all(earlier.params.get(name) == job.params[name] for name in asked)
        if is_same and earlier.params["dry_run"] and earlier.cursor.get("policy_version") == version:
            pace = Pace.model_validate(earlier.progress["pace"])
            if pace.first_day == first_day:
                return pace
    return None
