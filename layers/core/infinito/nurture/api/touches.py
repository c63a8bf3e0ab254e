"""Touches that wait for a person."""

from typing import Literal
from uuid import UUID

from infinito.nurture.api.common import Items, Limit, Routes
from infinito.nurture.operating import review
from infinito.nurture.operating.lead_view import TouchView
from infinito.nurture.rules.touch import State

router = Routes()


@router.get(
    "/touches", summary="Drafts in review or ready to go, or sends with an unknown outcome; oldest first"
)
def list_touches(
    state: Literal["review", "ready", "unknown"] = "review", after: UUID | None = None, limit: Limit = 50
) -> Items[review.Waiting]:
    return Items(items=review.waiting(router.nurture, State(state), after=after, limit=limit))


@router.post("/touches/<touch_id>/approve", summary="Approve a draft, edited or as it is")
def approve_touch(touch_id: UUID, body: review.Edit | None = None) -> review.ApprovedTouch:
    return review.approve(router.nurture, touch_id, body or review.Edit(), router.operator)


@router.post("/touches/<touch_id>/reject", summary="Reject a draft; the next touch is booked")
def reject_touch(touch_id: UUID) -> TouchView:
    return review.reject(router.nurture, touch_id, router.operator)


@router.post("/touches/<touch_id>/settle", summary="Record what became of an unknown send")
def settle_touch(touch_id: UUID, body: review.Settlement) -> TouchView:
    return review.settle(router.nurture, touch_id, body, router.operator)
