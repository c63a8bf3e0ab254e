"""Is it working? And the switch that stops it."""

from infinito.console.forms import shaped
from infinito.console.request import HOME, Answer, PageRequest
from infinito.console.routing import Routes
from infinito.nurture.charts import chart_of
from infinito.nurture.operating import loads, pausing, status
from infinito.nurture.rules.calendar import calendar_of

routes = Routes()


@routes.page("")
def today(request: PageRequest) -> Answer:
    figures = status.status(request.nurture)
    days = {
        load.day: {
            **{str(channel): sent for channel, sent in load.sent.items()},
            **{f"{channel}-booked": booked for channel, booked in load.booked.items()},
        }
        for load in loads.around_today(request.nurture)
    }
    is_open = calendar_of(request.nurture.policy().calendar).is_open(figures.now)
    return request.page("today.html", status=figures, chart=chart_of(days, height=170), is_open=is_open)


@routes.action("/pause", on=today)
def pause(request: PageRequest) -> Answer:
    pausing.pause(request.nurture, _switch(request).subject, request.operator)
    return request.go(request.form.text("back", HOME), request.say("Paused. Opt-outs are still recorded."))


@routes.action("/resume", on=today)
def resume(request: PageRequest) -> Answer:
    remaining = pausing.resume(request.nurture, _switch(request).subject, request.operator)
    notice = (
        request.say("Resumed, but another pause is still in force.") if remaining else request.say("Resumed.")
    )
    return request.go(request.form.text("back", HOME), notice)


def _switch(request: PageRequest) -> pausing.Switch:
    return shaped(pausing.Switch, request.form.values({"subject": str}))
