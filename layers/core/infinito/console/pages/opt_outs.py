"""Deciding on opt-outs that came through the unsigned link."""

from infinito.console.forms import shaped
from infinito.console.people import find_people
from infinito.console.request import Answer, PageRequest
from infinito.console.routing import Routes
from infinito.nurture.operating import unsigned_opt_outs as unsigned

routes = Routes()


@routes.page("/opt-outs")
def callers(request: PageRequest) -> Answer:
    found = unsigned.callers(request.nurture)
    people = find_people(request.nurture, (each.first_person_ids for each in found))
    return request.page("opt_outs.html", callers=found, people=people)


@routes.action("/opt-outs/<caller>/confirm", on=callers)
def confirm(request: PageRequest, caller: unsigned.CallerId) -> Answer:
    unsigned.confirm(request.nurture, unsigned.Confirmation(caller=caller), request.operator)
    return request.go(request.here(), request.say("These opt-outs are being written to Pipedrive."))


@routes.action("/opt-outs/<caller>/undo/<requests>", on=callers)
def undo(request: PageRequest, caller: unsigned.CallerId, requests: int) -> Answer:
    wanted = shaped(unsigned.Undoing, {"caller": caller, "requests": requests})
    unsigned.undo(request.nurture, wanted, request.operator)
    return request.go(request.here(), request.say("These opt-outs are being undone."))
