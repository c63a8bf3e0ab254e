"""What followed the messages, the deals behind it, the control group's verdict, and whom to call."""

from collections import defaultdict
from functools import partial

from infinito.console import readers
from infinito.console.forms import Form
from infinito.console.language import PORTUGUESE
from infinito.console.request import Answer, PageRequest
from infinito.console.routing import Routes
from infinito.console.words import word
from infinito.nurture.charts import BandChart, band_chart
from infinito.nurture.operating import calls, lift, lift_outlook, lift_summary, policy, results
from infinito.nurture.operating.results_file import as_csv
from infinito.nurture.rules.attribution import SMALL_SAMPLE
from infinito.nurture.rules.results_policy import LARGEST_SHARE, LONGEST_MONTHS, SMALLEST_SHARE
from infinito.nurture.store.results import DealEvent
from infinito.runtime.problems import Conflict, Invalid
from infinito.runtime.translatable import _

routes = Routes()

PAGE_SIZE = 100
LAST_PAGE = 100_000
CHART_HEIGHT = 170
LIFT = "/console/results/lift"


@routes.page("/results")
def page(request: PageRequest) -> Answer:
    return request.page(
        "results.html",
        results=_results(request),
        days=_days(request),
        order=request.query.get("sort"),
        periods=results.PERIODS,
        small_sample=SMALL_SAMPLE,
        name_of=partial(_name, request),
    )


@routes.page("/results/export")
def export(request: PageRequest) -> Answer:
    found, is_brazilian = _results(request), request.language.code == PORTUGUESE
    text = as_csv(found, request.say, partial(_name, request), decimal_comma=is_brazilian)
    return request.download(f"infinito-{found.since}-{found.until}.csv", "text/csv", text)


@routes.page("/results/deals")
def deals(request: PageRequest) -> Answer:
    event: DealEvent = request.query_as("event", DealEvent) or "won"
    dimension, offset = request.query_as("by", results.Dimension), _offset(request)
    key = request.query.get("key") if dimension else None
    found = results.deals_behind(
        request.nurture, _days(request), event, dimension, key, limit=PAGE_SIZE, offset=offset
    )
    group = None
    if dimension:
        name = getattr(found.items[0], dimension, None) if found.items else None
        group = _name(request, dimension, key, name or key)
    following = found.next_offset and offset // PAGE_SIZE + 2
    return request.page(
        "results_deals.html",
        deals=found.items,
        event=event,
        group=group,
        days=_days(request),
        following=following,
    )


@routes.page("/results/lift")
def verdict(request: PageRequest) -> Answer:
    found = lift.lift(request.nurture)
    preview = None
    if found.state != "running":
        try:
            preview = _preview(request)
        except Invalid as problem:
            request.refuse(problem)
    return request.page(
        "results_lift.html",
        lift=found,
        preview=preview,
        chart_of=_chart,
        summary=partial(lift_summary.summary, show_day=request.language.day),
    )


@routes.action("/results/lift/start", on=verdict)
def start(request: PageRequest) -> Answer:
    share, months = _plan(request.form)
    if request.nurture.policy().control.share:
        raise Conflict(_("An experiment is running already."))
    policy.patch(request.nurture, {"control": {"share": share, "months": months}}, request.operator)
    return request.go(LIFT, request.say("The experiment has started."))


@routes.action("/results/lift/end", on=verdict)
def end(request: PageRequest) -> Answer:
    policy.patch(request.nurture, {"control": {"share": 0}}, request.operator)
    return request.go(LIFT, request.say("The experiment has ended. Those held out go back to their cadence."))


@routes.page("/results/calls")
def call_list(request: PageRequest) -> Answer:
    owner_id, offset = request.query_number("owner"), _offset(request)
    everyone = calls.calls(request.nurture).items
    by_owner = defaultdict[int | None, list[calls.Call]](list)
    for call in everyone:
        by_owner[call.owner_id].append(call)
    chosen = by_owner.get(owner_id, []) if owner_id else everyone
    return request.page(
        "results_calls.html",
        calls=chosen[offset : offset + PAGE_SIZE],
        total=len(everyone),
        owners=sorted(
            (theirs[0].owner or str(id_), id_, len(theirs)) for id_, theirs in by_owner.items() if id_
        ),
        owner_id=owner_id,
        following=offset // PAGE_SIZE + 2 if len(chosen) > offset + PAGE_SIZE else None,
    )


def _results(request: PageRequest) -> results.Results:
    return results.results(request.nurture, _days(request), request.query_as("sort", results.Order))


def _days(request: PageRequest) -> int:
    return request.query_number("days", results.MAX_DAYS) or results.DEFAULT_DAYS


def _offset(request: PageRequest) -> int:
    return ((request.query_number("page", LAST_PAGE) or 1) - 1) * PAGE_SIZE


def _name(request: PageRequest, dimension: results.Dimension, key: str | None, name: str | None) -> str:
    nameless = {"content": _("Without content"), "owner": _("Without an owner"), "writer": _("Not recorded")}
    if dimension in ("content", "owner") or (dimension == "writer" and key is None):
        return name or request.say(nameless[dimension])
    return word(request.language, dimension, key)


def _preview(request: PageRequest) -> lift_outlook.ControlPreview:
    """Preview the plan in the query, which the page's form sends by GET, or the suggested one."""
    if request.http.http_method != "GET" or "share" not in request.query:
        return lift_outlook.preview(request.nurture)
    request.form = Form({name: [text] for name, text in request.query.items()})
    return lift_outlook.preview(request.nurture, *_plan(request.form))


def _plan(form: Form) -> tuple[float, int]:
    values = form.values({"share": readers.share, "months": readers.whole_number})
    share, months = values.get("share", 0), values.get("months", 0)
    if not SMALLEST_SHARE <= share <= LARGEST_SHARE:
        raise Invalid.field("share", _("must be from 1 to 90"))
    if not 1 <= months <= LONGEST_MONTHS:
        raise Invalid.field("months", _("must be from 1 to 60"))
    return share, months


def _chart(found: lift.SegmentLift) -> BandChart | None:
    looks = {look.day: (look.low, look.estimate, look.high) for look in found.history}
    has_a_shape = len(looks) > 1 and found.control.winners + found.nurtured.winners
    return band_chart(looks, height=CHART_HEIGHT) if has_a_shape else None
