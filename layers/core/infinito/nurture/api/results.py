"""What followed the messages, what the control group shows, and whom to call."""

from typing import Annotated, Literal

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query

from infinito.nurture.api.common import Limit, QueryId, Routes, text_answer
from infinito.nurture.operating import calls, lift, lift_outlook, results
from infinito.nurture.operating.results_file import as_csv
from infinito.nurture.rules.results_policy import LARGEST_SHARE, LONGEST_MONTHS, SMALLEST_SHARE
from infinito.nurture.store.results import DealEvent

router = Routes()

Days = Annotated[int, Query(ge=1, le=results.MAX_DAYS, description="How many days back, today included.")]
Sort = Annotated[results.Order | None, Query(description="Highest first. A count sorts by its rate.")]
Offset = Annotated[int, Query(ge=0, le=10_000_000, description="How many items to skip.")]


@router.get("/results", summary="Clicks, replies, opt-outs, deals and revenue, in total and by group")
def get_results(days: Days = results.DEFAULT_DAYS, sort: Sort = None) -> results.Results:
    return results.results(router.nurture, days, sort)


@router.get("/results/export", summary="The same as a CSV file", responses=text_answer("text/csv", "CSV"))
def export_results(
    days: Days = results.DEFAULT_DAYS,
    sort: Sort = None,
    locale: Annotated[
        Literal["en", "pt-BR"], Query(description="`pt-BR` writes semicolons and decimal commas, for Excel.")
    ] = "en",
) -> Response[str]:
    text = as_csv(results.results(router.nurture, days, sort), decimal_comma=locale == "pt-BR")
    headers = {"Content-Disposition": 'attachment; filename="results.csv"'}
    return Response(200, "text/csv; charset=utf-8", text, headers)


@router.get("/results/deals", summary="The deals behind a figure, the latest first")
def list_deals(
    days: Days = results.DEFAULT_DAYS,
    event: DealEvent = "won",
    by: results.Dimension | None = None,
    key: Annotated[str | None, Query(max_length=40, description="A group's `key`, beside `by`.")] = None,
    limit: Limit = 50,
    offset: Offset = 0,
) -> results.AttributedDeals:
    return results.deals_behind(router.nurture, days, event, by, key, limit=limit, offset=offset)


@router.get("/results/lift", summary="The control group's verdict, for customers and cold leads")
def get_lift() -> lift.Lift:
    return lift.lift(router.nurture)


@router.get(
    "/results/lift/preview", summary="How many a control group would hold out, and what it could detect"
)
def preview_lift(
    share: Annotated[float, Query(ge=SMALLEST_SHARE, le=LARGEST_SHARE)] = lift_outlook.SUGGESTED_SHARE,
    months: Annotated[int | None, Query(ge=1, le=LONGEST_MONTHS)] = None,
) -> lift_outlook.ControlPreview:
    return lift_outlook.preview(router.nurture, share, months)


@router.get("/calls", summary="Who to call today, best first")
def list_calls(owner_id: QueryId = None, limit: Limit = 50, offset: Offset = 0) -> calls.Calls:
    return calls.calls(router.nurture, owner_id=owner_id, limit=limit, offset=offset)
