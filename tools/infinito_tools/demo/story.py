"""Takes a base through the days, doing only what an operator, a salesperson or a lead could do."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta

from infinito.nurture.rules.calendar import calendar_of
from infinito.nurture.rules.policy import CalendarPolicy, Mode
from infinito_tools.demo.audience import Audience
from infinito_tools.demo.incidents import Incidents
from infinito_tools.demo.library import articles
from infinito_tools.demo.report import report_of, sales_of
from infinito_tools.demo.shapes import Report
from infinito_tools.demo.wallet_story import WalletStory
from infinito_tools.message_trial.cases import COMPANY
from infinito_tools.sandbox.host import Sandbox
from infinito_tools.sandbox.stand_ins.pipedrive.people import PersonEdit

CALENDAR = calendar_of(CalendarPolicy())
NIGHT, START, OPENS, NOON, CLOSES = time(3), time(7, 55), time(8), time(12), time(17, 55)
EVENING = time(17, 59)  # before the next tick, and late enough for a click to be a person's
# A WhatsApp sender fits one message in a tick, so a large base needs more ticks.
SMALL_BASE, SMALL_BASE_STEP, STEP = 500, timedelta(hours=2), timedelta(minutes=30)
ONE_TICK = timedelta(days=1)  # longer than any gap here, so only the last tick of the gap fires


def first_moment(now: datetime) -> datetime:
    """Just before business opens, today or on the next business day."""
    return CALENDAR.at(CALENDAR.roll(CALENDAR.today(now)), START)


def load_base(sandbox: Sandbox, people: Sequence[PersonEdit]) -> None:
    """The people are in Pipedrive before we arrive, so neither a webhook nor a poll announces them."""
    now = sandbox.clock.now()
    sandbox.clock.set(now - timedelta(days=1))
    sandbox.pipedrive.put_people(people)
    sandbox.clock.set(now)
    sandbox.pipedrive.take_webhooks()
    for article in articles():
        sandbox.api("POST", "/api/content", article)


def play(
    sandbox: Sandbox,
    people: Sequence[PersonEdit],
    days: int,
    mode: Mode,
    on_day: Callable[[date], object],
    *,
    made_up: bool,
) -> Report:
    """Play the days and report. Only made-up people click and buy: real ones' sales are never invented."""
    first_day = CALENDAR.today(sandbox.clock.now())
    step = SMALL_BASE_STEP if len(people) <= SMALL_BASE else STEP
    load_base(sandbox, people)
    sandbox.api("PATCH", "/api/policy", {"cadence": {"mode": mode}, "messages": COMPANY})
    audience = Audience(sandbox, people) if made_up else None
    if audience:
        audience.start_experiment()
    sandbox.api("POST", "/api/ignition", {})
    incidents, wallet = Incidents(sandbox), WalletStory(sandbox)
    wallet.publish()
    for day in (first_day + timedelta(days=number) for number in range(days)):
        if day > first_day:
            sandbox.advance(CALENDAR.at(day, NIGHT), ONE_TICK)
        if CALENDAR.is_business_day(day):
            sandbox.advance(CALENDAR.at(day, OPENS), ONE_TICK)
            sandbox.advance(CALENDAR.at(day, NOON), step)
            if day == first_day:
                wallet.consume()
            incidents.stage_next()
            sandbox.advance(CALENDAR.at(day, CLOSES), step)
            if audience:
                sandbox.advance(CALENDAR.at(day, EVENING), ONE_TICK)
                audience.act(day, sparing=incidents.person_ids)
        on_day(day)
    report = report_of(sandbox, len(people), first_day, days, mode, incidents.outcomes(), wallet.outcome())
    report.sales = sales_of(sandbox, days) if audience else None
    return report
