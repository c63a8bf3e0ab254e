"""The geometry of a channel's load by week. `templates/chart.svg` draws it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from infinito.nurture.forecast.shapes import ChannelWeek, Forecast, Week
from infinito.sending.channels import Channel

WIDTH, HEIGHT = 560, 220
LEFT, RIGHT, TOP, BOTTOM = 52, 552, 10, 194
MOST_DATE_LABELS = 7
# A cap far above the load would flatten the bars, and tell nothing.
CAP_SHOWN_WITHIN = 2


@dataclass(frozen=True, slots=True)
class Bar:
    monday: date
    load: ChannelWeek
    x: float
    width: float
    parts: list[tuple[str, float, float]]  # a name, its top and its height


@dataclass(frozen=True, slots=True)
class Chart:
    bars: list[Bar]
    grid: list[tuple[float, int]]
    dates: list[tuple[float, date]]
    cap_path: str  # empty when the cap is off the scale


def scale_of(forecasts: Iterable[Forecast], channel: Channel) -> int:
    """The load that a chart's full height stands for, the same for forecasts that are compared."""
    loads = [week.of(channel) for forecast in forecasts for week in forecast.weeks]
    tallest = max(load.sent + load.skipped for load in loads)
    caps = [load.cap for load in loads]
    return max(1, tallest, max(caps) if max(caps) <= tallest * CAP_SHOWN_WITHIN else 0)


def chart_of(weeks: Sequence[Week], channel: Channel, scale: int) -> Chart:
    step = _round_step(scale / 4)
    top = math.ceil(scale / step) * step
    slot = (RIGHT - LEFT) / len(weeks)

    def y(messages: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * messages / top, 1)

    bars, cap_steps = [], []
    for place, week in enumerate(weeks):
        load, x = week.of(channel), LEFT + place * slot
        spans = {
            "nurture": (0, load.sent - load.reactivations),
            "reactivation": (load.sent - load.reactivations, load.sent),
            "skipped": (load.sent, load.sent + load.skipped),
        }
        parts = [
            (name, y(high), round(y(low) - y(high), 1)) for name, (low, high) in spans.items() if high > low
        ]
        bars.append(Bar(week.monday, load, round(x + slot * 0.1, 1), round(slot * 0.8, 1), parts))
        cap_steps.append(f"M{x:.1f} {y(load.cap)}h{slot:.1f}")
    stride = math.ceil(len(bars) / MOST_DATE_LABELS)
    return Chart(
        bars=bars,
        grid=[(y(messages), messages) for messages in range(0, top + 1, step)],
        dates=[(bar.x, bar.monday) for bar in bars[::stride] if bar.x < RIGHT - 55],
        cap_path="".join(cap_steps) if all(bar.load.cap <= top for bar in bars) else "",
    )


def _round_step(least: float) -> int:
    power: int = 10 ** max(0, math.floor(math.log10(least)))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)
