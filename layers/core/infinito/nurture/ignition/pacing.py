"""An ignition that is given a date: proposing its pace, and saving it in the policy."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import Any

from infinito.nurture.context import Context, Unit
from infinito.nurture.forecast.pace import patch_of, propose
from infinito.nurture.forecast.shapes import Pace
from infinito.nurture.ignition.outlook import base_after
from infinito.nurture.store import job_list, policies, waiting_list
from infinito.runtime.jobs import Job

LATELY = timedelta(days=30)
DRY_RUNS_SEARCHED = 50


def pace_for(context: Context, job: Job, imagined: Sequence[list[Any]]) -> Pace:
    """Return the pace that was confirmed, or a dry run's that still holds, or else work one out."""
    with context.unit() as unit:
        first_day = unit.calendar.first_bookable_day(unit.now)
        if confirmed := job.params.get("pace"):
            # A job may wait past midnight, and the ramp-up must still start from its first step.
            return Pace.model_validate(confirmed | {"first_day": first_day})
        if not job.params["dry_run"] and (shown := _shown(unit, job)):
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
        return unit._replace(policy=unit.policy.patched(patch_of(pace)))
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
        unit.record_change(operator, "policy.change", version + 1, fields=fields)
    return unit._replace(policy=new)


def proposed_by(unit: Unit, dry_run: Job, asked: Mapping[str, Any]) -> Pace | None:
    """Return a dry run's pace, if it is for this filter and date, this day and this version of the policy."""
    is_same = all(dry_run.params.get(name) == asked.get(name) for name in ("filter_id", "reach_by"))
    is_current = dry_run.cursor.get("policy_version") == policies.current(unit.tx)[0]
    if not (is_same and is_current and dry_run.progress.get("pace")):
        return None
    pace = Pace.model_validate(dry_run.progress["pace"])
    return pace if pace.first_day == unit.calendar.first_bookable_day(unit.now) else None


def _shown(unit: Unit, job: Job) -> Pace | None:
    earlier = job_list.latest(unit.tx, kind="ignition", limit=DRY_RUNS_SEARCHED)
    return next(filter(None, (proposed_by(unit, each, job.params) for each in earlier)), None)
