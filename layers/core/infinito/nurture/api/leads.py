"""Leads."""

from typing import Annotated

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query
from pydantic import ConfigDict, Field

from infinito.nurture.api.common import PathId, Routes, text_answer
from infinito.nurture.operating import lead_actions, lead_list, lead_view, privacy
from infinito.nurture.operating.lead_view import LeadView
from infinito.runtime.problems import Invalid

router = Routes()

CSV_ANSWER = text_answer("text/csv", "A row for each lead")


class LeadQuery(lead_list.LeadFilter):
    model_config = ConfigDict(extra="ignore")

    offset: int = Field(0, ge=0, le=lead_list.MAX_OFFSET)


class LeadPageQuery(LeadQuery):
    limit: int = Field(50, ge=1, le=500)


@router.get("/leads", summary="Search and filter the leads")
def search_leads(query: Annotated[LeadPageQuery, Query()]) -> lead_list.LeadList:
    found = lead_list.listing(router.nurture, _filter(query), offset=query.offset, limit=query.limit)
    found.ignored += _unknown(query)
    return found


@router.get("/leads/export", summary="Up to 10,000 of the same leads, as CSV", responses=CSV_ANSWER)
def export_leads(query: Annotated[LeadQuery, Query()]) -> Response[str]:
    for name in (*_unknown(query), *query.without_effect()):  # a file has nowhere to name them
        raise Invalid.field(name, "would have no effect")
    text = lead_list.as_csv(router.nurture, _filter(query), router.operator, offset=query.offset)
    return Response(200, "text/csv; charset=utf-8", text)


def _filter(query: LeadQuery) -> lead_list.LeadFilter:
    return lead_list.LeadFilter(**query.model_dump(exclude={"offset", "limit"}))


def _unknown(query: LeadQuery) -> list[str]:
    return sorted(router.current_event.query_string_parameters.keys() - type(query).model_fields.keys())


@router.get("/leads/<person_id>", summary="A lead with its touches and timeline")
def get_lead(person_id: PathId) -> LeadView:
    return lead_view.view(router.nurture, person_id)


@router.get("/leads/<person_id>/export", summary="Everything held on a lead")
def export_lead(person_id: PathId) -> privacy.Export:
    return privacy.export(router.nurture, person_id, router.operator)


@router.get("/leads/<person_id>/erasure", summary="Whom erasing a lead would reach besides")
def preview_erasure(person_id: PathId) -> privacy.Erasure:
    return privacy.preview_erasure(router.nurture, person_id)


@router.delete("/leads/<person_id>", summary="Erase a lead for good")
def erase_lead(person_id: PathId) -> dict[str, bool | list[int]]:
    """`also_erased` and `silenced` give the ids of any others whom it reached."""
    reach = privacy.erase(router.nurture, person_id, router.operator)
    others = {"also_erased": reach.also_erased, "silenced": reach.silenced}
    return {"erased": True} | {
        name: [one.person_id for one in people] for name, people in others.items() if people
    }


@router.post("/leads/<person_id>/hold", summary="Hold both channels")
def hold_lead(person_id: PathId, body: lead_actions.Hold | None = None) -> LeadView:
    return get_lead(
        lead_actions.hold(router.nurture, person_id, body or lead_actions.Hold(), router.operator)
    )


@router.post("/leads/<person_id>/resume", summary="End a hold")
def resume_lead(person_id: PathId) -> LeadView:
    return get_lead(lead_actions.resume(router.nurture, person_id, router.operator))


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
