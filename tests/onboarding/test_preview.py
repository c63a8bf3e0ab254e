import json
import re
from datetime import date

import pytest

from infinito.providers.errors import Refused
from infinito.runtime.clock import SystemClock
from infinito_tools.onboarding.preview.reading import Reader
from infinito_tools.sandbox.stand_ins.pipedrive import defaults
from tests.onboarding.installation import TODAY, days_ago, infinito, person, writes_to


@pytest.fixture
def crm(pipedrive_stand_in, monkeypatch):
    monkeypatch.setattr(SystemClock, "sleep", lambda self, seconds: None)
    pipedrive_stand_in.put_people(
        [
            person(1, won=1, organization="Construtora Ipê"),
            person(2, won=1, last_activity="2022-03-01"),
            person(3, email="não tem", phone=None, name="=CMD()\x1b[2J [red]x"),
            person(4, email="P1@example.com"),
            person(5, junk=True),
            person(6, consent=397),
        ]
    )
    pipedrive_stand_in.add_activity(2, "email", days_ago(9), done=True)
    return pipedrive_stand_in


def preview(crm, *arguments, token=None, **options):
    given = ("--pipedrive-url", crm.url, "--pipedrive-token", token or crm.token, "--today", TODAY)
    return infinito("preview", *given, *arguments, *(() if "input" in options else ("--yes",)), **options)


def test_it_shows_both_clusterings_the_problems_and_samples_within_the_tokens_that_it_announced(crm):
    result = preview(crm, "--mode", "clusters", "--json")
    report = json.loads(result.stdout)
    assert report["clusters"] == {
        "ours": {"1": 2, "2": 1, "3": 0, "4": 0, "5": 1, "6": 0, "none": 2},
        "pipedrive": {"1": 2, "2": 2, "3": 0, "4": 0, "5": 0, "6": 0, "none": 2},
        "differing": 1,
    }
    problems = {name: each["person_ids"] for name, each in report["problems"].items() if each["count"]}
    assert problems == {"unreachable": [3], "invalid_email": [3], "duplicate_email": [4]}
    assert report["forecast"]["channels"]["email"]["leads"] == 2
    samples = [(each["person_id"], each["kind"], each["organization"]) for each in report["samples"]]
    assert samples == [(1, "nurture", "Construtora Ipê"), (2, "reactivation", ""), (4, "nurture", "")]
    announced = int(re.search(r"at most (\d+) Pipedrive tokens", result.stderr)[1])
    assert report["tokens_spent"] == crm.tokens_spent <= announced
    assert writes_to(crm) == []


def test_its_client_cannot_write(crm, clock):
    with pytest.raises(Refused, match="read-only"):
        Reader(crm.url, crm.token, clock).create_activity(
            type="task", subject="x", person_id=1, due_date=date.max
        )
    assert list(crm.requests) == []


def test_a_name_stays_text_in_the_terminal_and_in_the_spreadsheet(crm, tmp_path):
    crm.put_person(3, phone="(31) 98765-0003")
    shown = preview(crm, "--problems", tmp_path / "problems.csv").stdout
    assert "=CMD()\\x1b[2J [red]x" in shown and "\x1b" not in shown
    assert "3,\"'=CMD()" in (tmp_path / "problems.csv").read_text()


def test_nobody_is_read_until_the_cost_is_accepted(crm):
    assert "at most" in preview(crm, input="n\n", expect=1).stderr
    crm.budget.daily_tokens = crm.tokens_spent + 150
    assert "--max-tokens" in preview(crm, expect=2).stderr
    assert {each.query["limit"] for each in crm.requests if each.path.endswith("/persons")} == {"1"}


def test_it_stops_at_its_limit(crm):
    assert "Stopped at the limit of 85 tokens" in preview(crm, "--max-tokens", 85, expect=2).stderr
    assert crm.tokens_spent <= 85


def test_throttling_and_lost_answers_are_waited_out(crm):
    crm.fail("throttle", 2, on="persons.*limit=500")
    crm.fail("lost_reply", 1, on="activities.*limit=500")
    assert json.loads(preview(crm, "--json").stdout)["people"] == 6


def test_a_wrong_token_or_a_renamed_field_is_named_and_shows_no_base(crm):
    assert "401. Check the Pipedrive token" in preview(crm, token="wrong", expect=3).stderr
    crm.account.person_field(defaults.CONSENT_FIELD)["name"] = "LGPD"
    refusal = preview(crm, expect=2)
    assert "aceita_comunicacao" in refusal.stderr and "'LGPD'" in refusal.stderr and refusal.stdout == ""
    assert (
        json.loads(preview(crm, "--consent-field", "LGPD", "--json").stdout)["clusters"]["ours"]["none"] == 2
    )


def test_the_model_writes_the_samples_from_the_given_pool_and_sees_no_address(crm, model_stand_in, tmp_path):
    (pool := tmp_path / "pool.csv").write_text(
        "titulo;link;resumo\nCusto de obra;example.com/a;Como orçar.\n"
    )
    options = ("--pool", pool, "--samples", 1, "--model-url", model_stand_in.base_url, "--json")
    report = json.loads(preview(crm, *options, "--model-key", "wrong").stdout)
    assert report["samples"][0]["writer"] == "template"
    assert "401, so templates wrote the samples" in report["remarks"][-1]

    model_stand_in.default = valid_answer
    report = json.loads(preview(crm, *options, "--model-key", model_stand_in.key).stdout)
    (sample,) = report["samples"]
    assert (sample["writer"], sample["link"]) == (model_stand_in.models[0], "https://example.com/a")
    assert report["model_usd"] == pytest.approx(2 * model_stand_in.cost)
    assert "p1@example.com" not in str(model_stand_in.prompts) and "98765" not in str(model_stand_in.prompts)


def test_an_item_is_offered_and_counted_only_within_its_dates_and_audience(crm, tmp_path):
    expired = f"titulo;link;Enviar de;Enviar até;Cluster\nWebinar;example.com/a;;{days_ago(1)};\n"
    (pool := tmp_path / "pool.csv").write_text(expired)
    assert "last day" in preview(crm, "--pool", pool, expect=2).stderr

    pool.write_text(f"{expired}Feira;example.com/b;2030-01-01;;\nGuia;example.com/c;;{TODAY};2\n")
    report = json.loads(preview(crm, "--pool", pool, "--mode", "clusters", "--json").stdout)
    offered = [(each["cluster"], each["link"]) for each in report["samples"] if each["link"]]
    assert offered == [(2, "https://example.com/c")]
    content = report["forecast"]["content"]
    assert (content["items"], content["runs_out_on"]) == (2, str(TODAY))


def valid_answer(request):
    asked = json.loads(request["messages"][1]["content"])
    if "conteudos" in asked:
        return {"tipo_de_lead": "construtor", "conteudo_id": asked["conteudos"][0]["id"]}
    opening = "separei um guia sobre custo de obra."
    return {"assunto": "Custo de obra", "abertura": opening, "pergunta": asked["modelo_de_pergunta"]}


def test_a_sample_says_why_the_templates_took_over(crm, model_stand_in):
    model_stand_in.default = lambda request: valid_answer(request) | {"pergunta": "Sai por R$ 90, topa?"}
    options = ("--samples", "1", "--model-url", model_stand_in.base_url, "--model-key", model_stand_in.key)
    (sample,) = json.loads(preview(crm, "--json", *options).stdout)["samples"]
    assert sample["writer"] == "template" and "no price" in sample["fallback"]
