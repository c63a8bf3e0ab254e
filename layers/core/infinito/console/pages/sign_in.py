"""Signing in with a named key, and out."""

from infinito.console.routing import Routes
from infinito.console.session import Session
from infinito.console.visit import HOME, Answer, Visit
from infinito.nurture.operating import keys
from infinito.runtime.keys import hash_key
from infinito.runtime.problems import Invalid, Unauthorized
from infinito.runtime.translatable import _

routes = Routes()


@routes.page("/sign-in", access="anyone")
def form(visit: Visit) -> Answer:
    return visit.bare_page("sign_in.html")


@routes.action("/sign-in", on=form, access="anyone")
def sign_in(visit: Visit) -> Answer:
    key = visit.form.text("key").strip()
    try:
        keys.authenticate(visit.nurture, key, roles=("operator", "viewer"))
    except Unauthorized:
        raise Invalid.field("key", _("is wrong or revoked, or is not an operator's or a viewer's")) from None
    visit.session = Session.begin(visit.nurture.clock.now(), hash_key(key))
    return visit.go(visit.query.get("next", HOME))


@routes.action("/sign-out", access="viewer")
def sign_out(visit: Visit) -> Answer:
    visit.session = Session.begin(visit.nurture.clock.now())
    return visit.go(f"{HOME}/sign-in", visit.say("You are signed out."))
