"""The demo's report in the terminal. The verdict comes last, where the eye rests."""

import json
from collections.abc import Iterator
from datetime import datetime, timedelta

from rich.console import Console, Group, JustifyMethod, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from infinito.nurture.operating.lift import SegmentLift
from infinito.nurture.operating.lift_summary import summary
from infinito.nurture.rules.clusters import NAMES
from infinito.nurture.rules.reasons import Reason
from infinito_tools.demo.shapes import Event, Report, Sales, Sample, Total, Wallet
from infinito_tools.sandbox.schedules import ZONE

WIDEST = 110
INDENT = "  "
BAR_WIDTH = 30
SHOWN_EVENTS = 14
CHANNELS = {"email": "e-mail", "whatsapp": "WhatsApp", None: ""}
MINOR_EVENTS = ("enrolled", "composing", "ready", "sending", "delivery")


def print_report(report: Report, console: Console | None = None) -> None:
    console = console or Console(markup=False, highlight=False, emoji=False)
    timeline = report.timeline
    sections: dict[str, list[RenderableType]] = {
        "Clusters": [_clusters(report)],
        "Messages, as they arrived": [part for sample in report.samples for part in _sample(sample)][1:],
        f"The timeline of {_clean(timeline.name) if timeline else ''}": list(_timeline(report)),
        "What leads did back": list(_incidents(report))[1:],
        "Does it sell?": list(_sales(report.sales)) if report.sales else [],
        "The wallet": list(_wallet(report.wallet)),
        "Touches by outcome": [_totals(report.touches)] if report.touches else [],
        "Without a touch, and why": [_totals(report.without_touch)] if report.without_touch else [],
        "In short": [_summary(report)],
    }
    options = console.options.update(width=min(console.width, WIDEST) - len(INDENT))
    for title, parts in sections.items():
        if parts:
            console.print(Text(f"\n{title}", "bold"))
        for line in console.render_lines(Group(*parts), options, pad=False):
            # Rich pads its cells, and the spaces would be copied along with the text.
            text = Text.assemble(INDENT, *((segment.text, segment.style or "") for segment in line))
            text.rstrip()
            console.print(text, soft_wrap=True)


def _clusters(report: Report) -> Table:
    table, largest = _grid("left", "right", "left"), max(report.clusters.values())
    for key, count in report.clusters.items():
        name = "  No cluster" if key == "none" else f"{key} {NAMES[int(key)]}"
        table.add_row(name, f"{count:,}", Text("█" * round(count / largest * BAR_WIDTH), "blue"))
    return table


def _sample(sample: Sample) -> Iterator[RenderableType]:
    to = ", ".join(filter(None, (sample.name, sample.organization)))
    yield ""
    yield Text(
        _clean(f"{CHANNELS[sample.channel]}, {sample.kind}, to {to} (writer: {sample.writer})"), "cyan"
    )
    # The last paragraph is the way out, which is the same in every message.
    lines = [line for paragraph in sample.text.strip().split("\n\n")[:-1] for line in paragraph.splitlines()]
    subject = [f"Assunto: {sample.subject}"] if sample.subject else []
    yield Padding(Text("\n".join(map(_clean, subject + lines)), overflow="fold"), (0, 0, 0, 2), expand=False)


def _timeline(report: Report) -> Iterator[RenderableType]:
    if report.timeline:
        events = [event for event in report.timeline.events if event.event not in MINOR_EVENTS]
        yield _events(events[:SHOWN_EVENTS])
        if hidden := len(report.timeline.events) - len(events[:SHOWN_EVENTS]):
            yield Text(f"and {hidden} more: GET /api/leads/{report.timeline.person_id}", "dim")


def _incidents(report: Report) -> Iterator[RenderableType]:
    for incident in report.incidents:
        yield ""
        yield Text(
            _clean(f"{incident.name or f'Person {incident.person_id}'} {incident.description}"), "cyan"
        )
        yield Padding(_events(incident.recorded), (0, 0, 0, 2), expand=False)
        if incident.in_pipedrive:
            yield Text(_clean(f"  In Pipedrive: {'; '.join(incident.in_pipedrive)}"))


def _events(events: list[Event]) -> Table:
    table = _grid("left", "left", "left", "left")
    for event in events:
        detail = event.detail or {}
        what = detail.get("status", event.event) + (
            f" for {detail['due_date']}" if "due_date" in detail else ""
        )
        reason = event.reason if event.reason != event.event else None
        table.add_row(
            Text(_moment(event.at), "dim"), CHANNELS[event.channel], what, Text(reason or "", "dim")
        )
    return table


