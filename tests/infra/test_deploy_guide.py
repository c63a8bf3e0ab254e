import json
import re
from dataclasses import fields
from decimal import Decimal

from infra.assets import ROOT
from infra.installation import Installation

GUIDE = (ROOT / "docs" / "deploy.md").read_text()


def table(heading):
    section = GUIDE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    rows = [
        [cell.strip(" *`") for cell in line.split("|")[1:-1]] for line in re.findall(r"^\|.*", section, re.M)
    ]
    return {row[0]: row[1:] for row in rows[2:]}


def test_the_guide_lists_every_context_value():
    assert table("Context").keys() == {field.name for field in fields(Installation)}


def test_the_cost_table_counts_what_the_templates_hold(lean):
    bodies = [json.loads(page["DashboardBody"]) for page in lean.all("CloudWatch::Dashboard")]
    graphed = [m for body in bodies for w in body["widgets"] for m in w["properties"].get("metrics", ())]
    counts = {
        "secrets": len(lean.all("SecretsManager::Secret")),
        "alarms": len(lean.all("CloudWatch::Alarm")),
        "custom metrics": len({tuple(metric[:4]) for metric in graphed if metric[0] == "infinito"}),
        "dashboards": len(bodies),
        "polled queues": len(lean.all("Lambda::EventSourceMapping")),
    }
    for what, count in counts.items():
        assert any(item.startswith(f"{count} {what}") for item in table("Cost")), f"{count} {what}"


def test_the_cost_table_adds_up():
    rows = {item: [Decimal(cell) for cell in cells[-3:]] for item, cells in table("Cost").items()}
    total = rows.pop("Total")
    assert [sum(column) for column in zip(*rows.values(), strict=True)] == total
