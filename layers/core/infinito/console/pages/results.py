"""What followed the messages, on a page and as a spreadsheet."""

from functools import partial

from infinito.console.routing import Routes
from infinito.console.visit import Answer, Visit
from infinito.console.words import word
from infinito.nurture.operating import results

routes = Routes()

PERIODS = (30, 90, 365)
MOST_CONTENTS_SHOWN = 50


@routes.page("/results")
def page(visit: Visit) -> Answer:
    return visit.page(
        "results.html",
        results=results.results(visit.nurture, _days(visit)),
        days=_days(visit),
        periods=PERIODS,
        most_contents=MOST_CONTENTS_SHOWN,
        name_of=partial(_name, visit),
    )


@routes.page("/results/export")
def export(visit: Visit) -> Answer:
    found = results.results(visit.nurture, _days(visit))
    text = results.as_csv(found, visit.say, partial(_name, visit))
    return visit.download(f"infinito-{found.since}-{found.until}.csv", "text/csv", text)


def _days(visit: Visit) -> int:
    return visit.query_number("days", results.MAX_DAYS) or results.DEFAULT_DAYS


def _name(visit: Visit, dimension: str, group: results.Group) -> str:
    if dimension == "content":
        return group.name or visit.say("Without content")
    return word(visit.language, dimension, group.key)
