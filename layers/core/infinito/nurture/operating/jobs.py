"""Starting, running and watching long work."""

from contextlib import suppress
from datetime import datetime
from time import monotonic
from typing import Any
from uuid import UUID

from pydantic import StrictBool

from infinito.nurture.cadence import rebooking
from infinito.nurture.context import Context
from infinito.nurture.crm import reconciliation
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.ignition import job as ignition
from infinito.nurture.replies import rereading
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.shapes import Id, Input, Output
from infinito.nurture.store import changes, job_list
from infinito.providers.errors import ProviderError
from infinito.runtime import jobs
from infinito.runtime.entry import TimeLeft
from infinito.runtime.problems import Conflict, Invalid, NotFound
from infinito.runtime.translatable import _

STEPS = {
    "ignition": ignition.step,
    "rebooking": rebooking.step,
    "reconciliation": reconciliation.step,
    rereading.KIND: rereading.step,
}
DRY_RUN_PATIENCE_SECONDS = 4


class Ignition(Input):
    filter_id: Id | None = None
    """A saved filter of people in Pipedrive. None means the whole base."""
    dry_run: StrictBool = False


class JobView(Output):
    id: UUID
    kind: str
    params: dict[str, Any]
    state: jobs.JobState
    progress: dict[str, Any]
    """An ignition's holds its counts, who is left out and why, and the finishing dates."""
    error: str | None
    """Why it failed, or what it is waiting for."""
    created_at: datetime
    finished_at: datetime | None


def ignite(context: Context, wanted: Ignition, operator: str) -> JobView:
    """Asking again while it runs gives the same job. A small base's dry run ends before the answer."""
    policy = context.policy()
    if policy.pipedrive.consent.key is None:
        raise Conflict(_("pipedrive.consent.key is not set in the policy. Run `infinito setup` first."))
    if wanted.filter_id:
        # If Pipedrive cannot tell now, the job asks again.
        with suppress(ProviderError), pipedrive(context, policy, Urgency.SPARE) as crm:
            if not ignition.has_filter(crm, wanted.filter_id):
                raise Invalid.field("filter_id", ignition.NO_SUCH_FILTER)
    with context.unit() as unit:
        key = f"ignition:{wanted.filter_id}:{wanted.dry_run}"
        job = jobs.start(unit.tx, "ignition", dict(wanted), unit.now, unique_key=key)
        if not wanted.dry_run:
            changes.record(unit.tx, unit.now, operator, "ignition", job.id, filter_id=wanted.filter_id)
    if wanted.dry_run:
        deadline = monotonic() + DRY_RUN_PATIENCE_SECONDS
        run(context, job.id, lambda: jobs.SLICE_SECONDS + deadline - monotonic())
    context.queues.hint("jobs", [job.id])
    return find(context, job.id)


def reconcile(context: Context, operator: str) -> JobView:
    with context.unit() as unit:
        job = reconciliation.start(unit)
        changes.record(unit.tx, unit.now, operator, "reconciliation", job.id)
    context.queues.hint("jobs", [job.id])
    return JobView.model_validate(job)


def run(context: Context, job_id: UUID, time_left: TimeLeft) -> None:
    steps: dict[str, jobs.Step] = {kind: lambda job: STEPS[job.kind](context, job) for kind in STEPS}
    jobs.run(context.database, context.clock, job_id, steps, time_left)


def find(context: Context, job_id: UUID) -> JobView:
    with context.database.transaction() as tx:
        job = jobs.find(tx, job_id)
    if job is None:
        raise NotFound(_("No job has this id."))
    return JobView.model_validate(job)


def listing(context: Context, *, kind: str | None = None, limit: int = 20) -> list[JobView]:
    with context.database.transaction() as tx:
        return [JobView.model_validate(job) for job in job_list.latest(tx, kind=kind, limit=limit)]
