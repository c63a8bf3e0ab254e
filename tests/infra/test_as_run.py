"""Holds the templates to what the handlers really do: every Lambda runs in a sandbox, and is watched."""

import json
import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from email.utils import parseaddr
from unittest.mock import patch

import pytest

from functions.manifest import FUNCTIONS
from infinito.runtime.settings import Settings
from infinito_tools.demo.story import load_base
from infinito_tools.demo.wallet_story import WalletStory
from infinito_tools.sandbox import mail
from infinito_tools.sandbox.host import Sandbox
from infinito_tools.sandbox.recording import Recording
from infinito_tools.sandbox.stand_ins.pipedrive.people import PersonEdit
from tests.infra.templates import bus_arn, ses_arn
from tests.outages import database_down

MONDAY = datetime.fromisoformat("2027-01-04T08:00:00-03:00")
PEOPLE = [
    PersonEdit(id=1, name="Ana Souza", email="ana@example.com"),
    PersonEdit(id=2, name="Bruno Lima", phone="+5531998765432"),
]


@dataclass
class Run:
    recording: Recording
    settings: dict  # what each function was given
    read: set  # (function, setting)


@pytest.fixture(scope="module")
def run(postgres_admin):
    sandbox, read = Sandbox(postgres=postgres_admin, now=MONDAY), set()
    names = set(Settings.model_fields)

    def watched(settings, name):
        if name in names and sandbox.recording.function:
            read.add((sandbox.recording.function, name))
        return object.__getattribute__(settings, name)

    with patch.object(Settings, "__getattribute__", watched), sandbox:
        use_nurture(sandbox, postgres_admin)
        use_wallet(sandbox, postgres_admin)
        given = {function.name: sandbox.lambdas.settings(function.name) for function in FUNCTIONS}
    assert list(sandbox.recording.errors) == []
    assert sandbox.recording.invocations.keys() == given.keys()
    return Run(sandbox.recording, given, read)


@pytest.fixture(scope="module")
def deployed(lean, standard):
    """Each function's installation. Nurture's has a domain and receives replies, as the sandbox does."""
    return {function.name: standard if function.service == "nurture" else lean for function in FUNCTIONS}


def use_nurture(sandbox, postgres_admin):
    load_base(sandbox, PEOPLE)
    article = sandbox.blog.publish("custos", "Custos de obra", "Como controlar os custos de uma obra. " * 30)
    sandbox.api("POST", "/api/content", {"url": article})
    sandbox.api("POST", "/api/ignition", {})
    sandbox.advance(timedelta(hours=1), timedelta(minutes=30))
    sandbox.api("POST", "/sandbox/people", [{"id": 1, "name": "Ana de Souza"}])
    sandbox.api(
        "POST",
        "/sandbox/inbound",
        {"type": "whatsapp_reply", "address": PEOPLE[1].phone, "text": "Quero um orçamento"},
    )
    mail.reply(sandbox, next(m.to for m in sandbox.messages if m.channel == "email"), "Obrigado!")
    sandbox.api("PATCH", "/api/policy", {"results": {"email_calls": True}})
    sandbox.advance(timedelta(minutes=5))
    *_, activity = (one for one in sandbox.api("GET", "/sandbox/people/1")["activities"] if one["channel"])
    callback = {"activity_id": activity["id"], "person_id": 1, "canal": "email"}
    sandbox.api("POST", "/nutricao-cadencia", callback, key=sandbox.callback_secret)
    assert sandbox.request("GET", re.search(r"/c/\S+", sandbox.messages[0].text)[0]).status == 302
    unsubscribe_during_an_outage(sandbox, postgres_admin, "nurture")
    sandbox.api("GET", "/api/leads/1")
    assert sandbox.request("GET", "/console").status < 400


def use_wallet(sandbox, postgres_admin):
    story = WalletStory(sandbox)
    story.publish()
    story.consume()
    unsubscribe_during_an_outage(sandbox, postgres_admin, "wallet")


def unsubscribe_during_an_outage(sandbox, postgres_admin, service):
    header = next(filter(None, (m.headers.get("List-Unsubscribe") for m in reversed(sandbox.messages))))
    link, form = header.split(",")[0].strip("<>"), {"content-type": "application/x-www-form-urlencoded"}
    assert list(sandbox.recording.errors) == []
    with database_down(sandbox, postgres_admin, service):
        assert sandbox.request("POST", link, body=b"List-Unsubscribe=One-Click", headers=form).ok
    sandbox.advance(timedelta(minutes=5))
    assert sandbox.request("GET", link).ok


