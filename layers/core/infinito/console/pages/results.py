"""What followed the messages, on a page and as a spreadsheet."""

from functools import partial

from infinito.console.request import Answer, PageRequest
from infinito.console.routing import Routes
from infinito.console.words import word
from infinito.nurture.operating import results

routes = Routes()

PERIODS = (30, 90, 365)
MOST_CONTENTS_SHOWN = 50


@routes.page("/results")
def page(request: PageRequest) -> Answer:
    return request.page(
        "results.html",
        results=results.results(request.nurture, _days(request)),
        days=_days(request),
        periods=PERIODS,
        most_contents=MOST_CONTENTS_SHOWN,
        name_of=partial(_name, request),
    )


@routes.page("/results/export")
def export(request: PageRequest) -> Answer:
    found = results.results(request.nurture, _days(request))
    text = results.as_csv(found, request.say, partial(_name, request))
    return request.download(f"infinito-{found.since}-{found.until}.csv", "text/csv", text)


def _days(request: PageRequest) -> int:
    return request.query_number("days", results.MAX_DAYS) or results.DEFAULT_DAYS


def _name(request: PageRequest, dimension: str, group: results.Group) -> str:
    if dimension == "content":
        return group.name or request.say("Without content")
    return word(request.language, dimension, group.key)