def _sales(sales: Sales) -> Iterator[RenderableType]:
    total, table = sales.total, _grid("left", "left")
    yield Text(
        f"The effect is planted: a message makes these made-up people {sales.planted_effect:g} times as"
        " likely to buy. It shows the pages at work, and says nothing of your base.",
        "yellow",
    )
    table.add_row("Reactions", f"{total['clicks']:,} clicks, {total['replies']:,} replies")
    table.add_row(
        "Won", f"{total['deals_won']:,} deals after a message, R$ {total['revenue'].get('BRL', 0):,.0f}"
    )
    table.add_row("To call", f"{sales.calls:,} today")
    for name, title in (("customers", "Customers"), ("cold", "Cold leads")) if sales.lift["share"] else ():
        found = SegmentLift.model_validate(sales.lift[name])
        arms = (f"{arm.winners} of {arm.units}" for arm in (found.nurtured, found.control))
        table.add_row(
            title, "{} nurtured organisations bought, and {} held out. ".format(*arms) + summary(found)
        )
    yield table
    if sales.lift["share"] and sales.lift["customers"]["verdict"] == "too_early":
        yield Text("A verdict needs about a hundred buyers: try more --leads.", "dim")


def _wallet(wallet: Wallet) -> Iterator[RenderableType]:
    for each in wallet.publications:
        reach = each["reach"]
        yield (
            f"“{each['content_title']}” went to {reach['sent']} of {each['audience_size']} members: "
            f"{reach['consumed']} consumed it, {reach['expired']} missed a deadline."
        )
    table = _grid("left", "left", "right", "left")
    for lead in wallet.leads:
        entries = ", ".join(
            f"{entry['points']:+} {entry['kind']}"
            + " (the floor is 0)" * (entry["change"] != entry["points"])
            for entry in lead["ledger"]
        )
        table.add_row(Text(lead["name"], "cyan"), entries, f"= {lead['score']}", lead["state"])
    yield table
    for fact in wallet.facts:
        shown = {name: fact["detail"][name] for name in ("identity_ref", "score", "trigger")}
        yield f"At the threshold of {wallet.threshold}, the bus got {fact['type']} {json.dumps(shown)}"


def _totals(totals: list[Total]) -> Table:
    table = _grid("right", "right", "left")
    table.add_row(Text("e-mail", "dim"), Text("WhatsApp", "dim"))
    for total in totals:
        state = "" if total.state == "none" else f"{total.state}: "
        table.add_row(f"{total.email:,}", f"{total.whatsapp:,}", state + _explained(total.reason))
    return table


def _summary(report: Report) -> Table:
    tokens, violations = report.pipedrive_tokens, report.audit["violations"]
    last_day = report.first_day + timedelta(days=report.days - 1)
    writers = ", ".join(f"{count:,} by {writer}" for writer, count in report.writers.items())
    table = _grid("left", "left")
    table.add_row("Base", f"{report.leads:,} leads, {report.first_day} to {last_day}, mode {report.mode}")
    table.add_row("Sent", f"{report.sent['email']:,} e-mails and {report.sent['whatsapp']:,} WhatsApps")
    if writers:
        table.add_row("Written", writers + (f", for US$ {report.model_usd:.4f}" if report.model_usd else ""))
    if tokens.per_touch:
        table.add_row("Pipedrive", f"{tokens.per_touch:g} tokens a touch, polling aside")
    table.add_row("Polling", f"{tokens.polling_per_day:,.0f} tokens a day, at the demo's few ticks")
    if report.errors_logged:
        table.add_row("Logs", Text(f"{report.errors_logged:,} errors", "yellow"))
    breaches = Text(f"{len(violations):,} {'breach' if len(violations) == 1 else 'breaches'}", "red")
    verdict = Text("clean: no breach of the five promises", "green")
    table.add_row("Audit", breaches if violations else verdict)
    for violation in violations[:SHOWN_EVENTS]:
        table.add_row("", json.dumps(violation))
    return table


def _grid(*alignments: JustifyMethod) -> Table:
    table = Table.grid(padding=(0, 2))
    for place, alignment in enumerate(alignments, 1):
        table.add_column(justify=alignment, no_wrap=place < len(alignments), overflow="fold")
    return table


def _explained(reason: str | None) -> str:
    return next((known.explanation for known in Reason if known == reason), reason or "")


def _moment(at: datetime) -> str:
    return f"{at.astimezone(ZONE):%Y-%m-%d %H:%M}"


def _clean(text: str) -> str:
    """Names come from a file and texts from a model: neither may steer the terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)
