"""The host's part as AWS, shown with small Lambdas of the tests' own."""

import base64
import json
from dataclasses import replace
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest
import requests
from botocore.exceptions import ClientError

from functions.manifest import MAX_RECEIVES, Function, Schedule
from infinito.runtime.aws import aws_client
from infinito.runtime.logs import emit_metrics, log
from infinito.runtime.queues import SqsQueues
from infinito_tools.sandbox.queues import queue_url

WEB = Function("web", "nurture", "", routes=("ANY /api/{proxy+}",), produces=("refreshes",))
WORKER = Function("worker", "nurture", "", timeout_seconds=10, consumes=("refreshes",))
TICKER = Function("ticker", "nurture", "", schedule=Schedule(business_hours=True))


@pytest.fixture
def host(open_sandbox):
    """Takes {function: handle}; `handle` is given the event and the function's settings."""

    def host(handlers):
        by_name = {function.name: handle for function, handle in handlers.items()}

        def load(name):
            return SimpleNamespace(
                wire=lambda settings, clock: settings,
                handle=lambda event, context, settings: by_name[name](event, settings),
            )

        return open_sandbox(functions=handlers, load=load, configure=False)

    return host


def echo(event, settings):
    return event


def test_a_request_becomes_the_event_that_api_gateway_sends(host):
    url = f"{host({WEB: echo}).url}/api/a%20b/c?tag=1&tag=2"
    event = requests.post(url, data={"nome": "João"}, cookies={"a": "1", "b": "2"}).json()
    assert (event["routeKey"], event["pathParameters"]) == ("ANY /api/{proxy+}", {"proxy": "a b/c"})
    assert event["rawPath"] == "/api/a b/c"
    assert (event["rawQueryString"], event["queryStringParameters"]) == ("tag=1&tag=2", {"tag": "1,2"})
    assert (event["cookies"], "cookie" in event["headers"]) == (["a=1", "b=2"], False)
    assert (event["isBase64Encoded"], base64.b64decode(event["body"])) == (True, b"nome=Jo%C3%A3o")
    event = requests.post(
        url, data=iter([b'{"a"', b": 1}"]), headers={"Content-Type": "application/json"}
    ).json()
    assert (event["isBase64Encoded"], event["body"]) == (False, '{"a": 1}')
    assert "body" not in requests.get(url).json()


def test_the_gateway_answers_by_itself_where_aws_does(host):
    sandbox = host({WEB: lambda event, settings: 1 / 0})
    assert sandbox.request("GET", "/elsewhere").status == 404
    assert sandbox.request("POST", "/api/x", body=bytes(5_000_000)).status == 413
    assert sandbox.request("GET", "/api/" + "x" * 11_000).status == 431
    assert not sandbox.recording.invocations
    assert sandbox.request("GET", "/api/x").json() == {"message": "Internal Server Error"}
    assert "ZeroDivisionError" in sandbox.recording.errors.pop().text


def test_queues_are_drained_in_batches_before_a_request_is_answered(host):
    batches = []
    sandbox = host(
        {
            WEB: lambda event, settings: SqsQueues(settings.queue_urls).hint("refreshes", range(12)),
            WORKER: lambda event, settings: batches.append(len(event["Records"])),
        }
    )
    sandbox.request("POST", "/api/x")
    assert batches == [10, 2]
    calls = {(call.function, call.service, call.operation) for call in sandbox.recording.aws_calls}
    assert calls == {("web", "sqs", "SendMessageBatch")}
    with pytest.raises(ClientError, match="BatchEntryIdsNotDistinct"):
        entries = [{"Id": "a", "MessageBody": "x"}] * 2
        aws_client("sqs").send_message_batch(QueueUrl=queue_url("refreshes"), Entries=entries)


