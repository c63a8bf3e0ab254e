"""Pipedrive's tokens a touch, as its stand-in charges them in the sandbox. A count needs no second round."""

import sys
from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from benchmarks import people_file
from benchmarks.harness import Result, report
from benchmarks.nurture_data import OPENING
from functions.manifest import NURTURE
from infinito.providers.pipedrive.api import GET_COST, LIST_COST, WRITE_COST
from infinito_tools.sandbox.host import Sandbox

EMAILS, WHATSAPPS = 620, 180
TARGET = 17
# The n8n flow's calls for one touch, at API v2's prices. It calls v1, where each costs double.
N8N_CALLS = {
    "read the person, to write": GET_COST,
    "complete the activity": WRITE_COST,
    "read the person again, to book": GET_COST,
    "list their open activities": LIST_COST,
    "create the next activity": WRITE_COST,
}
N8N_ON_V2 = sum(N8N_CALLS.values())
BUSINESS_DAYS, OTHER_DAYS = 5, 2
DAY = timedelta(days=1)
SUNDAY = OPENING.replace(hour=0) + 6 * DAY
# Each day then has its share of the weekly sweep, so that two days can stand for a week.
_READ_OVER_A_WEEK = "UPDATE leads SET read_at = %(now)s - interval '7 days' * person_id / %(people)s"


def results(people: int = people_file.PEOPLE, share: float = 1) -> Iterator[Result]:
    emails, whatsapps = round(EMAILS * share), round(WHATSAPPS * share)
    with Sandbox(functions=NURTURE, now=OPENING) as sandbox:
        _book_a_monday(sandbox, people, emails, whatsapps)
        sunday, monday = _day_of_tokens(sandbox), _day_of_tokens(sandbox)
        touches = len(sandbox.messages)
        assert not sandbox.recording.errors, sandbox.recording.errors[0]
    assert touches == emails + whatsapps, f"only {touches} touches were sent"
    week = BUSINESS_DAYS * monday.total() + OTHER_DAYS * sunday.total()
    tokens = week / (BUSINESS_DAYS * touches)
    parts = ", ".join(f"{operation} {spent:,}" for operation, spent in monday.most_common())
    yield Result(
        work=f"Pipedrive's tokens a touch, at {touches} touches a business day among {people:,} leads",
        baseline=f"the n8n flow's {2 * N8N_ON_V2} on API v1 (its calls cost {N8N_ON_V2} on v2, "
        f"or {N8N_ON_V2 - GET_COST} with the person read once)",
        figure=f"{tokens:.1f} ({sunday.total():,} on a Sunday; {monday.total():,} on a Monday: {parts})",
        target=f"{TARGET} at most",
        met=tokens <= TARGET,
    )


def _book_a_monday(sandbox: Sandbox, people: int, emails: int, whatsapps: int) -> None:
    """Leaves the clock at the start of the Sunday before it, with every activity created."""
    sandbox.pipedrive.put_people(_people(people))
    for topic in ("obra", "compra"):  # one for each channel
        article = {"title": f"Como planejar a {topic}", "url": f"https://blog.example.com/{topic}"}
        sandbox.api("POST", "/api/content", {**article, "summary": "O que decidir antes de começar."})
    _set_pace(sandbox, 0, 0)
    sandbox.api("POST", "/api/ignition", {})
    sandbox.clock.set(SUNDAY - DAY)
    _set_pace(sandbox, emails, whatsapps)
    sandbox.advance(SUNDAY, step=timedelta(hours=6))
    _set_pace(sandbox, 0, 0)
    sandbox.rows(_READ_OVER_A_WEEK, now=SUNDAY, people=people)
    assert not sandbox.rows("SELECT 1 FROM crm_outbox LIMIT 1"), "some activities were not created"


def _people(count: int) -> Iterator[dict[str, Any]]:
    for values in people_file.rows(OPENING.date(), count):
        row = dict(zip(people_file.HEADINGS, values, strict=True))
        yield {name: row[name] for name in ("id", "name", "email", "phone", "organization", "consent")}


def _set_pace(sandbox: Sandbox, emails: int, whatsapps: int) -> None:
    ignition = {"per_day": {"email": emails, "whatsapp": whatsapps}, "horizon_days": 1}
    sandbox.api("PATCH", "/api/policy", {"ignition": ignition, "email": {"daily_cap": EMAILS}})


def _day_of_tokens(sandbox: Sandbox) -> Counter[str]:
    before = sandbox.pipedrive.budget.by_operation.copy()
    sandbox.advance(DAY)
    assert not sandbox.rows("SELECT 1 FROM crm_outbox LIMIT 1"), "the day left writes for the next"
    return sandbox.pipedrive.budget.by_operation - before


if __name__ == "__main__":
    sys.exit(report(results()))
