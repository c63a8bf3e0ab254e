"""Ignition, and the other work that runs as a job."""

from typing import Literal
from uuid import UUID

from infinito.nurture.api.common import Items, Limit, Routes
from infinito.nurture.operating import jobs

router = Routes()


@router.post("/ignition", summary="Enrol a filter's people, or the whole base", status_code=202)
def ignite(body: jobs.Ignition | None = None) -> jobs.JobView:
    return jobs.ignite(router.nurture, body or jobs.Ignition(), router.operator)


@router.post(
    "/reconciliation", summary="After a restore: catch up from Pipedrive, then resume", status_code=202
)
def reconcile() -> jobs.JobView:
    return jobs.reconcile(router.nurture, router.operator)


@router.get("/jobs", summary="Running jobs, then the latest")
def list_jobs(
    kind: Literal["ignition", "rebooking", "reconciliation"] | None = None, limit: Limit = 20
) -> Items[jobs.JobView]:
    return Items(items=jobs.listing(router.nurture, kind=kind, limit=limit))


@router.get("/jobs/<job_id>", summary="A job with its progress")
def get_job(job_id: UUID) -> jobs.JobView:
    return jobs.find(router.nurture, job_id)