def deployed_values(run, assembly, function):
    """Maps each name that the sandbox gave a function to the one that the template gives it."""
    environment = assembly.environment(function)
    values = {
        value: environment[f"INFINITO_{name.upper()}"] for name, value in run.settings[function].items()
    }
    for setting in run.settings[function].keys() & {"queue_urls", "buckets"}:
        deployed = json.loads(environment[f"INFINITO_{setting.upper()}"])
        values |= {ours: deployed[name] for name, ours in json.loads(run.settings[function][setting]).items()}
    return values


def permissions_needed(call, values, assembly):
    """IAM's action, resource and context for a call. A new kind of call must be added here."""
    params = call.params
    match call.service, call.operation:
        case "secretsmanager", "GetSecretValue" | "PutSecretValue":
            return [(f"secretsmanager:{call.operation}", values[params["SecretId"]], {})]
        case "sqs", "SendMessage" | "SendMessageBatch":
            return [("sqs:SendMessage", assembly.at(values[params["QueueUrl"]]).attribute("Arn"), {})]
        case "s3", "ListObjectsV2":
            return [("s3:ListBucket", f"arn:aws:s3:::{values[params['Bucket']]}", {})]
        case "s3", "GetObject" | "PutObject" | "DeleteObject":
            return [(f"s3:{call.operation}", f"arn:aws:s3:::{values[params['Bucket']]}/{params['Key']}", {})]
        case "events", "PutEvents":
            return [("events:PutEvents", bus_arn(values[e["EventBusName"]]), {}) for e in params["Entries"]]
        case "sesv2", "SendEmail" if "Simple" in params["Content"]:  # raw mail is another action
            sender = values[parseaddr(params["FromEmailAddress"])[1]]
            resources = [
                ses_arn("identity", sender.partition("@")[2]),
                ses_arn("configuration-set", values[params["ConfigurationSetName"]]),
            ]
            return [("ses:SendEmail", resource, {"ses:FromAddress": sender}) for resource in resources]
    pytest.fail(f"{call.function} calls {call.service} {call.operation}, which no role was checked for")


def test_each_call_to_aws_is_allowed_by_the_callers_role(run, deployed):
    needed = {
        (call.function, action, resource, tuple(context.items()))
        for call in run.recording.aws_calls
        for action, resource, context in permissions_needed(
            call, deployed_values(run, deployed[call.function], call.function), deployed[call.function]
        )
    }
    assert [need for need in needed if not deployed[need[0]].allows(*need[:3], dict(need[3]))] == []

    made = {(function, action) for function, action, *_ in needed}
    for function in FUNCTIONS:
        assert (function.name, "secretsmanager:GetSecretValue") in made
        assert ((function.name, "s3:PutObject") in made) == bool(function.writes)
        assert ((function.name, "ses:SendEmail") in made) == function.sends_email
        assert ((function.name, "events:PutEvents") in made) == function.publishes_facts
        assert ((function.name, "secretsmanager:PutSecretValue") in made) == function.runs_on_deploy
    assert {("engine", "sqs:SendMessage"), ("wallet_api", "sqs:SendMessage")} <= made


def test_each_setting_that_a_lambda_reads_is_in_its_environment(run, deployed):
    assert {function for function, _ in run.read} == {function.name for function in FUNCTIONS}
    # A Lambda is wired with its queues and buckets, and one that has none has an empty map.
    empty = {(function.name, "queue_urls") for function in FUNCTIONS if not function.produces}
    empty |= {(function.name, "buckets") for function in FUNCTIONS if not function.buckets}
    missing = [
        (function, name)
        for function, name in run.read - empty
        if f"INFINITO_{name.upper()}" not in deployed[function].environment(function)
    ]
    assert missing == []


def test_each_metric_of_ours_in_an_alarm_or_a_dashboard_is_emitted_on_a_schedule(run, lean):
    every_five_minutes = {f.name for f in FUNCTIONS if f.schedule and not f.schedule.business_hours}
    emitted = {
        (metric.namespace, metric.name, *(part for pair in metric.dimensions.items() for part in pair))
        for metric in run.recording.metrics
        if metric.function in every_five_minutes
    }
    alarmed = {
        (
            alarm["Namespace"],
            alarm["MetricName"],
            *(part for d in alarm["Dimensions"] for part in (d["Name"], d["Value"])),
        )
        for alarm in lean.all("CloudWatch::Alarm")
        if not alarm["Namespace"].startswith("AWS/")
    }
    graphed = {
        tuple(part for part in metric if isinstance(part, str))
        for page in lean.all("CloudWatch::Dashboard")
        for widget in json.loads(page["DashboardBody"])["widgets"]
        for metric in widget["properties"].get("metrics", ())
        if not metric[0].startswith("AWS/")
    }
    assert alarmed and alarmed | graphed == emitted
