"""The policy: its forms, the preview that comes before saving, its history and its forecast."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from infinito.console import policy_form
from infinito.console.forms import nested
from infinito.console.policy_fields import Sheet, sheets
from infinito.console.request import HOME, Answer, PageRequest
from infinito.console.routing import Routes
from infinito.nurture.charts import chart_of, tallest
from infinito.nurture.forecast import live
from infinito.nurture.forecast.shapes import Forecast
from infinito.nurture.operating import policy
from infinito.nurture.rules.policy import Policy
from infinito.nurture.shapes import Id
from infinito.nurture.store import policies
from infinito.runtime.problems import Conflict, Invalid, NotFound
from infinito.runtime.translatable import _
from infinito.sending.channels import Channel

routes = Routes()

PAGE_SIZE = 20
FIRST_SHEET = "rhythm"
# A forecast of a large base takes seconds, so it is left out where no change could move it.
FORECAST_READS = (
    "cadence.",
    "calendar.",
    "ignition.",
    "email.daily_cap",
    "whatsapp.",
    "model.",
    "pipedrive.",
)


@routes.page("/cadence")
def first_sheet(request: PageRequest) -> Answer:
    return sheet(request, FIRST_SHEET)


@routes.page("/cadence/policy/<name>")
def sheet(request: PageRequest, name: str) -> Answer:
    current = policy.current(request.nurture)
    return request.page(
        "policy.html",
        sheets=sheets(current),
        sheet=_sheet(current, name),
        version=current.version,
        shown=partial(policy_form.shown, request.language, current.model_dump(mode="json")),
    )


@routes.action("/cadence/policy/<name>", on=sheet)
def change(request: PageRequest, name: str) -> Answer:
    """Preview or save what differs from the version that the form showed."""
    form, version = request.form, _version(request)
    with request.nurture.database.transaction() as tx:
        seen = policies.find(tx, version) or Policy()
    shown = _sheet(seen, name)
    untouched = policy_form.untouched(request.language, shown, seen, form)
    # So that, if the form comes back, these fields show what someone else may have saved meanwhile.
    form.typed = {field: typed for field, typed in form.typed.items() if field not in untouched}
    if form.text("step") == "edit":
        return sheet(request, name)
    patch = policy_form.patch(shown, seen, form)
    is_preview = form.text("step") != "save"
    try:
        changed = policy.patch(request.nurture, patch, request.operator, version=version, dry_run=is_preview)
    except Conflict:
        raise _overtaken(request) from None
    except Invalid as error:
        raise policy_form.restated(error, shown, form) from None
    if not changed.changes:
        return request.go(request.here(), request.say("Nothing was changed."))
    return _preview(request, changed, back=None) if is_preview else _saved(request, changed, request.here())


@routes.page("/cadence/history")
def history(request: PageRequest) -> Answer:
    before = request.query_number("before", 2**31 - 1)
    found = policy.history(request.nurture, before=before, limit=PAGE_SIZE + 1)
    current = policy.current(request.nurture)
    return request.page(
        "policy_history.html",
        versions=found[:PAGE_SIZE],
        following=found[PAGE_SIZE - 1].version if len(found) > PAGE_SIZE else None,
        current=current.version,
        worded=partial(policy_form.worded, request.language, sheets(current)),
    )


@routes.page("/cadence/history/<to_version>", access="operator")
def revert_preview(request: PageRequest, to_version: Id) -> Answer:
    changed = policy.revert(request.nurture, to_version, request.operator, dry_run=True)
    return _preview(request, changed, back=f"{HOME}/cadence/history")


@routes.action("/cadence/history/<to_version>", on=revert_preview)
def revert(request: PageRequest, to_version: Id) -> Answer:
    try:
        changed = policy.revert(request.nurture, to_version, request.operator, version=_version(request))
    except Conflict:
        raise _overtaken(request) from None
    return _saved(request, changed, f"{HOME}/cadence/history")


@routes.page("/cadence/forecast")
def forecast(request: PageRequest) -> Answer:
    return request.page("forecast.html", **_drawn({request.say("Now"): live.forecast(request.nurture)}))


def _preview(request: PageRequest, changed: policy.ChangedPolicy, back: str | None) -> Answer:
    forecasts = {}
    if any(difference.field.startswith(FORECAST_READS) for difference in changed.changes):
        patch = nested({difference.field: difference.after for difference in changed.changes})
        compared = live.compare(request.nurture, live.Trial(policy=patch))
        forecasts = {request.say("Now"): compared.before, request.say("After"): compared.after}
    worded = partial(policy_form.worded, request.language, sheets(changed))
    return request.page("policy_preview.html", changed=changed, worded=worded, back=back, **_drawn(forecasts))


def _saved(request: PageRequest, changed: policy.ChangedPolicy, address: str) -> Answer:
    notice = request.say("The policy is saved as version %(version)s.", version=changed.version)
    return request.go(f"{HOME}/cadence/jobs/{changed.job_id}" if changed.job_id else address, notice)


def _drawn(forecasts: Mapping[str, Forecast]) -> dict[str, Any]:
    charts = {}
    for channel in Channel:
        weeks = {
            name: {
                week.monday: {channel.value: week.of(channel).sent, "skipped": week.of(channel).skipped}
                for week in forecast.weeks
            }
            for name, forecast in forecasts.items()
        }
        reaching = tallest(list(weeks.values()))
        charts[channel] = {
            name: chart_of(days, height=120, reaching=reaching) for name, days in weeks.items()
        }
    return {"forecasts": forecasts, "charts": charts}


def _sheet(of: Policy, name: str) -> Sheet:
    for found in sheets(of):
        if found.name == name:
            return found
    raise NotFound(_("There is no such page."))


def _version(request: PageRequest) -> int:
    text = request.form.text("version")
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Invalid(_("The form could not be read."))
    return int(text)


def _overtaken(request: PageRequest) -> Conflict:
    latest = next(iter(policy.history(request.nurture, limit=1)), None)
    who = latest.changed_by if latest else "?"
    return Conflict(
        _(
            "%(who)s saved the policy while you were editing. Your changes are kept on top: check them.",
            who=who,
        )
    )
