"""Is it working? And the switch that stops it."""

from datetime import timedelta

from infinito.console.charts import chart_of
from infinito.console.forms import shaped
from infinito.console.routing import Routes
from infinito.console.visit import HOME, Answer, Visit
from infinito.nurture.operating import loads, pausing, status

routes = Routes()

HEARTBEAT_LATE_AFTER = timedelta(minutes=20)  # four missed ticks


@routes.page("")
def today(visit: Visit) -> Answer:
    figures = status.status(visit.nurture)
    days = {
        load.day: {
            **{str(channel): sent for channel, sent in load.sent.items()},
            **{f"{channel}-booked": booked for channel, booked in load.booked.items()},
        }
        for load in loads.around_today(visit.nurture)
    }
    beat = figures.last_heartbeat
    return visit.page(
        "today.html",
        status=figures,
        chart=chart_of(days, height=170),
        is_silent=beat is not None and figures.now - beat > HEARTBEAT_LATE_AFTER,
    )


@routes.action("/pause", on=today)
def pause(visit: Visit) -> Answer:
    pausing.pause(visit.nurture, _switch(visit).subject, visit.operator)
    return visit.go(visit.form.text("back", HOME), visit.say("Paused. Opt-outs are still recorded."))


@routes.action("/resume", on=today)
def resume(visit: Visit) -> Answer:
    remaining = pausing.resume(visit.nurture, _switch(visit).subject, visit.operator)
    notice = (
        visit.say("Resumed, but another pause is still in force.") if remaining else visit.say("Resumed.")
    )
    return visit.go(visit.form.text("back", HOME), notice)


def _switch(visit: Visit) -> pausing.Switch:
    return shaped(pausing.Switch, visit.form.values({"subject": str}))
