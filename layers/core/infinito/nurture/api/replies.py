"""What leads wrote back, and deciding on it."""

from typing import Annotated

from aws_lambda_powertools.event_handler.openapi.params import Query

from infinito.nurture.api.common import Limit, PathId, QueryId, Routes
from infinito.nurture.replies import deciding, listing
from infinito.nurture.shapes import LARGEST_ID
from infinito.sending.replies.reading import Intent

router = Routes()


@router.get("/replies", summary="Replies: those that need a decision, then the interested, then the newest")
def list_replies(
    intent: Intent | None = None,
    needs_decision: bool | None = None,
    owner_id: QueryId = None,
    person_id: QueryId = None,
    limit: Limit = 50,
    offset: Annotated[int, Query(ge=0, le=LARGEST_ID)] = 0,
) -> listing.Replies:
    wanted = {
        "intent": intent,
        "needs_decision": needs_decision,
        "owner_id": owner_id,
        "person_id": person_id,
    }
    return listing.listing(router.nurture, limit=limit, offset=offset, **wanted)


@router.post("/replies/<reply_id>/decide", summary="Confirm or change a reply's intent; the effects follow")
def decide_reply(reply_id: PathId, body: deciding.Decision) -> listing.ReplyView:
    deciding.decide(router.nurture, reply_id, body, router.operator)
    return listing.find(router.nurture, reply_id)


@router.post("/replies/<reply_id>/attach", summary="Give a reply that matches nobody to a lead")
def attach_reply(reply_id: PathId, body: deciding.Attachment) -> listing.ReplyView:
    deciding.attach(router.nurture, reply_id, body, router.operator)
    return listing.find(router.nurture, reply_id)
