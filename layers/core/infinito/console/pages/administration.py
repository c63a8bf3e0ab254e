"""Who changed what, who has a key, and whether the promises hold."""

from functools import partial

from infinito.console import policy_form
from infinito.console.forms import shaped
from infinito.console.policy_fields import sheets
from infinito.console.routing import Routes
from infinito.console.visit import Answer, Visit
from infinito.nurture.operating import audit, change_log, keys
from infinito.nurture.shapes import Id

routes = Routes()

PAGE_SIZE = 50
AUDIT_DAYS = 7


@routes.page("/changes")
def changes(visit: Visit) -> Answer:
    found = change_log.listing(visit.nurture, before=visit.query_number("before"), limit=PAGE_SIZE + 1)
    return visit.page(
        "changes.html",
        changes=found[:PAGE_SIZE],
        following=found[PAGE_SIZE - 1].id if len(found) > PAGE_SIZE else None,
        setting_name=partial(policy_form.name_of, visit.language, sheets(visit.nurture.policy())),
    )


@routes.page("/keys")
def key_list(visit: Visit, issued: keys.IssuedKey | None = None) -> Answer:
    return visit.page("keys.html", keys=keys.listing(visit.nurture), issued=issued)


@routes.action("/keys", on=key_list)
def issue_key(visit: Visit) -> Answer:
    """Answered without a redirect, so that the key is in no cookie and no address."""
    wanted = shaped(keys.NewKey, visit.form.values({"name": str, "role": str}))
    issued = keys.issue(visit.nurture, wanted, visit.operator)
    visit.form.typed.clear()
    return key_list(visit, issued)


@routes.action("/keys/<key_id>/revoke", on=key_list)
def revoke_key(visit: Visit, key_id: Id) -> Answer:
    keys.revoke(visit.nurture, key_id, visit.operator)
    return visit.go(visit.here(), visit.say("The key is revoked."))


@routes.page("/audit")
def promises(visit: Visit) -> Answer:
    with visit.nurture.unit() as unit:
        found = audit.audit(unit, days=visit.query_number("days", audit.DEFAULT_DAYS) or AUDIT_DAYS)
    return visit.page("audit.html", audit=found, periods=(AUDIT_DAYS, audit.DEFAULT_DAYS))
