"""Finding a lead, explaining what it got, and acting on it."""

from infinito.console import readers
from infinito.console.forms import shaped
from infinito.console.lead_story import outlooks, story
from infinito.console.request import HOME, Answer, PageRequest
from infinito.console.routing import Routes
from infinito.nurture.operating import lead_actions, lead_view, privacy
from infinito.nurture.shapes import Id
from infinito.runtime.problems import Invalid
from infinito.runtime.translatable import _

routes = Routes()

MOST_FOUND = 50
LONGEST_SEARCH = 320


@routes.page("/leads")
def search(request: PageRequest) -> Answer:
    query = request.query.get("q", "").strip()[:LONGEST_SEARCH]
    found = lead_view.search(request.nurture, query, limit=MOST_FOUND)
    return request.page("leads.html", query=query, found=found, is_cut=len(found) == MOST_FOUND)


@routes.page("/leads/<person_id>")
def lead(request: PageRequest, person_id: Id) -> Answer:
    view = lead_view.view(request.nurture, person_id)
    return request.page("lead.html", lead=view, outlooks=outlooks(view), story=story(view))


@routes.action("/leads/<person_id>/hold", on=lead)
def hold(request: PageRequest, person_id: Id) -> Answer:
    wanted = shaped(lead_actions.Hold, request.form.values({"until": readers.day}))
    lead_actions.hold(request.nurture, person_id, wanted, request.operator)
    return _back(request, person_id, request.say("The lead is on hold."))


@routes.action("/leads/<person_id>/resume", on=lead)
def resume(request: PageRequest, person_id: Id) -> Answer:
    lead_actions.resume(request.nurture, person_id, request.operator)
    return _back(request, person_id, request.say("The hold has ended."))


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
    privacy.erase(request.nurture, person_id, request.operator)
    return request.go(f"{HOME}/leads", request.say("Lead %(id)s is erased.", id=person_id))


def _back(request: PageRequest, person_id: int, notice: str) -> Answer:
    return request.go(f"{HOME}/leads/{person_id}", notice)
