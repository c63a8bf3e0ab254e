"""Leads."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query

from infinito.nurture.api.common import Items, Limit, PathId, Routes
from infinito.nurture.operating import lead_actions, lead_view, privacy
from infinito.nurture.operating.lead_view import LeadSummary, LeadView

router = Routes()


@router.get("/leads", summary="Search by name, company, address or id")
def search_leads(q: Annotated[str, Query(max_length=300)] = "", limit: Limit = 50) -> Items[LeadSummary]:
    return Items(items=lead_view.search(router.nurture, q, limit=limit))


@router.get("/leads/<person_id>", summary="A lead with its touches and timeline")
def get_lead(person_id: PathId) -> LeadView:
    return lead_view.view(router.nurture, person_id)


@router.get("/leads/<person_id>/export", summary="Everything held on a lead")
def export_lead(person_id: PathId) -> privacy.Export:
    return privacy.export(router.nurture, person_id, router.operator)


@router.delete("/leads/<person_id>", summary="Erase a lead for good")
def erase_lead(person_id: PathId) -> dict[str, bool]:
    privacy.erase(router.nurture, person_id, router.operator)
    return {"erased": True}


@router.post("/leads/<person_id>/hold", summary="Hold both channels")
def hold_lead(person_id: PathId, body: lead_actions.Hold | None = None) -> LeadView:
    lead_actions.hold(router.nurture, person_id, body or lead_actions.Hold(), router.operator)
    return get_lead(person_id)


@router.post("/leads/<person_id>/resume", summary="End a hold")
def resume_lead(person_id: PathId) -> LeadView:
    lead_actions.resume(router.nurture, person_id, router.operator)
    return get_lead(person_id)


@router.post("/leads/<person_id>/replies", summary="Record a reply that came by e-mail, or another way")
def record_reply(person_id: PathId, body: lead_actions.RecordedReply | None = None) -> LeadView:
    lead_actions.record_reply(
        router.nurture, person_id, body or lead_actions.RecordedReply(), router.operator
    )
    return get_lead(person_id)


@router.post("/leads/<person_id>/opt-out", summary="Record an opt-out on the person's behalf")
def opt_out_lead(person_id: PathId, body: lead_actions.OptOut | None = None) -> LeadView:
    lead_actions.opt_out(router.nurture, person_id, body or lead_actions.OptOut(), router.operator)
    return get_lead(person_id)


@router.post("/leads/<person_id>/lift", summary="Lift an address's suppression, and record why")
def lift_suppression(person_id: PathId, body: lead_actions.Lift) -> LeadView:
    lead_actions.lift(router.nurture, person_id, body, router.operator)
    return get_lead(person_id)