def test_only_the_failed_message_returns_until_it_is_a_dead_letter(host):
    seen = []

    def work(event, settings):
        seen.extend(record["body"] for record in event["Records"])
        failed = [record["messageId"] for record in event["Records"] if record["body"] == "bad"]
        return {"batchItemFailures": [{"itemIdentifier": id_} for id_ in failed]}

    sandbox = host({WORKER: work})
    for body in ("good", "bad"):
        sandbox.queues.send("refreshes", body)
    sandbox.advance(timedelta(seconds=WORKER.visibility_seconds - 1))
    assert seen == ["good", "bad"]
    sandbox.advance(timedelta(hours=2))
    assert seen == ["good"] + ["bad"] * MAX_RECEIVES
    assert [message.body for message in sandbox.queues.dead_letters] == ["bad"]


def test_messages_can_be_held_repeated_and_lost(host):
    seen = []
    sandbox = host({WORKER: lambda event, settings: seen.extend(r["body"] for r in event["Records"])})
    sandbox.queues.hold("refreshes")
    sandbox.queues.send("refreshes", "lost")
    sandbox.settle()
    assert [message.body for message in sandbox.queues.lose("refreshes")] == ["lost"]
    sandbox.queues.send("refreshes", "twice")
    sandbox.queues.repeat("refreshes")
    sandbox.deliver("refreshes")
    sandbox.queues.send("refreshes", "late")
    sandbox.settle()
    assert seen == ["twice", "twice"]
    sandbox.queues.release("refreshes")
    sandbox.settle()
    assert seen == ["twice", "twice", "late"]


def test_an_unknown_failure_id_returns_the_whole_batch(host):
    sandbox = host({WORKER: lambda event, settings: {"batchItemFailures": [{"itemIdentifier": ""}]}})
    sandbox.queues.send("refreshes", "a")
    sandbox.queues.send("refreshes", "b")
    sandbox.settle()
    assert [message.body for message in sandbox.queues.pending()] == ["a", "b"]


def test_schedules_follow_their_cron_and_a_step_misses_ticks(host):
    fired = []
    sandbox = host({TICKER: lambda event, settings: fired.append(sandbox.clock.now())})
    sandbox.advance("2027-01-11T07:59:00-03:00")
    assert len(fired) == 5 * 120 - 1  # the clock started on Monday's first tick
    assert fired[-1] == datetime.fromisoformat("2027-01-08T17:55:00-03:00")
    fired.clear()
    sandbox.api("POST", "/sandbox/clock", {"until": "2027-01-11T10:22:00-03:00", "step_minutes": 60})
    assert [f"{tick:%H:%M}" for tick in fired] == ["11:55", "12:55", "13:20"]  # in UTC
    assert sandbox.api("GET", "/sandbox/clock") == {"now": "2027-01-11T10:22:00-03:00"}


def test_logs_and_metrics_are_recorded_and_stay_off_the_terminal(host, capsys):
    sandbox = host({TICKER: lambda event, settings: (log.info("tick"), emit_metrics("nurture", {"Due": 3}))})
    sandbox.invoke("ticker")
    assert [(line.function, json.loads(line.text)["message"]) for line in sandbox.recording.logs] == [
        ("ticker", "tick")
    ]
    (metric,) = sandbox.recording.metrics
    assert (metric.name, metric.value, metric.dimensions) == ("Due", 3, {"service": "nurture"})
    assert capsys.readouterr() == ("", "")


def test_a_fact_for_another_bus_is_accepted_and_lost(host):
    sandbox = host({TICKER: echo})
    entries = [
        {"EventBusName": bus, "Source": "test", "DetailType": bus, "Detail": "{}"}
        for bus in (sandbox.resources["nurture"].event_bus, "other")
    ]
    assert aws_client("events").put_events(Entries=entries)["FailedEntryCount"] == 0
    assert [fact["type"] for fact in sandbox.api("GET", "/sandbox/facts")] == [entries[0]["DetailType"]]


