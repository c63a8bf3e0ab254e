import json
from collections import Counter
from pathlib import Path

import pytest
from lxml import html
from typer.testing import CliRunner

from infinito_tools.cli.main import app
from infinito_tools.forecast.people_file import LIMITS

# Won, open and lost deals and the last activity, with how many people have them.
HISTORIES = {
    "0,0,1,2026-06-01": 62,
    "1,0,0,2026-06-01": 2,
    "1,1,0,2026-06-01": 1,
    "3,0,1,2026-06-01": 1,
    "1,0,0,2020-06-01": 2,
    "2,0,0,2020-06-01": 1,
    "0,0,0,2020-06-01": 50,
}
PEOPLE = "id,name,email,phone,organization,consent,won,open,lost,last_activity\n" + "".join(
    f"{n},Ana,p{n}@example.com,+5531998765{n:03},,,{history}\n"
    for n, history in enumerate(Counter(HISTORIES).elements(), 1)
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("people.csv").write_text(PEOPLE)
    Path("clusters.json").write_text('{"cadence": {"mode": "clusters"}}', encoding="utf-8-sig")


def run(*options, people="people.csv"):
    return CliRunner().invoke(app, ["forecast", "--people", people, "--today", "2027-01-04", *options])


def test_json_has_the_documented_fields():
    made = json.loads(run("--json").stdout)
    assert made["people"] == 119
    assert made["clusters"] == {"1": 62, "2": 2, "3": 1, "4": 1, "5": 2, "6": 1, "none": 50}
    assert (made["per_day"], made["senders_needed"]) == ({"email": 5.67, "whatsapp": 5.67}, 1)


def test_two_policies_stand_side_by_side():
    made = json.loads(run("--compare", "clusters.json", "--json").stdout)
    assert (made["channels"]["email"]["leads"], made["compared"]["channels"]["email"]["leads"]) == (119, 69)
    shown = run("--compare", "clusters.json").stdout
    assert ["Leads", "in", "the", "cadence", "119", "69"] in [line.split() for line in shown.splitlines()]
    assert "WhatsApp sent by week, clusters.json" in shown and "█" in shown


def test_the_page_has_a_bar_a_week_and_keeps_a_files_text_as_text():
    Path("<i>.csv").write_bytes(Path("people.csv").read_bytes() + b"999,,,,,<script>,0,0,0,\n")
    assert run("--html", "page.html", "--weeks", "10", people="<i>.csv").exit_code == 0
    page = html.parse("page.html").getroot()
    assert [len(chart.findall("g")) for chart in page.iter("svg")] == [10, 10]
    assert not page.xpath("//i | //script | //*[@style or @src]")
    assert "<i>.csv" in page.text_content() and "'<script>' on line 121" in page.text_content()


@pytest.mark.parametrize(
    ("policy", "message"),
    [
        ('{"cadence": {"mode": "weekly"}}', "policy.json: cadence.mode: "),
        ('{"cadense": {}}', "policy.json: cadense: "),
        ('{"cadence": }', "policy.json: line 1, column 13: not JSON"),
        ("[]", "policy.json: A policy is a JSON object"),
    ],
)
def test_a_bad_policy_is_named(policy, message):
    Path("policy.json").write_text(policy)
    result = run("--policy", "policy.json")
    assert (result.exit_code, result.stdout) == (2, "") and result.stderr.startswith(f"Error: {message}")


def test_a_missing_or_oversized_file_is_refused():
    with Path("huge.csv").open("wb") as file:
        file.truncate(LIMITS.max_bytes + 1)
    assert "limit of 100 MB" in run(people="huge.csv").stderr
    assert run(people="absent.csv").stderr == "Error: absent.csv: No such file or directory\n"


def test_the_page_never_overwrites_an_input():
    before = Path("people.csv").read_bytes()
    assert run("--html", "people.csv").exit_code == 2
    assert Path("people.csv").read_bytes() == before


def test_a_terminal_without_unicode_gets_the_chart_in_ascii():
    result = CliRunner(charset="cp1252").invoke(app, ["forecast", "--people", "people.csv"])
    assert result.exit_code == 0 and "#" in result.stdout and "?" not in result.stdout
