"""Enrolling people, with a dry run first, and watching long work."""

from typing import Annotated
from uuid import UUID

from pydantic import Field

from infinito.console import readers
from infinito.console.forms import shaped
from infinito.console.people import find_people
from infinito.console.request import HOME, Answer, PageRequest
from infinito.console.routing import Routes
from infinito.nurture.ignition.job import STAGES
from infinito.nurture.ignition.report import Report
from infinito.nurture.operating import jobs, newcomers
from infinito.nurture.shapes import LARGEST_ID
from infinito.runtime.problems import Conflict

routes = Routes()

FilterId = Annotated[int, Field(ge=0, le=LARGEST_ID)]


@routes.page("/cadence/ignition")
def ignition(request: PageRequest) -> Answer:
    ignited = newcomers.listing(request.nurture)
    people = find_people(request.nurture, (one.person_ids for one in ignited))
    return request.page("ignition.html", jobs=jobs.listing(request.nurture), ignited=ignited, people=people)


@routes.action("/cadence/ignition", on=ignition)
def ignite(request: PageRequest) -> Answer:
    values = request.form.values(
        {"filter_id": readers.whole_number, "reach_by": readers.day, "confirms": str}
    )
    if request.form.all("keep"):
        values["keep"] = True
    wanted = shaped(jobs.Ignition, values | {"dry_run": request.form.text("step") != "enrol"})
    try:
        return _watch(request, jobs.ignite(request.nurture, wanted, request.operator))
    except Conflict as problem:
        if "confirms" not in problem.fields:
            raise
    again = jobs.ignite(request.nurture, wanted.model_copy(update={"dry_run": True}), request.operator)
    advice = request.say("Check the new pace, and confirm again.")
    return _watch(request, again, f"{request.say(jobs.PACE_OUTDATED)} {advice}")


@routes.action("/cadence/ignition/filters/<filter_id>", on=ignition)
def follow_filter(request: PageRequest, filter_id: FilterId) -> Answer:
    step = request.form.text("step")
    if step == "forget":
        newcomers.forget(request.nurture, filter_id, request.operator)
        notice = request.say("Its newcomers are no longer looked for.")
    elif newcomers.set_keep(request.nurture, filter_id, step == "keep", request.operator).keep:
        notice = request.say("Its newcomers are enrolled from now on, starting within a few minutes.")
    else:
        notice = request.say("Its newcomers are only counted from now on.")
    return request.go(f"{HOME}/cadence/ignition", notice)


@routes.action("/cadence/reconciliation", on=ignition)
def reconcile(request: PageRequest) -> Answer:
    return _watch(request, jobs.reconcile(request.nurture, request.operator))


@routes.page("/cadence/jobs/<job_id>")
def job(request: PageRequest, job_id: UUID) -> Answer:
    found = jobs.find(request.nurture, job_id)
    report = Report.model_validate(found.progress) if found.kind == "ignition" else None
    left_out = [*report.email.left_out.values(), *report.whatsapp.left_out.values()] if report else []
    people = find_people(request.nurture, (group.person_ids for group in left_out))
    return request.page(
        "job.html", job=found, report=report, people=people, stages=STAGES, cancellable=jobs.CANCELLABLE
    )


@routes.action("/cadence/jobs/<job_id>/cancel", on=job)
def cancel(request: PageRequest, job_id: UUID) -> Answer:
    return _watch(request, jobs.cancel(request.nurture, job_id, request.operator))


def _watch(request: PageRequest, started: jobs.JobView, notice: str | None = None) -> Answer:
    return request.go(f"{HOME}/cadence/jobs/{started.id}", notice)
