"""What followed the messages."""

from typing import Annotated

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query

from infinito.nurture.api.common import Routes
from infinito.nurture.operating import results

router = Routes()

Days = Annotated[int, Query(ge=1, le=results.MAX_DAYS, description="How many days back, today included.")]


@router.get("/results", summary="Replies, opt-outs, bounces and deals, by cluster, channel, kind and content")
def get_results(days: Days = results.DEFAULT_DAYS) -> results.Results:
    return results.results(router.nurture, days)


@router.get(
    "/results/export",
    summary="The same as a CSV file",
    responses={200: {"description": "CSV", "content": {"text/csv": {"schema": {"type": "string"}}}}},
)
def export_results(days: Days = results.DEFAULT_DAYS) -> Response[str]:
    text = results.as_csv(results.results(router.nurture, days))
    headers = {"Content-Disposition": 'attachment; filename="results.csv"'}
    return Response(200, "text/csv; charset=utf-8", text, headers)
