"""The forecast of the live base."""

from typing import Annotated

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query

from infinito.nurture.api.common import Routes, text_answer
from infinito.nurture.forecast import live
from infinito.nurture.forecast.project import DEFAULT_WEEKS, MOST_WEEKS
from infinito.nurture.forecast.shapes import Comparison, Forecast

router = Routes()

Weeks = Annotated[int, Query(ge=1, le=MOST_WEEKS, description="Weeks to play.")]
PAGE_ANSWER = text_answer("text/html", "A page that stands alone")


@router.get("/forecast", summary="Forecast the live base")
def read_forecast(weeks: Weeks = DEFAULT_WEEKS) -> Forecast:
    return live.forecast(router.nurture, weeks)


@router.post("/forecast", summary="Compare the policy in force with another, changing nothing")
def compare_forecasts(body: live.Trial, weeks: Weeks = DEFAULT_WEEKS) -> Comparison:
    return live.compare(router.nurture, body, weeks)


@router.get("/forecast/page", summary="The forecast as a page", responses=PAGE_ANSWER)
def read_forecast_page(weeks: Weeks = DEFAULT_WEEKS) -> Response[str]:
    from infinito.nurture.forecast.page import page_html  # keeps Jinja out of the cold start

    page = page_html({"live base": live.forecast(router.nurture, weeks)}, "the live base")
    return Response(200, "text/html; charset=utf-8", page)
