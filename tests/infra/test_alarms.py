import json
import re

import pytest

from infra.assets import ROOT
from tests.infra.templates import stack_of

RUNBOOK = ROOT / "docs" / "runbook.md"


def test_every_silent_failure_has_an_alarm(lean):
    both = {"no-heartbeat", "audit-breaches", "paused-providers", "dead-letters"}
    expected = {
        *(f"nurture-{name}" for name in (*both, "silent-day", "late-touches", "opt-outs-not-in-crm")),
        "nurture-unhealthy",
        "nurture-overdue-decisions",
        "nurture-opt-outs-held",
        *(f"wallet-{name}" for name in (*both, "stuck-outbox", "failed-jobs")),
        *("bounce-rate", "complaint-rate", "database-storage", "api-errors"),
    }
    assert {a["AlarmName"].removeprefix("infinito-") for a in lean.all("CloudWatch::Alarm")} == expected


def test_every_alarm_reaches_the_address(standard):
    topic = standard.one("SNS::Subscription", Protocol="email", Endpoint="ti@construtora.com.br")["TopicArn"]
    assert all(a["AlarmActions"] == a["OKActions"] == [topic] for a in standard.all("CloudWatch::Alarm"))
    statements = standard.one("SNS::TopicPolicy", Topics=[topic])["PolicyDocument"]["Statement"]
    (allowed,) = (statement for statement in statements if statement["Effect"] == "Allow")
    assert (allowed["Principal"], allowed["Action"]) == (
        {"Service": "cloudwatch.amazonaws.com"},
        "sns:Publish",
    )


def test_every_alarm_links_to_its_entry_in_the_runbook(lean, standard):
    entries = set(re.findall(r"^### (\S+)$", RUNBOOK.read_text(), re.MULTILINE))
    for assembly, url in ((lean, "docs/runbook.md"), (standard, "https://wiki.construtora.com.br/runbook")):
        for alarm in assembly.all("CloudWatch::Alarm"):
            page, entry = alarm["AlarmDescription"].split()[-1].split("#")
            assert page == url and entry in entries and alarm["AlarmName"].endswith(entry)


@pytest.mark.parametrize("service", ["nurture", "wallet"])
def test_silence_raises_the_heartbeat_and_dead_letters_are_watched(lean, service):
    heartbeat = lean.one("CloudWatch::Alarm", AlarmName=f"infinito-{service}-no-heartbeat")
    assert (heartbeat["TreatMissingData"], heartbeat["ComparisonOperator"]) == (
        "breaching",
        "LessThanThreshold",
    )
    (queue,) = lean.one("CloudWatch::Alarm", AlarmName=f"infinito-{service}-dead-letters")["Dimensions"]
    assert lean.at(queue["Value"]).ref == lean.outputs(stack_of(service))["DeadLetterQueueUrl"]


@pytest.mark.parametrize("service", ["nurture", "wallet"])
def test_the_dashboard_shows_its_services_alarms_within_the_free_size(lean, service):
    widgets = json.loads(lean.one("CloudWatch::Dashboard", stack_of(service))["DashboardBody"])["widgets"]
    alarms = [alarm.attribute("Arn") for alarm in lean.all("CloudWatch::Alarm", stack_of(service))]
    assert widgets[0]["properties"]["alarms"] == alarms
    assert sum(len(widget["properties"].get("metrics", ())) for widget in widgets) <= 50


def test_a_second_region_has_dashboards_of_its_own(lean):
    names = {page["DashboardName"] for page in lean.all("CloudWatch::Dashboard")}
    assert names == {"infinito-nurture-sa-east-1", "infinito-wallet-sa-east-1"}
