"""Finding a lead, explaining what it got, and acting on it."""

from infinito.console import readers
from infinito.console.forms import shaped
from infinito.console.lead_story import outlooks, story
from infinito.console.routing import Routes
from infinito.console.visit import HOME, Answer, Visit
from infinito.nurture.operating import lead_actions, lead_view, privacy
from infinito.nurture.shapes import Id
from infinito.runtime.problems import Invalid
from infinito.runtime.translatable import _

routes = Routes()

MOST_FOUND = 50
LONGEST_SEARCH = 320


@routes.page("/leads")
def search(visit: Visit) -> Answer:
    query = visit.query.get("q", "").strip()[:LONGEST_SEARCH]
    found = lead_view.search(visit.nurture, query, limit=MOST_FOUND)
    return visit.page("leads.html", query=query, found=found, is_cut=len(found) == MOST_FOUND)


@routes.page("/leads/<person_id>")
def lead(visit: Visit, person_id: Id) -> Answer:
    view = lead_view.view(visit.nurture, person_id)
    return visit.page("lead.html", lead=view, outlooks=outlooks(view), story=story(view))


@routes.action("/leads/<person_id>/hold", on=lead)
def hold(visit: Visit, person_id: Id) -> Answer:
    wanted = shaped(lead_actions.Hold, visit.form.values({"until": readers.day}))
    lead_actions.hold(visit.nurture, person_id, wanted, visit.operator)
    return _back(visit, person_id, visit.say("The lead is on hold."))


@routes.action("/leads/<person_id>/resume", on=lead)
def resume(visit: Visit, person_id: Id) -> Answer:
    lead_actions.resume(visit.nurture, person_id, visit.operator)
    return _back(visit, person_id, visit.say("The hold has ended."))


@routes.action("/leads/<person_id>/reply", on=lead)
def record_reply(visit: Visit, person_id: Id) -> Answer:
    reply = shaped(lead_actions.RecordedReply, visit.form.values({"channel": str, "text": str}))
    lead_actions.record_reply(visit.nurture, person_id, reply, visit.operator)
    return _back(visit, person_id, visit.say("The reply is recorded."))


@routes.action("/leads/<person_id>/opt-out", on=lead)
def opt_out(visit: Visit, person_id: Id) -> Answer:
    wanted = shaped(lead_actions.OptOut, visit.form.values({"channel": str}))
    lead_actions.opt_out(visit.nurture, person_id, wanted, visit.operator)
    return _back(visit, person_id, visit.say("The opt-out is recorded."))


@routes.action("/leads/<person_id>/lift", on=lead)
def lift(visit: Visit, person_id: Id) -> Answer:
    wanted = shaped(lead_actions.Lift, visit.form.values({"channel": str, "why": str}))
    lead_actions.lift(visit.nurture, person_id, wanted, visit.operator)
    return _back(visit, person_id, visit.say("The block is lifted."))


@routes.action("/leads/<person_id>/export", on=lead)
def export(visit: Visit, person_id: Id) -> Answer:
    held = privacy.export(visit.nurture, person_id, visit.operator)
    return visit.download(f"lead-{person_id}.json", "application/json", held.model_dump_json(indent=2))


@routes.action("/leads/<person_id>/erase", on=lead)
def erase(visit: Visit, person_id: Id) -> Answer:
    if visit.form.text("confirmation").strip() != str(person_id):
        raise Invalid.field("confirmation", _("must be this lead's id, %(id)s", id=person_id))
    privacy.erase(visit.nurture, person_id, visit.operator)
    return visit.go(f"{HOME}/leads", visit.say("Lead %(id)s is erased.", id=person_id))


def _back(visit: Visit, person_id: int, notice: str) -> Answer:
    return visit.go(f"{HOME}/leads/{person_id}", notice)
