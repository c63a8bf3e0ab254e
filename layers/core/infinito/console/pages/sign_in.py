"""Signing in with a named key, and out."""

from infinito.console.request import HOME, Answer, PageRequest
from infinito.console.routing import Routes
from infinito.console.session import Session
from infinito.nurture import keys
from infinito.runtime.keys import hash_key
from infinito.runtime.problems import Invalid, Unauthorized
from infinito.runtime.translatable import _

routes = Routes()


@routes.page("/sign-in", access="anyone")
def form(request: PageRequest) -> Answer:
    return request.bare_page("sign_in.html")


@routes.action("/sign-in", on=form, access="anyone")
def sign_in(request: PageRequest) -> Answer:
    key = request.form.text("key").strip()
    try:
        keys.authenticate(request.nurture, key, roles=("operator", "viewer"))
    except Unauthorized:
        raise Invalid.field("key", _("is wrong or revoked, or is not an operator's or a viewer's")) from None
    request.session = Session.begin(request.nurture.clock.now(), hash_key(key))
    return request.go(request.query.get("next", HOME))


@routes.action("/sign-out", access="viewer")
def sign_out(request: PageRequest) -> Answer:
    request.session = Session.begin(request.nurture.clock.now())
    return request.go(f"{HOME}/sign-in", request.say("You are signed out."))
