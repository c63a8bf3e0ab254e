"""Finding a lead, explaining what it got, and acting on it."""

from infinito.console import readers
from infinito.console.forms import Reader, shaped
from infinito.console.lead_story import awaits_decision, outlooks, story
from infinito.console.request import HOME, Answer, PageRequest
from infinito.console.routing import Routes
from infinito.nurture.operating import lead_actions, lead_list, lead_view, privacy
from infinito.nurture.operating.lead_list import LeadFilter
from infinito.nurture.shapes import Id
from infinito.runtime.problems import Conflict, Invalid
from infinito.runtime.translatable import _

routes = Routes()

PAGE_SIZE = 50


@routes.page("/leads")
def search(request: PageRequest) -> Answer:
    page = request.query_number("page", lead_list.MAX_OFFSET // PAGE_SIZE) or 1
    try:
        wanted = _filter(request)
        found = lead_list.listing(request.nurture, wanted, offset=(page - 1) * PAGE_SIZE, limit=PAGE_SIZE)
    except Invalid as problem:
        request.refuse(problem)
        wanted, found = LeadFilter(), lead_list.LeadList(items=[], total=0, ignored=[])
    return request.page(
        "leads.html",
        wanted=wanted,
        found=found,
        ignored=[*found.ignored, *sorted(request.query.keys() - {*LeadFilter.model_fields, "page", "lang"})],
        first=(page - 1) * PAGE_SIZE + 1,
        next_page=page + 1 if page * PAGE_SIZE < found.total else None,
        owners={str(id_): name for id_, name in lead_list.owners(request.nurture).items()},
        file_size=lead_list.MAX_EXPORTED,
    )


@routes.action("/leads/export", on=search)
def export_list(request: PageRequest) -> Answer:
    part = request.query_number("part", lead_list.MAX_OFFSET // lead_list.MAX_EXPORTED) or 1
    offset = (part - 1) * lead_list.MAX_EXPORTED
    text = lead_list.as_csv(
        request.nurture, _filter(request), request.operator, offset=offset, say=request.say
    )
    return request.download(f"leads-{part}.csv", "text/csv", text)


def _filter(request: PageRequest) -> LeadFilter:
    request.form.typed |= {name: [text] for name, text in request.query.items()}
    read: dict[str, Reader] = dict.fromkeys(LeadFilter.model_fields, str)
    read |= {"since": readers.day, "until": readers.day}
    return shaped(LeadFilter, request.form.values(read))


@routes.page("/leads/<person_id>")
def lead(request: PageRequest, person_id: Id) -> Answer:
    view = lead_view.view(request.nurture, person_id)
    erasure = privacy.preview_erasure(request.nurture, person_id)
    return request.page(
        "lead.html",
        lead=view,
        awaits_decision=awaits_decision(view),
        outlooks=outlooks(view),
        story=story(view),
        erasure=erasure,
    )


@routes.action("/leads/<person_id>/hold", on=lead)
def hold(request: PageRequest, person_id: Id) -> Answer:
    wanted = shaped(lead_actions.Hold, request.form.values({"until": readers.day}))
    held_id = lead_actions.hold(request.nurture, person_id, wanted, request.operator)
    return _back(request, held_id, request.say("The lead is on hold."))


@routes.action("/leads/<person_id>/resume", on=lead)
def resume(request: PageRequest, person_id: Id) -> Answer:
    if awaits_decision(lead_view.view(request.nurture, person_id)):  # the page was opened before the reply
        raise Conflict(_("A reply waits for a decision."))
    resumed_id = lead_actions.resume(request.nurture, person_id, request.operator)
    return _back(request, resumed_id, request.say("The hold has ended."))


@routes.action("/leads/<person_id>/reply", on=lead)
def record_reply(request: PageRequest, person_id: Id) -> Answer:
    reply = shaped(lead_actions.RecordedReply, request.form.values({"channel": str, "text": str}))
    lead_actions.record_reply(request.nurture, person_id, reply, request.operator)
    return _back(request, person_id, request.say("The reply is recorded."))


@routes.action("/leads/<person_id>/opt-out", on=lead)
def opt_out(request: PageRequest, person_id: Id) -> Answer:
    wanted = shaped(lead_actions.OptOut, request.form.values({"channel": str}))
    lead_actions.opt_out(request.nurture, person_id, wanted, request.operator)
    return _back(request, person_id, request.say("The opt-out is recorded."))


@routes.action("/leads/<person_id>/lift", on=lead)
def lift(request: PageRequest, person_id: Id) -> Answer:
    wanted = shaped(lead_actions.Lift, request.form.values({"channel": str, "why": str}))
    lead_actions.lift(request.nurture, person_id, wanted, request.operator)
    return _back(request, person_id, request.say("The block is lifted."))


@routes.action("/leads/<person_id>/export", on=lead)
def export(request: PageRequest, person_id: Id) -> Answer:
    held = privacy.export(request.nurture, person_id, request.operator)
    return request.download(f"lead-{person_id}.json", "application/json", held.model_dump_json(indent=2))


@routes.action("/leads/<person_id>/erase", on=lead)
def erase(request: PageRequest, person_id: Id) -> Answer:
    if request.form.text("confirmation").strip() != str(person_id):
        raise Invalid.field("confirmation", _("must be this lead's id, %(id)s", id=person_id))
    live_ids = privacy.preview_erasure(request.nurture, person_id).live_ids
    if live_ids and request.form.all("others") != [",".join(map(str, live_ids))]:
        raise Invalid.field("others", _("this reaches other leads: read who, and tick the box"))
    privacy.erase(request.nurture, person_id, request.operator)
    return request.go(f"{HOME}/leads", request.say("Lead %(id)s is erased.", id=person_id))


def _back(request: PageRequest, person_id: int, notice: str) -> Answer:
    return request.go(f"{HOME}/leads/{person_id}", notice)
