"""Starting, running and watching long work."""

from contextlib import suppress
from datetime import date, datetime, timedelta
from pkgutil import resolve_name
from time import monotonic
from typing import Any
from uuid import UUID

from pydantic import Field, StrictBool, computed_field

from infinito.nurture.context import Context, Unit
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.ignition import job as ignition
from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.shapes import Id, Input, Output
from infinito.nurture.store import contents, enrolments, error_messages, job_list
from infinito.providers.errors import ProviderError
from infinito.runtime import jobs
from infinito.runtime.entry import TimeLeft
from infinito.runtime.problems import Conflict, Invalid, NotFound
from infinito.runtime.translatable import _

# By name, so that a worker loads only the job that it was woken for.
STEPS = {
    "ignition": "infinito.nurture.ignition.job:step",
    "adoption": "infinito.nurture.ignition.job:step",
    "rebooking": "infinito.nurture.cadence.rebooking:step",
    "reconciliation": "infinito.nurture.crm.reconciliation:step",
    "rereading": "infinito.nurture.replies.rereading:step",
}
FURTHEST_DATE = timedelta(days=3 * 366)
CANCELLABLE = ("ignition", "reconciliation")
EMPTY_POOL = _(
    "The content pool has no active item, so first touches will wait, and then go out together. "
    "Add content before they are due."
)
PACE_OUTDATED = _("The day or the policy has changed since that dry run, so nothing was saved.")
DRY_RUN_PATIENCE_SECONDS = 4


class Ignition(Input):
    filter_id: Id | None = None
    """A saved filter of people in Pipedrive. None means the whole base."""
    dry_run: StrictBool = False
    keep: StrictBool | None = None
    """Go on enrolling this filter's newcomers. Left out, it stays as it was, which at first is off."""
    reach_by: date | None = None
    """Give everyone a first touch by this day. A dry run proposes the pace, and an ignition saves it."""
    confirms: UUID | None = None
    """The dry run whose pace is to be saved. It is refused if the day or the policy has changed since."""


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
    warnings: list[str] = Field(default_factory=list)
    """What would now keep an ignition's touches from going."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def cancelled(self) -> bool:
        """Whether it is `failed` because an operator ended it."""
        return self.error == job_list.CANCELLED


def ignite(context: Context, wanted: Ignition, operator: str) -> JobView:
    """Start an ignition, or return the one that is running. A small base's dry run ends at once."""
    policy = context.policy()
    if policy.pipedrive.consent.key is None:
        raise Conflict(_("pipedrive.consent.key is not set in the policy. Run `infinito setup` first."))
    if wanted.reach_by:
        first_day = calendar_of(policy.calendar).first_bookable_day(context.clock.now())
        if not first_day <= wanted.reach_by <= first_day + FURTHEST_DATE:
            raise Invalid.field("reach_by", _("must be from the next day of sending to three years after it"))
    if wanted.filter_id:
        # If Pipedrive cannot tell now, the job asks again.
        with suppress(ProviderError), pipedrive(context, policy, Urgency.SPARE) as crm:
            if not ignition.has_filter(crm, wanted.filter_id):
                raise Invalid.field("filter_id", ignition.NO_SUCH_FILTER)
    with context.unit() as unit:
        job = _start_ignition(unit, wanted, operator)
    if wanted.dry_run and not wanted.reach_by:  # a pace is for the whole base, and takes seconds
        deadline = monotonic() + DRY_RUN_PATIENCE_SECONDS
        run(context, job.id, lambda: jobs.SLICE_SECONDS + deadline - monotonic())
    context.queues.hint("jobs", [job.id])
    return find(context, job.id)


def _start_ignition(unit: Unit, wanted: Ignition, operator: str) -> jobs.Job:
    options = wanted.model_dump(mode="json", include={"keep", "reach_by"}, exclude_none=True)
    params = {"filter_id": wanted.filter_id, "dry_run": wanted.dry_run, **options}
    key = f"ignition:{wanted.filter_id}:{wanted.dry_run}"
    if wanted.dry_run:
        return jobs.start(unit.tx, "ignition", params, unit.now, unique_key=key + str(options or ""))
    saves_as = {"operator": operator} if wanted.reach_by else {}
    confirmed = {"pace": _confirmed_pace(unit, wanted.confirms, params)} if wanted.confirms else {}
    job = jobs.start(unit.tx, "ignition", params | saves_as | confirmed, unit.now, unique_key=key)
    if any(job.params.get(name) != value for name, value in (options | confirmed).items()):
        raise Conflict(_("This filter is being ignited with other options. Wait for that job, or cancel it."))
    unit.record_change(operator, "ignition", job.id, filter_id=wanted.filter_id, **options)
    return job


def _confirmed_pace(unit: Unit, dry_run_id: UUID, params: dict[str, Any]) -> dict[str, Any]:
    from infinito.nurture.ignition.pacing import proposed_by  # seldom needed

    dry_run = jobs.find(unit.tx, dry_run_id)
    pace = proposed_by(unit, dry_run, params) if dry_run else None
    if pace is None:
        raise Conflict(PACE_OUTDATED, fields={"confirms": PACE_OUTDATED})
    return pace.model_dump(mode="json")


def cancel(context: Context, job_id: UUID, operator: str) -> JobView:
    """End a job where it stands, as `failed`. What it has done stays."""
    with context.unit() as unit:
        job = jobs.find(unit.tx, job_id)
        if job and job.state == "running" and job.kind not in CANCELLABLE:
            raise Conflict(_("This job cannot be cancelled: leads would be left half-way."))
        if job and job_list.cancel(unit.tx, job_id, unit.now):
            enrolments.forget_dry_run(unit.tx, job_id)
            unit.record_change(operator, "job.cancel", job_id)
    view = find(context, job_id)
    if not view.cancelled:
        raise Conflict(_("The job has already ended."))
    return view


def reconcile(context: Context, operator: str) -> JobView:
    from infinito.nurture.crm import reconciliation

    with context.unit() as unit:
        job = reconciliation.start(unit)
        unit.record_change(operator, "reconciliation", job.id)
    context.queues.hint("jobs", [job.id])
    return JobView.model_validate(job)


def run(context: Context, job_id: UUID, time_left: TimeLeft) -> None:
    def step(job: jobs.Job) -> None:
        try:
            resolve_name(STEPS[job.kind])(context, job)
        except (jobs.JobFailed, jobs.JobPostponed) as error:
            with context.database.transaction() as tx:
                error_messages.keep(tx, str(error))
            raise

    jobs.run(context.database, context.clock, job_id, dict.fromkeys(STEPS, step), time_left)


def find(context: Context, job_id: UUID) -> JobView:
    with context.unit() as unit:
        job, has_content = jobs.find(unit.tx, job_id), contents.count_sendable(unit.tx, unit.today)
    if job is None:
        raise NotFound(_("No job has this id."))
    view = JobView.model_validate(job)
    if job.kind == "ignition" and not has_content:
        view.warnings = [EMPTY_POOL]
    return view


def listing(context: Context, *, kind: str | None = None, limit: int = 20) -> list[JobView]:
    with context.database.transaction() as tx:
        return [JobView.model_validate(job) for job in job_list.latest(tx, kind=kind, limit=limit)]
