"""How things stand, and the switch that stops them."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query

from infinito.nurture.api.common import Before, Items, Limit, Routes
from infinito.nurture.operating import audit, change_log, pausing, status

router = Routes()


@router.get("/status", summary="Today's figures, pauses, and what needs a person")
def get_status() -> status.Status:
    return status.status(router.nurture)


@router.get("/audit", summary="Look for breaches of the five promises")
def get_audit(days: Annotated[int, Query(ge=1, le=3650)] = audit.DEFAULT_DAYS) -> audit.Audit:
    with router.nurture.unit() as unit:
        return audit.audit(unit, days=days)


@router.get("/changes", summary="Who changed what, newest first")
def list_changes(before: Before = None, limit: Limit = 50) -> Items[change_log.Change]:
    return Items(items=change_log.listing(router.nurture, before=before, limit=limit))


@router.post("/pause", summary="Stop all sending, or one channel or provider")
def pause(body: pausing.Switch | None = None) -> Items[pausing.PauseView]:
    return Items(items=pausing.pause(router.nurture, (body or pausing.Switch()).subject, router.operator))


@router.post("/resume", summary="End a pause; answers with those still in force")
def resume(body: pausing.Switch | None = None) -> Items[pausing.PauseView]:
    return Items(items=pausing.resume(router.nurture, (body or pausing.Switch()).subject, router.operator))
