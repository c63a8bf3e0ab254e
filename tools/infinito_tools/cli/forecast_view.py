"""A forecast in the terminal: its figures, its load by week, and last, where the eye rests, its findings."""

import math
from collections.abc import Mapping

from rich.console import Console, Group
from rich.table import Table
from rich.text import Text

from infinito.nurture.forecast.shapes import Forecast
from infinito.nurture.forecast.summary import CHANNEL_NAMES, day, findings, scale_of, sections
from infinito.sending.channels import Channel

BLOCKS = " ▁▂▃▄▅▆▇█"
IN_ASCII = str.maketrans(f"{BLOCKS}┤│└─━•", " ...:::##||+-=*")
CHART_ROWS = 5
AXIS_WIDTH = 9
WIDEST = 100


def print_forecasts(forecasts: Mapping[str, Forecast], subject: str) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    with console.capture() as drawn:
        _draw(console, forecasts, subject)
    text = drawn.get().translate(IN_ASCII) if console.options.ascii_only else drawn.get()
    console.file.write(text.encode(console.encoding, "replace").decode(console.encoding))


def _draw(console: Console, forecasts: Mapping[str, Forecast], subject: str) -> None:
    width, several = min(console.width, WIDEST), len(forecasts) > 1
    first = next(iter(forecasts.values()))
    title = f"Forecast of {subject}: {len(first.weeks)} weeks from {day(first.first_day)}"
    console.print(Text(title, "bold"), _figures(forecasts), width=width)
    for channel, channel_name in CHANNEL_NAMES.items():
        scale = scale_of(forecasts.values(), channel)
        for name, forecast in forecasts.items():
            console.print(
                Text.assemble("\n", (f"{channel_name} sent by week", "bold"), f", {name}" * several)
            )
            console.print(_chart(forecast, channel, scale, width - AXIS_WIDTH))
    if remarks := list(dict.fromkeys(remark for each in forecasts.values() for remark in each.remarks)):
        console.print(_bullets("Remarks", remarks), width=width)
    for name, forecast in forecasts.items():
        console.print(_bullets(f"In short ({name}, mode {forecast.mode})", findings(forecast)), width=width)


def _figures(forecasts: Mapping[str, Forecast]) -> Table:
    table = Table(box=None, pad_edge=False, show_header=len(forecasts) > 1)
    table.add_column(no_wrap=True)
    for name in forecasts:
        table.add_column(Text(name), justify="right", overflow="fold")
    for place, (title, lines) in enumerate(sections(forecasts).items()):
        if place or not table.show_header:
            table.add_row()
        table.add_row(Text(title, "bold"))
        for label, values in lines:
            table.add_row(
                f"  {label}", *(Text(value, "cyan" if len(set(values)) > 1 else "") for value in values)
            )
    return table


def _chart(forecast: Forecast, channel: Channel, scale: int, room: int) -> Text:
    """A column a week. Where the terminal is too narrow for that, a column shows the busiest of several."""
    loads = [week.of(channel) for week in forecast.weeks]
    weeks_a_column = math.ceil(len(loads) / max(1, room))
    columns = [
        max(loads[start : start + weeks_a_column], key=lambda load: load.sent)
        for start in range(0, len(loads), weeks_a_column)
    ]
    thickness = max(1, min(4, room // len(columns)))
    chart = Text(no_wrap=True, overflow="crop")
    for row in reversed(range(CHART_ROWS)):
        chart.append(f"{scale:>7,} ┤" if row == CHART_ROWS - 1 else f"{'':>7} │", "dim")
        for load in columns:
            eighths = math.ceil(load.sent / scale * CHART_ROWS * 8) - row * 8
            chart.append(BLOCKS[max(0, min(8, eighths))] * thickness, "yellow" if load.left_over else "blue")
        chart.append("\n")
    span = len(columns) * thickness
    start, end = day(forecast.weeks[0].monday), day(forecast.weeks[-1].monday)
    axis = "".join(("━" if load.left_over else "─") * thickness for load in columns)
    dates = start + end.rjust(span - len(start)) * (span > len(start) + len(end))
    chart.append(f"{0:>7} └{axis}\n{'':>{AXIS_WIDTH}}{dates}", "dim")
    if any(load.left_over for load in columns):
        chart.append(f"\n{'':>{AXIS_WIDTH}}━ the week ends with touches left over", "yellow")
    return chart


def _bullets(title: str, sentences: list[str]) -> Group:
    table = Table.grid(padding=(0, 1))
    for sentence in sentences:
        table.add_row(" •", Text(sentence))
    return Group(Text(f"\n{title}", "bold"), table)
