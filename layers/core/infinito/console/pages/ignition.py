"""Enrolling people, with a dry run first, and watching long work."""

from uuid import UUID

from infinito.console import readers
from infinito.console.forms import shaped
from infinito.console.routing import Routes
from infinito.console.visit import HOME, Answer, Visit
from infinito.nurture.ignition.job import STAGES
from infinito.nurture.ignition.report import Report
from infinito.nurture.operating import jobs

routes = Routes()


@routes.page("/cadence/ignition")
def ignition(visit: Visit) -> Answer:
    return visit.page("ignition.html", jobs=jobs.listing(visit.nurture))


@routes.action("/cadence/ignition", on=ignition)
def ignite(visit: Visit) -> Answer:
    values = visit.form.values({"filter_id": readers.whole_number})
    wanted = shaped(jobs.Ignition, values | {"dry_run": visit.form.text("step") != "enrol"})
    return _watch(visit, jobs.ignite(visit.nurture, wanted, visit.operator))


@routes.action("/cadence/reconciliation", on=ignition)
def reconcile(visit: Visit) -> Answer:
    return _watch(visit, jobs.reconcile(visit.nurture, visit.operator))


@routes.page("/cadence/jobs/<job_id>")
def job(visit: Visit, job_id: UUID) -> Answer:
    found = jobs.find(visit.nurture, job_id)
    report = Report.model_validate(found.progress) if found.kind == "ignition" else None
    return visit.page("job.html", job=found, report=report, stages=STAGES)


def _watch(visit: Visit, started: jobs.JobView) -> Answer:
    return visit.go(f"{HOME}/cadence/jobs/{started.id}")
