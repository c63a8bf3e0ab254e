"""`infinito sandbox` as a user meets it: a process of its own, reached over HTTP only."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import pytest
import requests
from typer.testing import CliRunner

from infinito_tools.cli.main import app
from infinito_tools.sandbox.postgres import URL_VARIABLE
from infinito_tools.sandbox.state import sole_use_of

COMMAND = [Path(sys.executable).with_name("infinito"), "sandbox"]
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("INFINITO_")}


class Client:
    def __init__(self, access):
        self.access = access
        self.keys = {"api": access["operator_key"], "wallet": access["wallet_admin_key"]}

    def __call__(self, method, path, body=None):
        key = self.keys.get(path.split("/")[1])
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        response = requests.request(method, self.access["url"] + path, json=body, headers=headers)
        assert response.ok, (method, path, response.text)
        return response.json() if "json" in response.headers.get("content-type", "") else response.text

    def until(self, day_and_hour):
        self("POST", "/sandbox/clock", {"until": f"2027-{day_and_hour}:00-03:00", "step_minutes": 60})

    def touches(self, person_id, channel):
        touches = self("GET", f"/api/leads/{person_id}")["touches"]
        return [touch for touch in touches if touch["channel"] == channel]

    def states(self, person_id, channel):
        return [touch["state"] for touch in self.touches(person_id, channel)]

    def open_activity(self, person_id, channel):
        activities = self("GET", f"/sandbox/people/{person_id}")["activities"]
        (found,) = (each for each in activities if each["channel"] == channel and not each["done"])
        return found["id"]


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def serving(folder, *options):
    ready = folder / f"{uuid4().hex}.json"
    command = [*COMMAND, "--data", folder / "data", "--ready-file", ready, *options]
    with subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.DEVNULL) as process:
        try:
            wait_for(lambda: ready.exists() or process.poll() is not None)
            yield process, Client(json.loads(ready.read_text()))
        finally:
            process.terminate()


def nurture_people(call):
    people = [
        {"id": n, "name": f"Ana {n}", "email": f"ana{n}@example.org", "phone": f"31 98765-000{n}", "won": 1}
        for n in range(1, 6)
    ]
    call("POST", "/sandbox/people", people)
    for n in range(4):
        content = {"title": f"Obra {n}", "url": f"https://example.org/{n}", "summary": "Custos.", "tags": []}
        call("POST", "/api/content", content)
    call(
        "PATCH", "/api/policy", {"ignition": {"per_day": {"whatsapp": 5}}, "cadence": {"channel_gap_days": 0}}
    )
    assert call("GET", "/api/policy")["ignition"]["per_day"] == {"email": 24, "whatsapp": 5}
    call("POST", "/api/ignition", {"dry_run": True})
    call("POST", "/api/ignition", {})
    call("POST", "/sandbox/faults", {"provider": "ses", "fault": "throttle", "times": 1})
    call("POST", "/sandbox/faults", {"provider": "chatwoot", "fault": "error", "times": 1})
    call.until("01-04T18:00")
    sent = call("GET", "/sandbox/messages")
    assert [sum(each["channel"] == channel for each in sent) for channel in ("email", "whatsapp")] == [5, 4]
    assert call.states(1, "email") == ["sent", "scheduled"]
    assert call("GET", "/api/leads/1")["cluster"] == 2
    (unknown,) = (t for n in range(1, 6) for t in call.touches(n, "whatsapp") if t["state"] == "unknown")
    call("POST", f"/api/touches/{unknown['id']}/settle", {"outcome": "failed"})


def act_as_salespeople_and_leads(call):
    call("PATCH", f"/sandbox/activities/{call.open_activity(1, 'email')}", {"due_date": "2027-03-01"})
    callback = {"activity_id": str(call.open_activity(1, "whatsapp")), "person_id": 1, "canal": "whatsapp"}
    call("POST", f"/webhook/nutricao-cadencia?secret={call.access['callback_secret']}", callback)
    call("POST", "/sandbox/inbound", {"type": "bounce", "address": "ana2@example.org"})
    call("POST", "/sandbox/inbound", {"type": "whatsapp_reply", "address": "+5531987650003", "text": "Sair"})
    assert "<form" in call("GET", "/unsubscribe?pessoa_id=4")
    call("POST", "/unsubscribe?pessoa_id=4")
    call.until("01-05T09:00")
    assert call.touches(1, "email")[-1]["due_date"] == "2027-03-01"
    assert call.states(1, "whatsapp")[1:] == ["skipped", "scheduled"]
    assert call.touches(2, "email")[-1]["reason"] == "hard_bounce"
    assert [call("GET", f"/sandbox/people/{n}")["consent"] for n in (3, 4)] == [394, 395]
    assert "ana5@example.org" in json.dumps(call("GET", "/api/leads/5/export"))
    call("DELETE", "/api/leads/5")
    assert call("GET", "/api/audit")["violations"] == []


def qualify_a_lead(call):
    tenant = {"id": str(uuid4()), "name": "Escola", "qualification_threshold": 10}
    call.keys["wallet"] = call("POST", "/wallet/v1/tenants", tenant)["api_key"]
    call("PUT", "/wallet/v1/leads/a1", {"name": "Rui", "email": "rui@example.org", "phone": "31 98765-0009"})
    content = {"type": "video", "title": "Aula", "points": 10, "status": "published"}
    content_id = call("POST", "/wallet/v1/contents", {**content, "external_ref": "https://example.org/a"})[
        "id"
    ]
    community_id = call("POST", "/wallet/v1/communities", {"name": "Obras"})["id"]
    call("POST", f"/wallet/v1/communities/{community_id}/invites", {"identity_ref": "a1"})
    call("POST", f"/wallet/v1/communities/{community_id}/members", {"identity_ref": "a1"})
    publication = {"content_id": content_id, "community_id": community_id, "channel": "whatsapp"}
    assert call("POST", "/wallet/v1/publications", publication)["audience_size"] == 1
    assert [each["to"] for each in call("GET", "/sandbox/messages")[-2:]] == [
        "rui@example.org",
        "+5531987650009",
    ]
    call("POST", "/wallet/v1/consumptions", {"identity_ref": "a1", "content_id": content_id, "type": "read"})
    assert call("GET", "/wallet/v1/leads/a1/context?limit=1")["state"] == "qualified"
    assert [fact["detail"]["identity_ref"] for fact in call("GET", "/sandbox/facts")] == ["a1"]


def examine_the_stand_ins(call):
    connection = ["--url", call.access["url"], "--key", call.access["operator_key"]]
    result = CliRunner().invoke(app, ["doctor", "--json", *connection], env=call.access["providers"])
    verdicts = {check["name"]: check["verdict"] for check in json.loads(result.stdout)["checks"]}
    assert (verdicts["Pipedrive token"], verdicts["Chatwoot"]) == ("ok", "ok")


def test_both_services_work_end_to_end_and_carry_on_after_a_restart(tmp_path):
    tmp_path.chmod(0o700)  # closed to the user that Postgres runs as under root
    with serving(tmp_path, "--empty", "--now", "2027-01-04T07:00:00-03:00") as (process, call):
        nurture_people(call)
        act_as_salespeople_and_leads(call)
        qualify_a_lead(call)
        examine_the_stand_ins(call)
        kept = ("/sandbox/messages", "/sandbox/facts", "/sandbox/clock", "/sandbox/people/1", "/api/policy")
        before, touches = [call("GET", path) for path in kept], call.touches(1, "email")
    assert process.returncode == 0
    assert not (tmp_path / "data/postgres/postmaster.pid").exists()

    with serving(tmp_path) as (process, call):
        assert [call("GET", path) for path in kept] == before
        assert call.touches(1, "email") == touches
        call("PATCH", f"/sandbox/activities/{call.open_activity(1, 'email')}", {"due_date": "2027-01-06"})
        call.until("01-06T18:00")
        assert call.states(1, "email") == ["sent", "sent", "scheduled"]
        assert call("GET", "/sandbox/usage")["errors"] == []
        process.send_signal(signal.SIGKILL)
    wait_for(lambda: not (tmp_path / "data/postgres/postmaster.pid").exists())


@pytest.fixture
def refusal():
    """Runs the command in this process, and returns what it said as it failed."""

    def refusal(*options, **environment):
        result = CliRunner().invoke(app, ["sandbox", *map(str, options)], env=environment)
        assert result.exit_code in (1, 2)
        assert isinstance(result.exception, SystemExit)
        return result.output

    return refusal


def test_what_keeps_it_from_starting_is_said_in_a_sentence(refusal, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "cannot be used" in refusal("--port", taken.getsockname()[1])
    with sole_use_of(tmp_path):
        assert "Another sandbox is using" in refusal("--data", tmp_path)
    (tmp_path / "sandbox.json").write_text("{")
    assert "is not the state of a sandbox" in refusal("--data", tmp_path)
    assert "8601" in refusal("--now", "tomorrow")
    assert "2099" in refusal("--now", "9999-01-01")
    assert "set both" in refusal(INFINITO_MODEL_URL="http://127.0.0.1:1", INFINITO_MODEL_KEY=None)
    assert "not a Postgres URL" in refusal(**{URL_VARIABLE: "nonsense"})
