"""`infinito results` and `calls`: what works, whether it sells, and whom to call."""

from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.failures import Failure
from infinito_tools.cli.remote import Answer, Limit, collect, group, listed, remote
from infinito_tools.cli.wording import moment

app = group("Show what followed the messages, and the control group's verdict.", default="show")

Dimension = Literal["cluster", "channel", "kind", "owner", "writer", "content"]
Order = Literal[
    "sent", "clicks", "replies", "interested", "opt_outs", "bounces", "deals_opened", "deals_won", "revenue"
]
Days = Annotated[int, typer.Option(min=1, max=3650, help="How many days back, today included.")]
Sort = Annotated[Order | None, typer.Option(help="Highest first. A count sorts by its rate.")]

DIMENSIONS: tuple[Dimension, ...] = ("channel", "cluster", "owner", "writer", "kind", "content")
RATED = {
    "clicks": "Clicks",
    "replies": "Replies",
    "interested": "Interested",
    "opt_outs": "Opt-outs",
    "bounces": "Bounces",
    "deals_won": "Won*",
}
SEGMENTS = {"customers": "Customers", "cold": "Cold leads"}


@app.command()
@remote
def show(
    api: Client,
    days: Days = 90,
    by: Annotated[Dimension | None, typer.Option(help="Show this table alone.")] = None,
    sort: Sort = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write a file that Brazilian Excel opens.")
    ] = None,
) -> Answer:
    """Rank channels, clusters, owners, writers and content."""
    found = api.get("/api/results", days=days, sort=sort)
    if csv:
        _write_csv(found, csv)
    return Answer(found, partial(_view_results, dimensions=(by,) if by else DIMENSIONS))


@app.command()
@remote
def deals(
    api: Client,
    days: Days = 90,
    event: Annotated[Literal["opened", "won"], typer.Option(help="Which figure.")] = "won",
    by: Annotated[Dimension | None, typer.Option(help="With --group, one row of this table.")] = None,
    row: Annotated[str | None, typer.Option("--group", help="The row's key, as --json shows it.")] = None,
    limit: Limit = 50,
) -> Answer:
    """List the deals behind a figure, the latest first."""
    query = {"days": days, "event": event, "by": by, "key": row}
    found = collect(api, "/api/results/deals", limit, lambda page: {"offset": page["next_offset"]}, **query)
    return Answer(found, listed(_deal))


@app.command()
@remote
def lift(api: Client) -> Answer:
    """Show the control group's verdict."""
    return Answer(api.get("/api/results/lift"), _view_lift)


@app.command()
@remote
def preview(
    api: Client,
    share: Annotated[float, typer.Option(min=0.01, max=0.9, help="Of organisations held out.")] = 0.2,
    months: Annotated[int | None, typer.Option(min=1, max=60, help="The policy's, by default.")] = None,
) -> Answer:
    """Show how many a control group would hold out, and what lift it could detect by when."""
    return Answer(api.get("/api/results/lift/preview", share=share, months=months), view_preview)


def calls(
    api: Client,
    owner: Annotated[int | None, typer.Option(min=1, help="A Pipedrive user's id.")] = None,
    limit: Limit = 50,
) -> Answer:
    """Show who to call today, best first."""
    found = collect(api, "/api/calls", limit, lambda page: {"offset": page["next_offset"]}, owner_id=owner)
    return Answer(found, listed(_call, empty="Nobody to call today."))


def view_preview(found: Json) -> None:
    terminal.heading(f"Holding out {found['share']:.0%} until {found['ends_on']}")
    terminal.table(
        {
            "": title,
            "Organisations held out": "{units_held_out:,} of {units:,}".format(**found[name]),
            "People held out": "{people_held_out:,} of {people:,}".format(**found[name]),
            "Buy in a year": f"{found[name]['yearly_win_rate']:.1%}"
            + " (assumed)" * found[name]["rate_is_assumed"],
            **{
                f"By {each['by']}": f"+{each['lift']:.0%}" if each["lift"] else "-"
                for each in found[name]["detectable"]
            },
        }
        for name, title in SEGMENTS.items()
    )
    terminal.say("Under each date: the smallest lift that would show by then, four times in five.", "dim")


def _write_csv(found: Json, path: Path) -> None:
    from infinito.nurture.operating.results import Results
    from infinito.nurture.operating.results_file import as_csv

    try:
        path.write_bytes(as_csv(Results.model_validate(found), decimal_comma=True).encode())
    except OSError as error:
        raise Failure(f"{path} cannot be written: {error.strerror}.") from None


def _view_results(found: Json, dimensions: tuple[Dimension, ...]) -> None:
    total = found["total"]
    terminal.fields(
        {
            "Period": f"{found['since']} to {found['until']}",
            **_figures(total),
            "Spent": f"USD {total['spent_usd']:,.2f}",
            "By intent": [f"{intent} {count:,}" for intent, count in found["replies_by_intent"].items()],
        }
    )
    for dimension in dimensions:
        if groups := found[f"by_{dimension}"]:
            terminal.say()
            terminal.table(
                {
                    dimension.title(): (each["name"] or "(none)") + " ~" * each["small_sample"],
                    **_figures(each),
                }
                for each in groups
            )
    terminal.say()
    terminal.say("* Within 60 days of a message: an association, not a cause. See `results lift`.", "dim")
    terminal.say("~ A small sample, whose rates are mostly chance.", "dim")


def _figures(tally: Json) -> dict[str, object]:
    rated = {
        label: f"{tally[name]:,} ({tally['rates'][name]:.1%})" if tally[name] else "0"
        for name, label in RATED.items()
    }
    revenue = " + ".join(f"{currency} {amount:,.0f}" for currency, amount in tally["revenue"].items())
    return {"Sent": tally["sent"], **rated, "Revenue*": revenue or "0"}


def _view_lift(found: Json) -> None:
    from infinito.nurture.operating.lift import SegmentLift
    from infinito.nurture.operating.lift_summary import summary

    if found["state"] == "off":
        terminal.say("There is no control group. `infinito results preview` shows what one could detect.")
        return
    terminal.say(
        f"{found['share']:.0%} held out from {found['began_on']} to {found['ends_on']}: {found['state']}."
    )
    for name, title in SEGMENTS.items():
        segment = SegmentLift.model_validate(found[name])
        terminal.heading(title)
        terminal.say(summary(segment))
        arms = {"Nurtured": segment.nurtured, "Held out": segment.control}
        terminal.fields(
            {label: f"{arm.winners:,} of {arm.units:,} organisations bought" for label, arm in arms.items()}
        )
        if revenue := segment.revenue:
            terminal.say(
                f"Revenue per organisation: {revenue.currency} {revenue.low:+,.0f} to {revenue.high:+,.0f}."
            )


def _deal(deal: Json) -> dict[str, object]:
    return {
        "Id": deal["id"],
        "When": moment(deal["at"]),
        "Deal": deal["title"],
        "Value": deal["value"] and f"{deal['currency']} {deal['value']:,.2f}",
        "Lead": deal["name"],
        "Owner": deal["owner"],
        "Last message": moment(deal["message_at"]),
    }


def _call(call: Json) -> dict[str, object]:
    why = {"later": f"asked for {call['asked_for']}", "clicking": f"{call['clicks']} clicks"}
    return {
        "Owner": call["owner"] or call["owner_id"],
        "Id": call["person_id"],
        "Lead": call["name"],
        "Phone": call["phone"],
        "Why": why.get(call["why"], call["why"]),
        "Said": (call["said"] or "")[:80],
        "Pipedrive": call["pipedrive_url"],
    }
