"""The geometry of the charts. Widths are percentages, so its text keeps its size on any screen."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

TOP = 10
BAR_SHARE = 0.72
RATIOS = (0.25, 0.5, 1, 2, 4, 8)  # a band chart's grid, whose axis is logarithmic


@dataclass(frozen=True, slots=True)
class Bar:
    day: date
    x: float
    middle: float
    amounts: Mapping[str, int]
    parts: list[tuple[str, float, float]]  # a series, its top and its height


@dataclass(frozen=True, slots=True)
class Chart:
    bars: list[Bar]
    bar_width: float
    floor: int
    grid: list[tuple[float, int]]
    totals: dict[str, int]

    def y(self, amount: float) -> float:
        """Return the height at which an amount is drawn."""
        return round(self.floor - (self.floor - TOP) * amount / self.grid[-1][1], 1)


@dataclass(frozen=True, slots=True)
class BandChart:
    days: list[date]
    band: str  # SVG points, as is the line
    line: str
    floor: int
    grid: list[tuple[float, float]]


def band_chart(ratios: Mapping[date, tuple[float, float | None, float | None]], *, height: int) -> BandChart:
    """Lay out a ratio's low bound, estimate and high bound over two days or more. The grid cuts them off."""
    days, bottom, top = list(ratios), RATIOS[0], RATIOS[-1]

    def y(ratio: float | None) -> float:
        shown = min(max(top if ratio is None else ratio, bottom), top)
        return round(TOP + height * math.log(top / shown) / math.log(top / bottom), 1)

    def point(day: date, ratio: float | None) -> str:
        return f"{100 * (day - days[0]) / (days[-1] - days[0]):.2f},{y(ratio)}"

    band = [point(day, ratios[day][2]) for day in days] + [point(day, ratios[day][0]) for day in days[::-1]]
    line = [point(day, ratios[day][1]) for day in days if ratios[day][1] is not None]
    return BandChart(days, " ".join(band), " ".join(line), TOP + height, [(y(each), each) for each in RATIOS])


def chart_of(days: Mapping[date, Mapping[str, int]], *, height: int, reaching: int = 0) -> Chart:
    """Lay out one bar a day. Charts that are compared are given one amount for `reaching`."""
    most = max(1, reaching, tallest([days]))
    step = _round_step(most / 4)
    ceiling, slot = math.ceil(most / step) * step, 100 / len(days)

    def y(amount: int) -> float:
        return round(TOP + height * (1 - amount / ceiling), 1)

    bars, totals = [], dict[str, int]()
    for place, (day, amounts) in enumerate(days.items()):
        parts, below = [], 0
        for series, amount in amounts.items():
            if amount:
                parts.append((series, y(below + amount), round(y(below) - y(below + amount), 1)))
            below += amount
            totals[series] = totals.get(series, 0) + amount
        middle = (place + 0.5) * slot
        bars.append(Bar(day, round(middle - slot * BAR_SHARE / 2, 2), round(middle, 2), amounts, parts))
    grid = [(y(amount), amount) for amount in range(0, ceiling + 1, step)]
    return Chart(bars, round(slot * BAR_SHARE, 2), TOP + height, grid, totals)


def tallest(charts: Sequence[Mapping[date, Mapping[str, int]]]) -> int:
    return max((sum(amounts.values()) for days in charts for amounts in days.values()), default=0)


def _round_step(least: float) -> int:
    power: int = 10 ** max(0, math.floor(math.log10(least)))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)
