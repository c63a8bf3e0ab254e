"""Ignition, and the other work that runs as a job."""

from typing import Annotated, Literal
from uuid import UUID

from aws_lambda_powertools.event_handler.openapi.params import Path

from infinito.nurture.api.common import Items, Limit, Routes
from infinito.nurture.operating import jobs, newcomers
from infinito.nurture.shapes import LARGEST_ID

router = Routes()

FilterId = Annotated[int, Path(ge=0, le=LARGEST_ID, description="0 is the whole base.")]


@router.post("/ignition", summary="Enrol a filter's people, or the whole base", status_code=202)
def ignite(body: jobs.Ignition | None = None) -> jobs.JobView:
    return jobs.ignite(router.nurture, body or jobs.Ignition(), router.operator)


@router.get("/ignition/filters", summary="The filters that were ignited, and who is missing from each")
def list_ignited_filters(limit: Limit = 500) -> Items[newcomers.IgnitedFilter]:
    return Items(items=newcomers.listing(router.nurture)[:limit])


@router.patch("/ignition/filters/<filter_id>", summary="Start or stop enrolling a filter's newcomers")
def keep_filter(filter_id: FilterId, body: newcomers.Keeping) -> newcomers.IgnitedFilter:
    return newcomers.set_keep(router.nurture, filter_id, body.keep, router.operator)


@router.delete("/ignition/filters/<filter_id>", summary="Stop looking for a filter's newcomers")
def forget_filter(filter_id: FilterId) -> Items[newcomers.IgnitedFilter]:
    newcomers.forget(router.nurture, filter_id, router.operator)
    return Items(items=newcomers.listing(router.nurture))


@router.post(
    "/reconciliation", summary="After a restore: catch up from Pipedrive, then resume", status_code=202
)
def reconcile() -> jobs.JobView:
    return jobs.reconcile(router.nurture, router.operator)


@router.get("/jobs", summary="Running jobs, then the latest")
def list_jobs(
    kind: Literal["ignition", "adoption", "rebooking", "reconciliation", "rereading"] | None = None,
    limit: Limit = 20,
) -> Items[jobs.JobView]:
    return Items(items=jobs.listing(router.nurture, kind=kind, limit=limit))


@router.get("/jobs/<job_id>", summary="A job with its progress")
def get_job(job_id: UUID) -> jobs.JobView:
    return jobs.find(router.nurture, job_id)


@router.post("/jobs/<job_id>/cancel", summary="End an ignition or a reconciliation where it stands")
def cancel_job(job_id: UUID) -> jobs.JobView:
    return jobs.cancel(router.nurture, job_id, router.operator)
