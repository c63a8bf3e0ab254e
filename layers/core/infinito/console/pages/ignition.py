"""Enrolling people, with a dry run first, and watching long work."""

from uuid import UUID

from infinito.console import readers
from infinito.console.forms import shaped
from infinito.console.request import HOME, Answer, PageRequest
from infinito.console.routing import Routes
from infinito.nurture.ignition.job import STAGES
from infinito.nurture.ignition.report import Report
from infinito.nurture.operating import jobs

routes = Routes()


@routes.page("/cadence/ignition")
def ignition(request: PageRequest) -> Answer:
    return request.page("ignition.html", jobs=jobs.listing(request.nurture))


@routes.action("/cadence/ignition", on=ignition)
def ignite(request: PageRequest) -> Answer:
    values = request.form.values({"filter_id": readers.whole_number})
    wanted = shaped(jobs.Ignition, values | {"dry_run": request.form.text("step") != "enrol"})
    return _watch(request, jobs.ignite(request.nurture, wanted, request.operator))


@routes.action("/cadence/reconciliation", on=ignition)
def reconcile(request: PageRequest) -> Answer:
    return _watch(request, jobs.reconcile(request.nurture, request.operator))


@routes.page("/cadence/jobs/<job_id>")
def job(request: PageRequest, job_id: UUID) -> Answer:
    found = jobs.find(request.nurture, job_id)
    report = Report.model_validate(found.progress) if found.kind == "ignition" else None
    return request.page("job.html", job=found, report=report, stages=STAGES)


def _watch(request: PageRequest, started: jobs.JobView) -> Answer:
    return request.go(f"{HOME}/cadence/jobs/{started.id}")
