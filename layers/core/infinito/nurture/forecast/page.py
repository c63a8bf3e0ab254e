"""A forecast as HTML and SVG, with no script and no style attribute, so that a strict CSP admits it."""

import base64
import hashlib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from infinito.nurture.charts import chart_of
from infinito.nurture.forecast.shapes import Forecast
from infinito.nurture.forecast.summary import CHANNEL_NAMES, day, findings, scale_of, sections
from infinito.sending.channels import Channel

PACKAGE = "infinito.nurture.forecast"
# Presentation attributes: any stylesheet overrides them through the class of the same name.
COLOURS = {"nurture": "#2f6fb5", "reactivation": "#e39a2d", "skipped": "#aab2bd", "cap": "#d1453b"}


def chart_svg(forecast: Forecast, channel: Channel, scale: int | None = None) -> Markup:
    """One channel's load by week, with its legend. Give charts that are compared one `scale_of`."""
    loads = {week.monday: week.of(channel) for week in forecast.weeks}
    weeks = {
        monday: {
            "nurture": load.sent - load.reactivations,
            "reactivation": load.reactivations,
            "skipped": load.skipped,
        }
        for monday, load in loads.items()
    }
    chart = chart_of(weeks, height=184, reaching=scale or scale_of([forecast], channel))
    return _render("chart.svg", chart=chart, loads=loads, colours=COLOURS, name=CHANNEL_NAMES[channel])


def report_html(forecasts: Mapping[str, Forecast]) -> Markup:
    """The findings, charts and figures of one forecast, or of several side by side, each under its name."""
    charts = {
        title: {
            name: chart_svg(forecast, channel, scale_of(forecasts.values(), channel))
            for name, forecast in forecasts.items()
        }
        for channel, title in CHANNEL_NAMES.items()
    }
    return _render(
        "report.html",
        forecasts=forecasts,
        findings={name: findings(forecast) for name, forecast in forecasts.items()},
        charts=charts,
        sections=sections(forecasts),
        remarks=dict.fromkeys(remark for forecast in forecasts.values() for remark in forecast.remarks),
        channels=CHANNEL_NAMES,
    )


def page_html(forecasts: Mapping[str, Forecast], subject: str) -> str:
    """A page that stands alone: it loads nothing, and admits only its own stylesheet."""
    digest = base64.b64encode(hashlib.sha256(stylesheet().encode()).digest()).decode()
    return _render(
        "page.html",
        subject=subject,
        first=next(iter(forecasts.values())),
        report=report_html(forecasts),
        stylesheet=Markup(stylesheet()),
        stylesheet_hash=digest,
    )


@cache
def stylesheet() -> str:
    """The rules for `report_html`, all under the class `forecast`."""
    return files(PACKAGE).joinpath("templates/report.css").read_text(encoding="utf-8")


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(PACKAGE),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(day=day, count="{:,}".format)
    return environment


def _render(template: str, /, **values: object) -> Markup:
    return Markup(_environment().get_template(template).render(values))
