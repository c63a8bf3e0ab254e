import csv
from datetime import timedelta

from infinito.console.submissions import REPEAT_WITHIN
from tests.console.scene import ANA, DIEGO, HOSTILE, STRANGER, reply
from tests.console.visitor import Visitor
from tests.results.steps import click

LIFT = "/console/results/lift"


def test_a_count_by_channel_or_owner_opens_its_people(scene, operator):
    page = operator.get("/console/results")
    for dimension in ("channel", "owner"):
        link = page.all(f"#by-{dimension} a[href*='state=sent']")[0]
        assert f"{dimension}=" in link.get("href")
        assert 0 < len(operator.get(link.get("href")).all("tbody tr")) <= int(link.text)


def test_a_figure_opens_its_deals_and_the_portuguese_file_suits_brazilian_excel(scene, operator):
    deal = {"id": 1, "person_id": ANA, "status": "won", "value": 12345.6, "title": HOSTILE}
    scene.api("POST", "/sandbox/deals", [deal])
    page = operator.get("/console/results?sort=revenue")
    assert "R$ 12,346" in page.text("#totals")
    assert page.texts("#by-owner [aria-sort]") == ["Revenue*"]
    listed = operator.get(page.all("#by-cluster a[href*='event=won']")[0].get("href"))
    assert (listed.all("main img"), f"{HOSTILE} Ana Souza R$ 12,345.60" in listed.text("tbody")) == ([], True)
    file = Visitor(scene, scene.operator_key, "pt-BR").get("/console/results/export").response.body
    total = next(csv.DictReader(file.decode("utf-8-sig").splitlines(), delimiter=";"))
    assert total["Receita em BRL (associação, não causa)"] == "12345,6"
    for query in ("?sort=name", "/deals?by=colour", "/deals?event=lost", "/calls?owner=x"):
        assert operator.get(f"/console/results{query}").status == 404


def test_an_experiment_is_previewed_started_once_and_ended(scene, operator):
    for query, field in (
        ("share=95&months=12", "Share"),
        ("share=vinte&months=1", "Share"),
        ("share=5", "Months"),
    ):
        refused = operator.get(f"{LIFT}?{query}")
        assert (refused.status, field in refused.alert, refused.all("#preview")) == (422, True, [])
    plan = operator.get(f"{LIFT}?share=12,125&months=6")
    assert plan.status == 422  # thousands or decimals?
    plan, label = operator.get(f"{LIFT}?share=12,5&months=6"), "Hold out 12.5% until 4 Jul 2027"
    assert "organisations held out" in plan.text("#preview")
    running = operator.submit(plan, label)
    assert scene.api("GET", "/api/policy")["control"] == {"share": 0.125, "months": 6}
    assert running.text("#cold .verdict").startswith("Too early to tell.")
    assert "not applied again" in operator.submit(plan, label).notice
    scene.clock.set(scene.clock.now() + REPEAT_WITHIN)
    assert "running already" in operator.submit(plan, label).alert
    assert not Visitor(scene, scene.staged["viewer"]).get(LIFT).all("main form[method=post]")
    assert "too few sales to tell" in operator.submit(running, "End it now").text("#customers")


def test_the_policys_form_previews_an_experiment_and_warns_of_its_end(operator):
    def preview(share):
        form = operator.get("/console/cadence/policy/measuring")
        return operator.submit(form, "Preview the change", {"control.share": share})

    starting = preview("20")
    assert "organisations held out" in starting.text("#preview")
    operator.submit(starting, "Save the policy")
    assert "cannot change while" in preview("30").alert
    assert "cannot be resumed" in preview("0").text(".callout.warn")


def test_clicks_interest_and_intents_open_their_own_people_of_that_period(scene, operator):
    drafts = scene.api("GET", "/api/touches")["items"]
    draft = next(each["touch"] for each in drafts if each["lead"]["person_id"] == DIEGO)
    scene.api("POST", f"/api/touches/{draft['id']}/approve")
    scene.advance(timedelta(minutes=5))
    click(scene, scene.messages[-1])
    reply(scene, "Quero um orçamento")
    reply(scene, "Quero um orçamento", STRANGER)
    page = operator.get("/console/results?days=30")
    links = {
        name: page.all(f"a[href*='{name}']")[0].get("href")
        for name in ("state=clicked", "state=interested", "show=interested")
    }

    def people(day):
        pages = [operator.get(link.replace("2026-12-06", day)) for link in links.values()]
        return [page.texts("tbody th a, article h2") for page in pages]

    assert page.texts("#intents a") == ["Interested 1"]
    assert people("2026-12-06") == [["Diego Rocha"], ["Ana Souza"], ["Ana Souza"]]
    assert people("2027-01-05") == [[], [], []]
