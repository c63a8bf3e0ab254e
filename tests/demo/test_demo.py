import json
from collections import Counter
from datetime import date

import pytest
import requests
from psycopg2.extensions import make_dsn
from typer.testing import CliRunner

from infinito.sending.addresses import normalize
from infinito.sending.channels import Channel
from infinito_tools.cli.main import app
from infinito_tools.demo import story
from infinito_tools.demo.people import made_up_people
from infinito_tools.demo.report import tokens_of
from infinito_tools.demo.shapes import Report
from infinito_tools.demo.view import print_report
from infinito_tools.sandbox.postgres import URL_VARIABLE


@pytest.fixture
def demo(postgres_admin):
    def demo(*options, exit_code=0, **environment):
        unset = {"INFINITO_MODEL_URL": None, "INFINITO_MODEL_KEY": None}
        environment = {**unset, URL_VARIABLE: make_dsn(**postgres_admin), **environment}
        arguments = ["demo", "--now", "2027-01-04", *map(str, options)]
        result = CliRunner().invoke(app, arguments, env=environment, catch_exceptions=False)
        assert result.exit_code == exit_code, result.output
        return result

    return demo


def test_the_demo_shows_every_part_and_its_figures_agree(demo, capsys):
    report = Report.model_validate_json(demo("--leads", 20, "--days", 19, "--json").stdout)
    (sent,) = (total for total in report.touches if total.state == "sent")
    assert report.sent == {"email": sent.email, "whatsapp": sent.whatsapp}
    assert min(report.sent.values()) >= 5
    assert sum(report.clusters.values()) == report.leads == 20
    assert {sample.kind for sample in report.samples} == {"nurture", "reactivation"}
    assert (report.audit["violations"], report.errors_logged) == ([], 0)
    assert 12 <= report.pipedrive_tokens.per_touch <= 17

    incidents = {incident.kind: incident for incident in report.incidents}
    assert "hard_bounce" in {event.reason for event in incidents["bounce"].recorded}
    assert incidents["opt_out"].in_pipedrive == ["consent is “Somente WhatsApp”"]
    assert incidents["stop_word"].in_pipedrive == [
        "activity “Pediu para não receber mais mensagens por WhatsApp”",
        "consent is “Somente e-mail”",
    ]
    assert incidents["reply"].in_pipedrive[0].startswith("activity")
    assert incidents["email_reply"].in_pipedrive == [
        "activity “Respondeu por e-mail pedindo outra data: retomar o contato”"
    ]
    assert [(lead["score"], lead["state"]) for lead in report.wallet.leads] == [
        (55, "qualified"),
        (20, "engaging"),
        (0, "engaging"),
    ]
    assert len(report.wallet.facts) == 1

    assert min(report.sales.total["clicks"], report.sales.total["revenue"]["BRL"], report.sales.calls) > 0

    report.samples[0].name = "[red]\x1b[2J"
    print_report(report)
    shown = capsys.readouterr().out
    assert "[red]?[2J" in shown
    assert "clean: no breach" in shown
    assert "The effect is planted" in shown


def test_a_people_file_and_a_model_are_used(demo, tmp_path, model_stand_in):
    people = tmp_path / "people.csv"
    people.write_text(
        "id;name;email;phone;organization;consent;won;open;lost;last_activity\n"
        "7;Íris Couto;iris@example.org;(31) 98765-0001;Construtora Laje;394;2;0;0;2026-11-20\n"
        "9;Caio Luz;caio@example.org;;;397;1;0;0;2026-11-20\n",
        encoding="cp1252",
    )
    model_stand_in.default = "not the JSON that was asked for"
    model = {"INFINITO_MODEL_URL": model_stand_in.base_url, "INFINITO_MODEL_KEY": model_stand_in.key}
    report = json.loads(demo("--people", people, "--days", 1, "--json", **model).stdout)
    assert (report["leads"], report["sent"]) == (2, {"email": 1, "whatsapp": 0})
    assert (report["clusters"]["4"], report["clusters"]["none"]) == (1, 1)
    assert report["sales"] is None
    assert "Íris" in report["samples"][0]["text"]
    assert "Construtora Laje" in json.dumps(model_stand_in.prompts)


def test_a_bad_people_file_is_refused_by_line(demo, tmp_path):
    people = tmp_path / "people.csv"
    people.write_text("id,name,email,phone,won,open,lost,last_activity\n1,Ana,,,many,0,0,\n")
    assert "line 2" in demo("--people", people, exit_code=2).stderr.lower()


def test_a_breach_fails_the_demo(demo, monkeypatch):
    gather = story.report_of

    def drop_a_lead_then_gather(sandbox, *arguments):
        sandbox.rows("DELETE FROM touches WHERE next_look_at IS NOT NULL AND channel = 'email'")
        return gather(sandbox, *arguments)

    monkeypatch.setattr(story, "report_of", drop_a_lead_then_gather)
    assert "1 breach" in demo("--leads", 1, "--days", 1, exit_code=1).stdout


def test_the_base_shows_polling_no_change(nurture):
    story.load_base(nurture, made_up_people(3, date(2027, 1, 4)))
    since = "2027-01-04T00:00:00Z"
    url, headers = f"{nurture.pipedrive.url}/api/v2/persons", {"x-api-token": nurture.pipedrive.token}
    found = [
        requests.get(url, query, headers=headers).json()["data"] for query in ({}, {"updated_since": since})
    ]
    assert [len(people) for people in found] == [3, 0]
    assert nurture.pipedrive.webhooks == []


def test_made_up_people_share_no_address_and_nearly_all_can_be_reached():
    people = made_up_people(1000, date(2027, 1, 4))
    for channel, field in ((Channel.EMAIL, "email"), (Channel.WHATSAPP, "phone")):
        typed = [text for person in people if (text := getattr(person, field))]
        addresses = Counter(filter(None, (normalize(channel, text) for text in typed)))
        assert set(addresses.values()) == {1}
        assert len(addresses) > 0.9 * len(typed)


def test_open_touches_do_not_inflate_the_cost_of_a_touch():
    spent = {
        "GET /api/v2/activities?person_id": 40,
        "POST /api/v2/activities": 20,
        "GET /api/v2/persons/{id}": 2,
        "PATCH /api/v2/activities/{id}": 10,
        "GET /api/v2/activities?updated_since": 300,
        "GET /api/v2/persons": 10,
    }
    tokens = tokens_of(spent, booked=4, closed=2, days=3)
    assert (tokens.per_touch, tokens.polling_per_day, tokens.other) == (21, 100, 10)
