"""A forecast in words and rows, for the terminal, the page and the console alike."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from infinito.nurture.forecast.shapes import Cap, ContentForecast, FirstTouches, Forecast
from infinito.nurture.rules.clusters import NAMES
from infinito.sending.channels import CHANNELS, Channel

CHANNEL_NAMES = {channel: CHANNELS[channel].title for channel in Channel}
CAP_NAMES = {
    "email.daily_cap": "E-mails",
    "senders": "WhatsApp messages",
    "whatsapp.official_limit": "WhatsApp messages",
    "pipedrive.daily_tokens": "Pipedrive tokens",
    "model.daily_cap_usd": "Model, US$",
}


class Line(NamedTuple):
    label: str
    values: list[str]  # one for each forecast


def findings(forecast: Forecast) -> list[str]:
    """Return the answers that a person came for, most important first."""
    sentences = [
        _senders(forecast),
        *(_first_touches(forecast, channel) for channel in Channel),
        _binding(forecast),
    ]
    if forecast.content.runs_out_on:
        sentences.append(
            f"The content pool runs out for the first lead on {day(forecast.content.runs_out_on)}."
        )
    return [sentence for sentence in sentences if sentence]


def sections(forecasts: Mapping[str, Forecast]) -> dict[str, list[Line]]:
    """Return every figure, by section, with the forecasts side by side."""
    columns = [_figures(forecast) for forecast in forecasts.values()]
    table: dict[str, list[Line]] = {}
    for title in columns[0]:
        labels = dict.fromkeys(label for column in columns for label in column[title])
        table[title] = [
            Line(label, [column[title].get(label, "0") for column in columns]) for label in labels
        ]
    return table


def day(when: date) -> str:
    return f"{when.day} {when:%b %Y}"


def number(amount: float) -> str:
    decimals = 0 if amount >= 100 else 1 if amount >= 1 else 2
    return f"{amount:,.{decimals}f}".removesuffix("." + "0" * decimals)


def _count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'s' * (amount != 1)}"


def _senders(forecast: Forecast) -> str:
    if not forecast.channels[Channel.WHATSAPP].leads:
        return ""
    per_day, every_day = forecast.per_day[Channel.WHATSAPP], forecast.per_calendar_day[Channel.WHATSAPP]
    sentence = (
        f"WhatsApp needs {_count(forecast.senders_needed, 'sender')} for {number(per_day)} messages "
        f"a business day, with 15% headroom, and has {forecast.senders}."
    )
    if forecast.senders_needed_every_day == forecast.senders_needed:
        return sentence
    return (
        f"{sentence} Counted by calendar day it would be {number(every_day)} messages and "
        f"{_count(forecast.senders_needed_every_day, 'sender')}, but messages go out on only "
        f"{forecast.business_days} days a year."
    )


def _first_touches(forecast: Forecast, channel: Channel) -> str:
    name, outlook = CHANNEL_NAMES[channel], forecast.channels[channel]
    first = outlook.first_touches
    if first.binding is None:
        return f"{name} reaches everyone by {day(first.date)}, as already booked." if first.date else ""
    if first.date:
        pace = f"at the pace that {_setting(first.binding)} allows"
        return f"{name} reaches everyone by {day(first.date)}, {pace}."
    return (
        f"{name} never reaches {first.unreached:,} of its {_count(outlook.leads, 'lead')}: "
        f"{_setting(first.binding)} is too low."
    )


def _binding(forecast: Forecast) -> str:
    for cap in forecast.caps:
        if cap.name == forecast.binds_first:
            when = f"on {day(cap.binds_on)}" if cap.binds_on else "after these weeks"
            return f"The first cap to bind is {_setting(cap.name)}, {when}."
    return "No daily cap binds."


def _setting(name: str) -> str:
    return "the number of senders" if name == "senders" else name


def _figures(forecast: Forecast) -> dict[str, dict[str, str]]:
    clusters = {
        f"{cluster} {name}": f"{forecast.clusters[str(cluster)]:,}" for cluster, name in NAMES.items()
    }
    figures = {
        "Base": {
            "Cadence mode": forecast.mode,
            "People": f"{forecast.people:,}",
            **clusters,
            "No cluster": f"{forecast.clusters['none']:,}",
        },
        **{name: _channel(forecast, channel) for channel, name in CHANNEL_NAMES.items()},
        "Daily need, of the cap": {_cap_label(cap, forecast): _cap(cap) for cap in forecast.caps},
        "Content pool": _content(forecast.content, len(forecast.weeks)),
    }
    figures["WhatsApp"] |= {
        "Senders today": f"{forecast.senders:,}",
        "Senders needed": f"{forecast.senders_needed:,}",
        "Senders, by calendar day": f"{forecast.senders_needed_every_day:,}",
    }
    return figures


def _channel(forecast: Forecast, channel: Channel) -> dict[str, str]:
    outlook = forecast.channels[channel]
    busiest = outlook.busiest_day
    return {
        "Leads in the cadence": f"{outlook.leads:,}",
        "People left out": f"{sum(outlook.left_out.values()):,}",
        "Messages a business day": number(forecast.per_day[channel]),
        "Messages a calendar day": number(forecast.per_calendar_day[channel]),
        f"Of those, to {NAMES[1]}": number(outlook.per_calendar_day_by_cluster["1"]),
        "Busiest day": day(busiest.date) if busiest else "none",
        "Touches due that day": f"{busiest.due if busiest else 0:,}",
        "First touch for all by": _finish(outlook.first_touches),
    }


def _finish(first: FirstTouches) -> str:
    return day(first.date) if first.date else "never" if first.binding else "nobody waits"


def _cap_label(cap: Cap, forecast: Forecast) -> str:
    estimated = cap.name == "model.daily_cap_usd" and not forecast.model_usd_measured
    return CAP_NAMES[cap.name] + " (estimate)" * estimated


def _cap(cap: Cap) -> str:
    if cap.name == "model.daily_cap_usd":
        return f"{cap.needed:,.2f} of {cap.allows:,.2f}"
    return f"{number(cap.needed)} of {number(cap.allows)}"


def _content(content: ContentForecast, weeks: int) -> dict[str, str]:
    needed = {f"Needed for {_count(weeks, 'week')}": f"{content.items_needed:,}"}
    if content.items is None:
        return needed
    runs_out = day(content.runs_out_on) if content.runs_out_on else "not in these weeks"
    return {"Items": f"{content.items:,}", **needed, "Runs out": runs_out}


def scale_of(forecasts: Iterable[Forecast], channel: Channel) -> int:
    """Return the load that a chart's full height stands for, the same for forecasts that are compared."""
    loads = [week.of(channel) for forecast in forecasts for week in forecast.weeks]
    tallest, cap = max(load.sent + load.skipped for load in loads), max(load.cap for load in loads)
    return max(1, tallest, cap if cap <= 2 * tallest else 0)  # a cap far above would flatten the bars
