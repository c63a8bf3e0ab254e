"""A forecast as HTML and SVG, with no script and no style attribute, so that a strict CSP admits it."""

import base64
import hashlib
from collections.abc import Mapping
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

_TEMPLATES = Environment(
    loader=PackageLoader(PACKAGE),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters.update(day=day, count="{:,}".format)


def _chart(forecast: Forecast, channel: Channel, scale: int) -> Markup:
    """Render one channel's load by week, with its legend."""
    loads = {week.monday: week.of(channel) for week in forecast.weeks}
    weeks = {
        monday: {
            "nurture": load.sent - load.reactivations,
            "reactivation": load.reactivations,
            "skipped": load.skipped,
        }
        for monday, load in loads.items()
    }
    chart = chart_of(weeks, height=184, reaching=scale)
    return _render("chart.svg", chart=chart, loads=loads, colours=COLOURS, name=CHANNEL_NAMES[channel])


def page_html(forecasts: Mapping[str, Forecast], subject: str) -> str:
    """Render the findings, charts and figures of one forecast, or of several named ones side by side.

    The page stands alone: it loads nothing, and admits only its own stylesheet.
    """
    stylesheet = files(PACKAGE).joinpath("templates/report.css").read_text(encoding="utf-8")
    charts = {
        title: {
            name: _chart(forecast, channel, scale_of(forecasts.values(), channel))
            for name, forecast in forecasts.items()
        }
        for channel, title in CHANNEL_NAMES.items()
    }
    return _render(
        "page.html",
        subject=subject,
        stylesheet=Markup(stylesheet),
        stylesheet_hash=base64.b64encode(hashlib.sha256(stylesheet.encode()).digest()).decode(),
        forecasts=forecasts,
        findings={name: findings(forecast) for name, forecast in forecasts.items()},
        charts=charts,
        sections=sections(forecasts),
        remarks=dict.fromkeys(remark for forecast in forecasts.values() for remark in forecast.remarks),
        channels=CHANNEL_NAMES,
    )


def _render(template: str, /, **values: object) -> Markup:
    return Markup(_TEMPLATES.get_template(template).render(values))
