"""What leads wrote back: decisions first, then the interested."""

from datetime import time
from typing import Literal

from infinito.console import readers
from infinito.console.forms import shaped
from infinito.console.request import Answer, PageRequest
from infinito.console.routing import Routes
from infinito.nurture.operating import lead_list
from infinito.nurture.replies import deciding, listing
from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.shapes import Id
from infinito.sending.replies.reading import Intent

routes = Routes()

PAGE_SIZE = 20
LAST_PAGE = 1_000_000
CANDIDATES = 5
Shown = Intent | Literal["undecided"]


@routes.page("/replies")
def replies(request: PageRequest) -> Answer:
    shown, since = request.query_as("show", Shown), request.query_as("since", lead_list.Day)
    page = request.query_number("page", LAST_PAGE) or 1
    calendar = calendar_of(request.nurture.policy().calendar)
    found = listing.listing(
        request.nurture,
        limit=PAGE_SIZE,
        offset=(page - 1) * PAGE_SIZE,
        intent=None if shown == "undecided" else shown,
        needs_decision=shown == "undecided" or None,
        owner_id=request.query_number("owner"),
        from_leads_since=since and calendar.at(since, time.min),
    )
    return request.page(
        "replies.html",
        found=found,
        since=since,
        owners=lead_list.owners(request.nurture),
        intents=list(Intent),
        following=page + 1 if page * PAGE_SIZE < found.total else None,
    )


@routes.action("/replies/<reply_id>/decide", on=replies)
def decide(request: PageRequest, reply_id: Id) -> Answer:
    intent, _space, scope = request.form.text("intent").partition(" ")
    day = request.form.text("date") if intent == Intent.LATER else ""
    decision = shaped(
        deciding.Decision, {"intent": intent, "date": day or None, "every_channel": bool(scope)}
    )
    deciding.decide(request.nurture, reply_id, decision, request.operator)
    return request.go(request.here(), request.say("The decision is recorded."))


@routes.page("/replies/<reply_id>/attach", access="operator")
def candidates(request: PageRequest, reply_id: Id) -> Answer:
    query = request.query.get("q", "").strip()
    wanted = shaped(lead_list.LeadFilter, {"q": query})
    found = lead_list.listing(request.nurture, wanted, limit=CANDIDATES).items if query else []
    return request.page(
        "reply_attach.html", reply=listing.find(request.nurture, reply_id), found=found, query=query
    )


@routes.action("/replies/<reply_id>/attach", on=candidates)
def attach(request: PageRequest, reply_id: Id) -> Answer:
    attachment = shaped(deciding.Attachment, request.form.values({"person_id": readers.whole_number}))
    deciding.attach(request.nurture, reply_id, attachment, request.operator)
    return request.go("/console/replies", request.say("The reply is attached."))
