"""The forecast against the engine itself."""

import json
from collections import Counter
from datetime import date, datetime, timedelta

import pytest
from lxml import html
from typer.testing import CliRunner

from infinito.files import csv_lines
from infinito.nurture.forecast.shapes import Forecast
from infinito.nurture.forecast.summary import findings
from infinito_tools.cli.main import app

MONDAY = date(2027, 1, 4)
WEEKS = 5
HISTORIES = [
    (2, "2026-12-01"),
    (0, "2026-06-01"),
    (1, "2026-11-01"),
    (2, "2026-10-01"),
    (1, "2022-01-01"),
    (0, "2021-01-01"),
]
PEOPLE = [
    {
        "id": number,
        "name": "Ana Lima",
        "email": f"p{number}@example.com",
        "phone": f"+55319987654{number:02}" if number % 4 else None,
        "won": won,
        "open": 0,
        "lost": 0,
        "last_activity": last_activity,
    }
    for number, (won, last_activity) in enumerate(HISTORIES * 3, 1)
]
# Tight enough for the waiting list, the pool and, with clusters, the e-mail cap to bind.
TIGHT = {"ignition": {"per_day": {"email": 2, "whatsapp": 2}, "horizon_days": 3}, "email": {"daily_cap": 2}}
CLUSTERS = {"cadence": {"mode": "clusters"}}
CONTENTS = 2


def ignite(sandbox, policy):
    sandbox.api("PATCH", "/api/policy", policy)
    sandbox.api("POST", "/sandbox/people", PEOPLE)
    for number in range(CONTENTS):
        item = {"title": f"Guia {number}", "url": f"https://example.com/{number}", "summary": "Um guia."}
        sandbox.api("POST", "/api/content", item)
    sandbox.api("POST", "/api/ignition", {})


def play(sandbox, first_week, last_week):
    for day in range(first_week * 7, last_week * 7):
        for hour in ("08:00", "17:00", "17:10") if day % 7 < 5 else ():
            moment = datetime.fromisoformat(f"{MONDAY + timedelta(days=day)}T{hour}-03:00")
            if moment > sandbox.clock.now():
                sandbox.clock.set(moment - timedelta(minutes=1))
                sandbox.advance(moment)
    sandbox.clock.set(datetime.fromisoformat(f"{MONDAY + timedelta(weeks=last_week)}T00:00-03:00"))


def sent_by_week(sandbox):
    sent = Counter(((message.at.date() - MONDAY).days // 7, message.channel) for message in sandbox.messages)
    return [(sent[week, "email"], sent[week, "whatsapp"]) for week in range(WEEKS)]


def by_week(forecast):
    return [(week["email"]["sent"], week["whatsapp"]["sent"]) for week in forecast["weeks"]]


@pytest.mark.parametrize("policy", [TIGHT, TIGHT | CLUSTERS], ids=["frequency", "clusters"])
def test_the_engine_sends_each_week_what_the_forecasts_said(nurture, policy, tmp_path):
    people, patch = tmp_path / "people.csv", tmp_path / "policy.json"
    people.write_text("".join(csv_lines([*PEOPLE[0]], ([*row.values()] for row in PEOPLE))), encoding="utf-8")
    patch.write_text(json.dumps(policy))
    options = {"people": people, "policy": patch, "today": MONDAY, "weeks": WEEKS, "contents": CONTENTS}
    result = CliRunner().invoke(app, ["forecast", "--json", *(f"--{k}={v}" for k, v in options.items())])
    from_file = json.loads(result.stdout)

    ignite(nurture, policy)
    at_ignition = nurture.api("GET", f"/api/forecast?weeks={WEEKS}")
    play(nurture, 0, 2)
    midway = nurture.api("GET", f"/api/forecast?weeks={WEEKS - 2}")
    play(nurture, 2, WEEKS)

    sent = sent_by_week(nurture)
    assert by_week(from_file) == by_week(at_ignition) == sent
    assert by_week(midway) == sent[2:]
    assert at_ignition["clusters"] == from_file["clusters"] and at_ignition["per_day"] == from_file["per_day"]
    assert len(nurture.messages) > len(PEOPLE) and from_file["content"]["runs_out_on"]


def test_a_tried_policy_is_forecast_as_it_then_plays_out_and_trying_changes_nothing(nurture):
    ignite(nurture, TIGHT)
    play(nurture, 0, 1)
    tried = nurture.api("POST", f"/api/forecast?weeks={WEEKS - 1}", {"policy": CLUSTERS, "senders": 10})
    assert (tried["before"]["senders"], tried["after"]["senders"]) == (6, 10)
    assert tried["after"]["channels"]["email"]["left_out"] == {"no_cluster": 3}
    assert nurture.api("GET", f"/api/forecast?weeks={WEEKS - 1}") == tried["before"]

    nurture.api("PATCH", "/api/policy", CLUSTERS)
    play(nurture, 1, WEEKS)
    assert by_week(tried["after"]) == sent_by_week(nurture)[1:] != by_week(tried["before"])


def test_the_pace_is_named_as_the_limit_only_while_someone_waits_for_a_day(nurture):
    ignite(nurture, {"ignition": {"per_day": {"email": 9, "whatsapp": 2}, "horizon_days": 3}})
    made = Forecast.model_validate(nurture.api("GET", "/api/forecast?weeks=1"))
    email, whatsapp = (made.channels[channel].first_touches for channel in ("email", "whatsapp"))
    assert (email.binding, whatsapp.binding) == (None, "ignition.per_day.whatsapp")
    assert f"E-mail reaches everyone by {email.date.day} Jan 2027, as already booked." in findings(made)


def test_an_empty_base_says_so_and_a_bad_patch_is_named(nurture):
    page = nurture.request("GET", "/api/forecast/page", key=nurture.operator_key)
    assert "Nobody is enrolled yet" in html.fromstring(page.text).text_content()
    refused = nurture.request(
        "POST", "/api/forecast", {"policy": {"email": {"daily_cap": -1}}}, key=nurture.operator_key
    )
    assert (refused.status, refused.json()["errors"][0]["field"]) == (422, "email.daily_cap")
