"""Who changed what, who has a key, and whether the promises hold."""

from functools import partial

from infinito.console import policy_form
from infinito.console.forms import shaped
from infinito.console.policy_fields import sheets
from infinito.console.request import Answer, PageRequest
from infinito.console.routing import Routes
from infinito.nurture import keys
from infinito.nurture.operating import audit, change_log
from infinito.nurture.shapes import Id
from infinito.nurture.store import leads

routes = Routes()

PAGE_SIZE = 50
AUDIT_DAYS = 7


@routes.page("/changes")
def changes(request: PageRequest) -> Answer:
    found = change_log.listing(request.nurture, before=request.query_number("before"), limit=PAGE_SIZE + 1)
    return request.page(
        "changes.html",
        changes=found[:PAGE_SIZE],
        following=found[PAGE_SIZE - 1].id if len(found) > PAGE_SIZE else None,
        setting_name=partial(policy_form.name_of, request.language, sheets(request.nurture.policy())),
    )


@routes.page("/keys")
def key_list(request: PageRequest, issued: keys.IssuedKey | None = None) -> Answer:
    return request.page("keys.html", keys=keys.listing(request.nurture), issued=issued)


@routes.action("/keys", on=key_list)
def issue_key(request: PageRequest) -> Answer:
    """Issue a key and show it without a redirect, so that it is in no cookie and no address."""
    wanted = shaped(keys.NewKey, request.form.values({"name": str, "role": str}))
    issued = keys.issue(request.nurture, wanted, request.operator)
    request.form.typed.clear()
    return key_list(request, issued)


@routes.action("/keys/<key_id>/revoke", on=key_list)
def revoke_key(request: PageRequest, key_id: Id) -> Answer:
    keys.revoke(request.nurture, key_id, request.operator)
    return request.go(request.here(), request.say("The key is revoked."))


@routes.page("/audit")
def promises(request: PageRequest) -> Answer:
    with request.nurture.unit() as unit:
        found = audit.audit(unit, days=request.query_number("days", audit.DEFAULT_DAYS) or AUDIT_DAYS)
        people = leads.find_many(unit.tx, [breach.person_id for breach in found.violations])
    return request.page("audit.html", audit=found, people=people, periods=(AUDIT_DAYS, audit.DEFAULT_DAYS))