def test_ses_events_reach_the_queue_of_the_service_that_sent(host):
    wallet = Function("wallet", "wallet", "", consumes=("wallet_ses_events",))
    sandbox = host({replace(WORKER, consumes=("ses_events",)): echo, wallet: echo})
    sandbox.ses.report("bounce", "ana@example.org", configuration_set="wallet")
    sandbox.settle()
    assert sandbox.recording.invocations == {"wallet": 1}


def test_a_nurture_handler_can_call_the_wallet_over_http(host):
    wallet = Function("wallet", "wallet", "", routes=("GET /wallet/v1/x",))
    sandbox = host(
        {
            WEB: lambda event, settings: requests.get(f"{settings.public_url}/wallet/v1/x", timeout=5).json(),
            wallet: lambda event, settings: "from the wallet",
        }
    )
    assert sandbox.request("GET", "/api/x").json() == "from the wallet"


def test_pipedrive_tries_a_refused_webhook_four_times(host):
    attempts = []

    def refuse(event, settings):
        attempts.append(json.loads(event["body"])["meta"]["attempt"])
        return {"statusCode": 503}

    sandbox = host({WEB: refuse})
    sandbox.pipedrive.subscribe(f"{sandbox.url}/api/hook")
    sandbox.api("POST", "/sandbox/people", [{"id": 1}])
    sandbox.advance(timedelta(hours=1))
    assert attempts == [1, 2, 3, 4]


def test_the_controls_edit_people_and_activities_as_described(host):
    sandbox = host({TICKER: echo})
    person = {"id": 7, "name": "Ana", "email": "ana@example.org", "phone": "31 98765-0001", "consent": 999}
    person |= {
        "organization": "Laje",
        "email_frequency": "bimestral",
        "won": 2,
        "last_activity": "2025-02-03",
    }
    sandbox.api("POST", "/sandbox/people", [person])
    sandbox.api("POST", "/sandbox/people", [{"id": 7, "junk": True, "phone": None}])
    activity = {"person_id": 7, "channel": "email", "due_date": "2027-01-05"}
    activity_id = sandbox.api("POST", "/sandbox/activities", activity)["id"]
    sandbox.api("PATCH", f"/sandbox/activities/{activity_id}", {"due_date": "2027-02-01"})
    shown = sandbox.api("GET", "/sandbox/people/7")
    assert shown.items() >= (person | {"junk": True, "phone": None}).items()
    assert [(a["channel"], a["due_date"], a["done"]) for a in shown["activities"]] == [
        ("email", "2027-02-01", False)
    ]
    sandbox.api("PATCH", f"/sandbox/activities/{activity_id}", {"deleted": True})
    assert sandbox.api("GET", "/sandbox/people/7")["activities"] == []


def test_a_bad_control_names_its_cause_and_changes_nothing(host):
    sandbox = host({TICKER: echo})
    refused = [
        ("POST", "/sandbox/people", [{"id": 1}, {"id": 2, "won": -1}], 422, "1.won"),
        ("POST", "/sandbox/clock", {"until": "2020-01-01T00:00:00Z"}, 422, "before the clock"),
        ("POST", "/sandbox/clock", {"until": "9999-01-01T00:00:00Z"}, 422, "ticks away"),
        ("POST", "/sandbox/clock", {"until": "2027-02-01T00:00:00"}, 422, "until"),
        ("POST", "/sandbox/inbound", {"type": "whatsapp_reply", "address": "a@example.org"}, 422, "E.164"),
        ("POST", "/sandbox/faults", {"provider": "ses", "fault": "fire"}, 422, "fault"),
        ("PATCH", "/sandbox/activities/1", {"done": True}, 404, "activity"),
        ("GET", "/sandbox/people/1", None, 404, "person"),
    ]
    for method, path, body, status, cause in refused:
        response = sandbox.request(method, path, body)
        assert (response.status, response.headers["content-type"]) == (status, "application/problem+json")
        assert cause in response.json()["detail"]
    assert not sandbox.recording.invocations
