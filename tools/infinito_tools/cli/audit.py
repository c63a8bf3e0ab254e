"""`infinito audit` and `changes`: whether the promises were kept, and who changed what."""

from typing import Annotated

import typer

from infinito_tools.cli import terminal
from infinito_tools.cli.client import Client, Json
from infinito_tools.cli.failures import ExitCode
from infinito_tools.cli.remote import Answer, Limit, collect, listed
from infinito_tools.cli.wording import CHANNELS, moment, pairs


def audit(
    api: Client, days: Annotated[int, typer.Option(min=1, max=3650, help="How far back to look.")] = 90
) -> Answer:
    """Look for breaches of the five promises. Exits with 1 if there is one."""
    found = api.get("/api/audit", days=days)
    return Answer(found, _view, ExitCode.ATTENTION if found["violations"] else ExitCode.OK)


def changes(api: Client, limit: Limit = 50) -> Answer:
    """Show who changed what, newest first."""
    log = collect(api, "/api/changes", limit, lambda page: {"before": page["items"][-1]["id"]})
    return Answer(log, listed(_change))


def _view(found: Json) -> None:
    rows = (
        {
            "Rule": each["rule"],
            "Lead": each["person_id"],
            "Channel": CHANNELS[each["channel"]],
            "Touch": each["touch_id"],
            "Meaning": each["explanation"],
        }
        for each in found["violations"]
    )
    terminal.table(rows, empty=f"No breach in the last {found['days']} days.")
    if held := found.get("opt_outs_held"):
        terminal.say(
            f"{held:,} opt-outs by the unsigned link are held from Pipedrive: see `infinito opt-outs`."
        )


def _change(change: Json) -> dict[str, object]:
    return {
        "When": moment(change["at"]),
        "Who": change["operator"],
        "Action": change["action"],
        "Subject": f"{change['name']} ({change['person_id'] or change['subject']})"
        if change["name"]
        else change["subject"],
        "Detail": pairs(change["detail"]),
    }
