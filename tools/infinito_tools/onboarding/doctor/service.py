"""The service itself: its migrations, its heartbeat, its pauses, and whether the caps carry the forecast."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from infinito.nurture.forecast.shapes import Cap, Forecast
from infinito.nurture.forecast.summary import CAP_NAMES, CHANNEL_NAMES, day, number
from infinito_tools.cli.client import Client, Json
from infinito_tools.onboarding.doctor.checks import Check, failed, ok, skipped, warning

HEARTBEAT_WITHIN = timedelta(minutes=15)


def check(api: Client, status: Json) -> Iterator[Check]:
    migrations = api.get("/api/migrations")
    if migrations["pending"]:
        finding = f"Not applied: {', '.join(migrations['pending'])}."
        yield failed("Migrations", finding, "Invoke the migrate Lambda, and read its log if it fails.")
    else:
        yield ok("Migrations", f"All are applied, up to {migrations['applied'][-1]}.")

    beat = status["last_heartbeat"]
    if beat and datetime.fromisoformat(status["now"]) - datetime.fromisoformat(beat) <= HEARTBEAT_WITHIN:
        yield ok("Heartbeat", "The schedules are running.")
    else:
        yield failed(
            "Heartbeat",
            f"The routines last ran well at {beat}." if beat else "The routines have never run well.",
            "Just after a deploy, wait five minutes. Otherwise check that `workers` is true, and "
            "read their log.",
        )
    for pause in status["pauses"]:
        say = warning if pause["reason"] == "paused_by_operator" else failed
        finding = " ".join(filter(None, (pause["explanation"], pause["detail"])))
        yield say(f"Pause of {pause['subject']}", finding, "See `infinito status`, and docs/runbook.md.")
    if status["shadow"]:
        yield warning(
            "Shadow mode", "Nothing is sent, and Pipedrive is not written to.", "End it when n8n is off."
        )
    if company := api.get("/api/policy")["messages"]["company"]:
        yield ok("Company", f"Messages come from {company}.")
    else:
        yield warning(
            "Company",
            "No company is set, so messages do not say who is writing.",
            "Run `infinito setup --company NAME`, or fill in the console's Cadence > Voice.",
        )
    if status["active_content"]:
        yield ok("Content", f"{status['active_content']:,} items are active.")
    else:
        yield warning(
            "Content", "The pool is empty, so nurture touches are skipped.", "Add or import content."
        )


def check_capacity(api: Client) -> Iterator[Check]:
    forecast = Forecast.model_validate(api.get("/api/forecast"))
    if not forecast.people:
        yield skipped("Caps", "Nobody is enrolled yet. `infinito preview` forecasts the whole base.")
        return
    yield from (_cap(cap, forecast) for cap in forecast.caps)
    for channel, outlook in forecast.channels.items():
        first = outlook.first_touches
        if first.binding and first.date is None:
            finding = f"{first.unreached:,} leads would never get one."
            yield warning(f"First touches, {CHANNEL_NAMES[channel]}", finding, f"Raise {first.binding}.")
    if forecast.content.items and forecast.content.runs_out_on:
        yield warning(
            "Content supply",
            f"The first lead runs out on {day(forecast.content.runs_out_on)}.",
            f"A year needs {forecast.content.items_needed:,} items, and the pool has "
            f"{forecast.content.items:,}.",
        )


def _cap(cap: Cap, forecast: Forecast) -> Check:
    name = f"Cap {cap.name}"
    finding = (
        f"{CAP_NAMES[cap.name]}: the cadence needs {number(cap.needed)} a day, and it allows "
        f"{number(cap.allows)}."
    )
    remedy = f"Have {forecast.senders_needed} senders" if cap.name == "senders" else f"Raise {cap.name}"
    if cap.needed > cap.allows:
        return failed(name, finding, f"{remedy}, or lengthen the intervals.")
    if cap.binds_on:
        return warning(
            name, f"{finding} It falls short on {day(cap.binds_on)}.", "What is left over goes later."
        )
    return ok(name, finding)
