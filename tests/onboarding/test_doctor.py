import json
from dataclasses import replace
from datetime import timedelta

import pytest

from infinito.runtime.clock import SystemClock
from infinito_tools.sandbox.stand_ins.model import model_error
from infinito_tools.sandbox.stand_ins.pipedrive import defaults
from tests.onboarding.installation import infinito, person, writes_to

TEMPLATES = {
    "with_link": {"name": "com_link", "parameters": ["text", "link"]},
    "without_link": {"name": "sem_link", "parameters": ["text"]},
}


@pytest.fixture
def healthy(deployed, monkeypatch):
    monkeypatch.setattr(SystemClock, "sleep", lambda self, seconds: None)
    sb = deployed.sb
    sb.model.default = {"word": "ready"}
    deployed.setup(
        "--company", "Alfa", "--inbox", "1", "--model-url", sb.model.base_url, "--model-key", sb.model.key
    )
    deployed.add_content(1)
    sb.advance(timedelta(minutes=5))
    return deployed


def doctor(*arguments, expect):
    checks = json.loads(infinito("doctor", "--json", *arguments, expect=expect).stdout)["checks"]
    assert all(check["remedy"] for check in checks if check["verdict"] in ("warning", "failed"))
    return {check["name"]: f"{check['verdict']}: {check['finding']}" for check in checks}


def assert_troubles(checks, expected):
    troubles = {name: text for name, text in checks.items() if text.startswith(("warning", "failed"))}
    assert troubles.keys() == expected.keys(), troubles
    for name, (verdict, words) in expected.items():
        assert troubles[name].startswith(verdict) and words in troubles[name], troubles[name]


def test_a_sound_installation_passes_and_is_only_read_unless_a_test_is_asked_for(healthy):
    sb = healthy.sb
    sb.pipedrive.requests.clear()
    assert "failed" not in infinito("doctor").stdout
    assert (sb.messages, writes_to(sb.pipedrive)) == ([], [])
    assert "--email" in infinito("doctor", "--send-test", expect=2).stderr

    checks = doctor("--send-test", "--email", "Eu@example.com", "--phone", "31 98765-4321", expect=0)
    assert_troubles(checks, {})
    assert [message.to for message in sb.messages] == ["eu@example.com", "+5531987654321"]
    sb.settle()
    assert sb.api("GET", "/api/status")["email"]["sent"] == 0

    sb.chatwoot.leave_whatsapp("+5531987654321")
    assert_troubles(
        doctor("--send-test", "--phone", "31 98765-4321", expect=1),
        {"Test WhatsApp": ("failed", "not on WhatsApp")},
    )


def test_each_broken_assumption_is_named(healthy):
    sb, account = healthy.sb, healthy.sb.pipedrive.account
    official = sb.chatwoot.add_inbox("Oficial", "official")
    sb.chatwoot.add_template(official, "com_link", "{{1}} {{2}}")
    sb.chatwoot.add_template(official, "sem_link", "{{1}}", status="REJECTED")
    sb.api(
        "POST",
        "/api/senders",
        {"name": "Meta", "transport": "official", "inbox_id": official, "templates": TEMPLATES},
    )
    sb.chatwoot.inboxes[99] = replace(sb.chatwoot.inboxes[1], id=99)
    sb.api("POST", "/api/senders", {"name": "Sumido", "inbox_id": 99})
    del sb.chatwoot.inboxes[99]
    sb.api("PATCH", "/api/policy", {"rollout": {"pilot_filter_id": 404}})
    account.person_field(defaults.CONSENT_FIELD)["options"].pop()
    account.person_field(defaults.EMAIL_FREQUENCY_FIELD)["options"].pop()
    account.person_field("label_ids")["options"].pop()
    account.activity_types[2]["active_flag"] = False
    account.filters.pop()
    account.subscriptions.pop()
    account.subscriptions[0]["last_http_status"] = 401
    sb.pipedrive.budget.daily_tokens = 20_000
    sb.ses.production_access, sb.ses.dkim_status, sb.ses.configuration_sets = False, "PENDING", set()
    sb.chatwoot.account.records.subscriptions[0]["secret"] = "regenerated"
    sb.model.script(model_error(404))
    sb.rows("DELETE FROM _yoyo_migration")
    sb.clock.advance(hours=1)

    assert_troubles(
        doctor(expect=1),
        {
            "Migrations": ("failed", "0001_create_nurture"),
            "Heartbeat": ("failed", "last ran well"),
            "Consent field": ("failed", "397 (pipedrive.consent.none)"),
            "Frequency field, email": ("failed", "semestral"),
            "Junk": ("failed", "the label 14"),
            "Activity types": ("failed", "nutricao_email"),
            "Cluster field": ("warning", "Recorrente adormecido"),
            "Pilot": ("failed", "404"),
            "Pipedrive webhook, person": ("failed", "password"),
            "Pipedrive webhook, deal": ("failed", "There is none"),
            "Pipedrive tokens": ("failed", "25,000 of the company's 20,000"),
            "DKIM": ("failed", "PENDING"),
            "SES account": ("failed", "no production access"),
            "SES quota": ("failed", "200 in 24 hours"),
            "SES configuration set": ("failed", "nurture"),
            "Sender Meta": ("failed", "sem_link (pt_BR) is rejected"),
            "Sender Sumido": ("failed", "no inbox 99"),
            "Chatwoot webhook": ("failed", "stop word"),
            f"Model {sb.model.models[0]}": ("warning", "no such model"),
        },
    )


def test_one_service_that_refuses_us_does_not_hide_the_others(healthy):
    sb = healthy.sb
    sb.pipedrive.token = sb.chatwoot.token = sb.model.key = "regenerated"
    sb.ses.identities = set()
    expected = dict.fromkeys(("Pipedrive", "Chatwoot", "Model key"), ("failed", "401"))
    assert_troubles(doctor(expect=1), expected | {"SES identity": ("failed", "conteudo@example.com")})


def test_caps_and_swapped_labels_without_aws(ready):
    sb = ready.sb
    ready.add_content(1)
    sb.pipedrive.put_people(person(id_, phone=None) for id_ in range(1, 44))
    sb.api("PATCH", "/api/policy", {"email": {"daily_cap": 2}, "rollout": {"shadow": True}})
    ready.ignite()
    sb.invoke("routines")
    both, none = sb.pipedrive.account.person_field(defaults.CONSENT_FIELD)["options"][2:]
    both["label"], none["label"] = none["label"], both["label"]
    given = ("--pipedrive-url", sb.pipedrive.url, "--pipedrive-token", sb.pipedrive.token)
    checks = doctor("--no-aws", "--url", sb.url, "--key", sb.operator_key, *given, expect=1)
    assert checks["Cap email.daily_cap"].startswith("failed: E-mails: the cadence needs 2")
    assert checks["Consent field"] == "failed: The option 396 reads 'Nenhum', but is taken for both channels."
    assert checks["Company"].startswith("warning: No company is set")
    assert (checks["SES"], checks["Shadow mode"][:7]) == ("skipped: It needs AWS.", "warning")


def test_it_does_not_judge_one_installation_by_anothers_secrets(ready):
    assert (
        "not https://other.example.com" in infinito("doctor", "--url", "other.example.com", expect=2).stderr
    )
