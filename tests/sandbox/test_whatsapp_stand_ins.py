import hashlib
import hmac
import json

import pytest
import requests

from infinito_tools.sandbox.stand_ins import Chatwoot

PHONE = "+5531987650001"


@pytest.fixture
def chatwoot(chatwoot_stand_in):
    return chatwoot_stand_in


@pytest.fixture
def call(chatwoot):
    with requests.Session() as session:
        session.headers["api-access-token"] = chatwoot.token
        base = f"{chatwoot.url}/api/v1/accounts/{chatwoot.account_id}"
        yield lambda path, body=None: session.request("POST" if body else "GET", base + path, json=body)


@pytest.fixture
def send(call):
    """Returns the conversation's messages after the send."""

    def send(inbox_id, content, **body):
        contact = call("/contacts", {"name": "Ana", "phone_number": PHONE}).json()["payload"]["contact"]
        conversation = call("/conversations", {"inbox_id": inbox_id, "contact_id": contact["id"]}).json()
        path = f"/conversations/{conversation['id']}/messages"
        assert call(path, {"content": content, **body}).json()["status"] == "sent"
        return call(path).json()["payload"]

    return send


@pytest.fixture
def official(chatwoot):
    inbox_id = chatwoot.add_inbox("Oficial", "official")
    chatwoot.add_template(inbox_id, "guia", "Oi, {{1}}! {{2}} Até logo.")
    return inbox_id


def template(name, *values):
    body = {str(number): value for number, value in enumerate(values, 1)}
    return {"name": name, "language": "pt_BR", "processed_params": {"body": body}}


def test_the_underscore_header_never_arrives(chatwoot):
    response = requests.get(f"{chatwoot.url}/api/v1/profile", headers={"api_access_token": chatwoot.token})
    assert (response.status_code, list(response.json())) == (401, ["errors"])


def test_a_duplicate_and_a_malformed_phone_are_refused_alike(call):
    call("/contacts", {"phone_number": PHONE})
    for phone in (PHONE, "31 98765-0001"):
        response = call("/contacts", {"phone_number": phone})
        assert (response.status_code, response.json()["attributes"]) == (422, ["phone_number"])


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Oi {{nome}}!", "Oi !"),
        ("{{1}} {{contact.name}}", "1 Ana"),
        ("Oi {{nome}} {% ops", "Oi {{nome}} {% ops"),
        ("{% raw %}{{nome}}{% endraw %}", "{{nome}}"),
        ("{% raw %}`a`{% endraw %}", "{% raw %}`a`{% endraw %}"),
    ],
)
def test_liquid_runs_on_what_is_sent(chatwoot, send, written, read):
    send(1, written)
    assert [(message.to, message.sender, message.text) for message in chatwoot.sent] == [
        (PHONE, "Vendas1", read)
    ]


def test_a_bridge_reports_failure_in_a_private_note_only(chatwoot, send):
    chatwoot.leave_whatsapp(PHONE)
    assert [(post["status"], post["private"]) for post in send(1, "Oi")] == [("sent", False), ("sent", True)]
    assert chatwoot.sent == []


def test_a_bridge_timeout_is_marked_failed_and_arrives(chatwoot, send):
    chatwoot.bridge_times_out()
    assert (send(1, "Oi")[0]["status"], len(chatwoot.sent)) == ("failed", 1)


@pytest.mark.parametrize(
    ("params", "error"),
    [
        (None, "Template not found"),
        (template("outro", "Ana", "Saiu."), "(#132001)"),
        (template("guia", " ", "Saiu."), "(#132000)"),
        (template("guia", "Ana", "Saiu.\nLeia."), "(#132018)"),
    ],
)
def test_an_official_inbox_accepts_and_then_fails_what_meta_refuses(chatwoot, send, official, params, error):
    (post,) = send(official, "Oi", template_params=params)
    assert post["content_attributes"]["external_error"].startswith(error)
    assert (post["status"], chatwoot.sent) == ("failed", [])


def test_a_template_arrives_filled_in_and_stripped_of_quotes(chatwoot, send, official):
    (post,) = send(official, "Oi", template_params=template("guia", "Ana", "Caixa d'água?"))
    assert (post["status"], post["source_id"][:6]) == ("delivered", "wamid.")
    assert chatwoot.sent[0].text == "Oi, Ana! Caixa dágua? Até logo."


def test_a_reply_without_the_ninth_digit_reaches_the_same_inbox_in_a_signed_webhook(chatwoot, send):
    send(3, "Oi")
    chatwoot.subscribe("https://example.com/hook?secret=s")
    chatwoot.reply("+553187650001", "Quero saber mais")
    (webhook,) = chatwoot.take_webhooks()
    signed = f"{webhook.headers['x-chatwoot-timestamp']}.".encode() + webhook.body
    digest = hmac.new(chatwoot.webhook_secret.encode(), signed, hashlib.sha256).hexdigest()
    assert webhook.headers["x-chatwoot-signature"] == f"sha256={digest}"
    assert (webhook.json["message_type"], webhook.json["inbox"]["id"]) == ("incoming", 3)
    assert "status" not in webhook.json


@pytest.mark.parametrize(("fault", "is_reported"), [("lost_reply", True), ("lost_evidence", False)])
def test_a_send_with_no_answer_arrives_and_lost_evidence_loses_its_webhook(
    chatwoot, send, fault, is_reported
):
    chatwoot.subscribe("https://example.com/hook?secret=s")
    chatwoot.fail(fault)
    with pytest.raises(requests.ConnectionError):
        send(1, "Oi")
    assert ([message.text for message in chatwoot.sent], bool(chatwoot.take_webhooks())) == (
        ["Oi"],
        is_reported,
    )


def test_chatwoots_state_survives_json(chatwoot, send, clock):
    send(2, "Oi")
    copy = Chatwoot(clock)
    copy.load(json.loads(json.dumps(chatwoot.dump())))
    assert copy.account.records == chatwoot.account.records


def test_make_sends_completes_and_calls_back_only_when_it_runs(make_stand_in, pipedrive_stand_in, chatwoot):
    pipedrive_stand_in.put_person(7, phone=PHONE)
    activity_id = pipedrive_stand_in.add_activity(7, "whatsapp", "2027-01-04")
    document = json.dumps({"id": 7, "messages": ["Oi"]})
    payload = {"idatividade": activity_id, "tag": "nutricao", "messages": document}
    assert requests.post(make_stand_in.add_scenario(2), json=payload).text == "Accepted"
    assert chatwoot.sent == []
    assert make_stand_in.run() == 1
    assert [(message.sender, message.text) for message in chatwoot.sent] == [("Vendas2", "Oi")]
    assert pipedrive_stand_in.activities(7)[0]["done"]
    callback = {"activity_id": str(activity_id), "person_id": "7", "canal": "whatsapp"}
    assert [webhook.json for webhook in make_stand_in.take_webhooks()] == [callback]


def test_a_broken_scenario_goes_on_accepting_until_its_queue_is_full(make_stand_in):
    hook = make_stand_in.add_scenario()
    make_stand_in.scenario(hook).queue_limit = 1
    requests.post(hook, json={})
    make_stand_in.run()
    assert [requests.post(hook, json={}).text for _ in range(2)] == ["Accepted", "Queue is full"]
    assert make_stand_in.run() == 0
