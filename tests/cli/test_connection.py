import json
import socket

import pytest

from infinito_tools.cli.client import Client, base_url
from infinito_tools.cli.failures import ExitCode, Failure
from infinito_tools.sandbox.loopback import LoopbackServer, Response


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" https://nurture.example.com/ \n", "https://nurture.example.com"),
        ("https://nurture.example.com/console/leads?q=ana", "https://nurture.example.com"),
        ("nurture.example.com/api", "https://nurture.example.com"),
        ("127.0.0.1:8080", "http://127.0.0.1:8080"),
    ],
)
def test_an_address_is_read_as_people_paste_it(typed, meant):
    assert base_url(typed) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("http://nurture.example.com", "in the clear"),
        ("ftp://nurture.example.com", "must look like"),
        ("https://nurture.example.com:port", "must look like"),
        ("https://ana:secret@nurture.example.com", "must look like"),
        ("https://[", "must look like"),
    ],
)
def test_an_unsafe_or_broken_address_is_refused(typed, cause):
    with pytest.raises(Failure, match=cause):
        base_url(typed)


def test_what_is_missing_is_named(infinito, tmp_path):
    assert "INFINITO_URL" in infinito("status", exits=2).stderr
    assert "INFINITO_KEY" in infinito("status --url 127.0.0.1", exits=2).stderr
    assert "Copy it again" in infinito("status --url 127.0.0.1 --key “abc”", exits=2).stderr
    assert "Is the sandbox running" in infinito("status --ready-file", tmp_path / "no.json", exits=2).stderr
    (tmp_path / "other.json").write_text("[]")
    assert "not a sandbox's" in infinito("status --ready-file", tmp_path / "other.json", exits=2).stderr


def test_each_kind_of_refusal_has_its_exit_code_and_the_services_words(stack, infinito):
    viewer = infinito("keys issue Bia --role viewer").stdout.strip()
    assert infinito.json("status --key", viewer)["is_set_up"]
    assert "A viewer's key cannot change anything" in infinito("pause --key", viewer, exits=3).stderr
    assert "has not been enrolled" in infinito("why 99", exits=4).stderr
    assert "a live key has this name" in infinito("keys issue Bia", exits=2).stderr
    infinito("keys revoke bia")
    refused = infinito("status --json --key", viewer, exits=3)
    assert (refused.stdout, "revoked" in refused.stderr) == ("", True)
    assert "No live key has the name or id Bia" in infinito("keys revoke Bia", exits=4).stderr
    assert viewer not in infinito.text("keys")


@pytest.fixture
def closed_port():
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{bound.getsockname()[1]}"


def test_a_ready_file_outranks_the_environment(stack, infinito, tmp_path, closed_port):
    ready = tmp_path / "ready.json"
    ready.write_text(json.dumps({"url": stack.url, "operator_key": stack.operator_key}))
    infinito.environment |= {"INFINITO_URL": closed_port, "INFINITO_KEY": "of-production"}
    assert infinito.json("status --ready-file", ready)["active_content"] == 1


@pytest.fixture
def answering(monkeypatch):
    """A client of a server that gives these answers in turn, and the requests that it got."""
    monkeypatch.setattr("urllib3.Retry.sleep", lambda *_: None)
    answers, requests = [], []
    server = LoopbackServer(lambda request: requests.append(request) or answers.pop(0))

    def client(*given):
        answers.extend(given)
        return Client(server.url, "key"), requests

    yield client
    server.stop()


def gateway(status, document=None):
    return Response(
        status, json.dumps(document or {"message": "…"}).encode(), {"Content-Type": "application/json"}
    )


def test_a_read_is_tried_again_and_a_change_is_not(answering):
    api, requests = answering(gateway(429), gateway(200, {"ok": True}), gateway(504))
    assert api.get("/api/status") == {"ok": True}
    with pytest.raises(Failure, match=r"HTTP 504.*may have been made") as failure:
        api.post("/api/ignition", {})
    assert failure.value.exit_code == ExitCode.UNAVAILABLE
    assert [request.method for request in requests] == ["GET", "GET", "POST"]


@pytest.mark.parametrize(
    "answer", [Response(200, b"<html>"), gateway(404), Response(302, b"", {"Location": "/"})]
)
def test_another_site_at_the_address_is_not_taken_for_ours(answering, answer):
    api, requests = answering(answer)
    with pytest.raises(Failure, match="not as infinito does"):
        api.get("/api/status")
    assert len(requests) == 1


def test_a_stack_that_does_not_answer_exits_with_5(infinito, closed_port, monkeypatch):
    monkeypatch.setattr("urllib3.Retry.sleep", lambda *_: None)
    assert f"No answer from {closed_port}" in infinito("status --key k --url", closed_port, exits=5).stderr


def test_a_job_is_followed_to_its_end_and_says_once_what_it_waits_for(answering, capsys, monkeypatch):
    monkeypatch.setattr("infinito_tools.cli.client.POLL_SECONDS", 0)
    job = {"id": "j", "state": "running", "error": "Pipedrive is [bold]busy", "progress": {"pages": 1}}
    api, _ = answering(gateway(200, job), gateway(200, job | {"state": "done", "error": None}))
    assert api.follow(job, "Ignition")["state"] == "done"
    assert capsys.readouterr() == ("", "Waiting: Pipedrive is [bold]busy\n")
