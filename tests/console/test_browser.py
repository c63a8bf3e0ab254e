"""In real Chromium, by `make test-browser`, which gives the paths in CHROMIUM and AXE."""

import os
import re
from datetime import timedelta
from pathlib import Path

import pytest

from tests.console.scene import DOUBTFUL, addresses, reply

pytestmark = pytest.mark.browser

WIDE, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
EDITED = "Oi, separei este material para a sua equipe. Qual é o maior desafio da sua obra hoje?"
SERIOUS_VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"], preload: false})).violations
    .filter(found => ["serious", "critical"].includes(found.impact))
    .map(found => `${found.id}: ${found.nodes[0].html}`)"""


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=os.environ["CHROMIUM"])


@pytest.fixture
def page(browser):
    """A script's error, or anything that the content security policy blocks, fails the test."""
    context = browser.new_context(locale="pt-BR", viewport=WIDE)
    context.add_init_script(path=Path(os.environ["AXE"]))
    page, complaints = context.new_page(), []
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("console", lambda line: "Security Policy" in line.text and complaints.append(line.text))
    yield page
    context.close()
    assert complaints == []


def sign_in(page, sandbox):
    page.goto(f"{sandbox.url}/console")
    page.get_by_label("Sua chave").fill(sandbox.operator_key)
    page.keyboard.press("Enter")
    page.get_by_role("heading", name="Hoje", exact=True).wait_for()


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()


def faults(page):
    found = page.evaluate(SERIOUS_VIOLATIONS)
    size = page.viewport_size
    page.set_viewport_size(PHONE)
    if page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
        found.append("wider than a phone")
    page.set_viewport_size(size)
    return [f"{page.url}: {fault}" for fault in found]


def test_every_badge_has_room_around_its_text(page, scene):
    sign_in(page, scene)
    page.goto(f"{scene.url}/console/keys")
    paddings = page.locator(".badge").evaluate_all(
        "all => all.map(badge => getComputedStyle(badge).paddingLeft)"
    )
    assert page.locator(".badge.plain").count() and "0px" not in paddings


def test_a_phone_shows_the_menu_in_two_rows_and_the_filters_of_replies_whole(page, scene):
    sign_in(page, scene)
    page.set_viewport_size(PHONE)
    page.goto(f"{scene.url}/console/replies")
    assert len({link.bounding_box()["y"] for link in page.locator(".sections a").all()}) == 2
    assert {field.bounding_box()["width"] > 300 for field in page.locator("main select").all()} == {True}


def test_an_edited_draft_is_approved_and_sent(page, scene):
    sign_in(page, scene)
    press(page, "Revisão", "link")
    draft = page.locator("article").first
    draft.get_by_label("Mensagem").fill("palavra – " * 36)
    assert draft.locator(".words.error output").inner_text() == "36"
    draft.get_by_label("Assunto").press("Enter")
    press(page, re.compile("^Aprovar$"))
    assert "mais palavras do que a política permite" in page.get_by_role("alert").inner_text()
    assert faults(page) == []

    draft.get_by_label("Mensagem").fill(EDITED)
    assert draft.locator("output").inner_text() == "17"
    press(page, re.compile("^Aprovar$"))
    scene.advance(timedelta(minutes=5))
    assert EDITED in scene.messages[-1].text
    page.get_by_label("Selecionar todos").check()
    page.get_by_label("Selecionar todos").press("Enter")  # must not reject them
    press(page, "Aprovar seleção")
    assert page.get_by_role("status").inner_text() == "2 rascunhos aprovados."


def test_the_policy_is_changed_after_its_forecast(page, scene):
    sign_in(page, scene)
    press(page, "Cadência", "link")
    page.get_by_label("Mensal", exact=True).fill("10")
    press(page, "Ver o efeito")
    assert page.locator("#forecast .differs", has_text="Mensagens por dia útil").first.locator(
        "td"
    ).all_inner_texts() == ["0,2", "0,5"]
    assert (scene.api("GET", "/api/policy")["cadence"]["frequency"]["mensal"], faults(page)) == (21, [])

    scene.queues.hold("jobs")
    press(page, "Salvar a política")
    page.get_by_text("Em andamento").wait_for()
    scene.queues.release("jobs")
    page.get_by_text("Concluído").wait_for()
    assert scene.api("GET", "/api/policy")["cadence"]["frequency"]["mensal"] == 10


def test_a_manager_finds_out_why_a_lead_got_nothing(page, scene):
    sign_in(page, scene)
    press(page, "Leads", "link")
    page.get_by_role("searchbox").fill("CARLA")
    press(page, "Buscar")
    press(page, "Carla Dias", "link")
    assert "O campo de consentimento no Pipedrive não permite" in page.locator("#next-email").inner_text()
    assert "não tem um endereço válido" in page.locator("#next-whatsapp").inner_text()


def test_a_lead_unsubscribes_on_a_phone(page, scene):
    email = next(m for m in scene.messages if m.channel == "email" and m.to.endswith("@example.com"))
    page.set_viewport_size(PHONE)
    page.goto(scene.url + re.search(r"<https?://[^/]+([^>]+)>", email.headers["List-Unsubscribe"])[1])
    assert (faults(page), scene.rows("SELECT reason FROM suppressions")) == ([], [])
    press(page, "Cancelar inscrição")
    assert page.get_by_role("heading").inner_text() == "Inscrição cancelada"
    assert (faults(page), scene.rows("SELECT reason FROM suppressions")) == ([], [{"reason": "opted_out"}])


def test_every_page_passes_axe_and_fits_a_phone(page, scene):
    found = []
    for address in ("/console/sign-in", "/console/nothing"):
        page.goto(scene.url + address)
        found += faults(page)
    sign_in(page, scene)
    press(page, "Carteira", "link")
    found += faults(page)
    page.get_by_label("Chave do tenant").fill(scene.staged["wallet"])
    press(page, "Abrir")
    press(page, "Parar os envios")
    for address in addresses(scene):
        assert page.goto(scene.url + address).status == 200
        page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
        found += faults(page)

    page.goto(f"{scene.url}/console/content/new")
    rows = "Link;Título;Resumo\r\nexample.com/laje;Laje;Escoramento e cura.\r\n".encode("utf-16")
    page.get_by_label("Arquivo").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": rows})
    press(page, "Conferir o arquivo")
    assert "Laje" in page.locator("tbody").inner_text()
    found += faults(page)

    page.emulate_media(color_scheme="dark")
    page.set_viewport_size(PHONE)
    for address in ("/console", "/console/review", "/console/leads/1"):
        page.goto(scene.url + address)
        found += faults(page)
    assert found == []
    page.evaluate("document.querySelector('main').append(document.createElement('select'))")
    assert "select-name" in str(faults(page)), "axe no longer finds a planted fault"


def test_an_outage_shows_on_today_and_its_figure_opens_its_people(page, scene):
    scene.api("PATCH", "/api/policy", {"review": {"clusters": []}})
    scene.ses.fail("throttle", 1000)
    for draft in scene.api("GET", "/api/touches")["items"]:
        scene.api("POST", f"/api/touches/{draft['touch']['id']}/approve")
    scene.advance(timedelta(days=3), step=timedelta(hours=6))
    sign_in(page, scene)
    assert page.locator(".heading .badge").inner_text() == "Nada está saindo"
    assert "Nenhum e-mail está saindo. A enviar: 3." in page.locator("#causes").inner_text()
    assert faults(page) == []

    press(page, re.compile(": 3$"), "link")
    assert page.locator("tbody th a").all_inner_texts() == ["Diego Rocha", "Elisa Prado", "Fábio Nunes"]
    assert page.locator("#total b").inner_text() == "3 leads"
    with page.expect_download() as download:
        page.get_by_role("button", name="Exportar CSV").click()
    assert len(Path(download.value.path()).read_text().splitlines()) == 4


def test_a_double_click_records_once(page, scene):
    sign_in(page, scene)
    page.goto(f"{scene.url}/console/leads/1")
    page.get_by_text("Registrar uma resposta").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Registrar a resposta").dblclick()
    assert len(scene.api("GET", "/api/leads/1")["replies"]) == 1


def test_a_doubtful_reply_is_decided_from_its_leads_page(page, scene):
    reply(scene, DOUBTFUL)
    sign_in(page, scene)
    page.goto(f"{scene.url}/console/leads/1")
    press(page, "Ir para Respostas", "link")
    assert (page.locator("blockquote.reply").inner_text(), faults(page)) == (DOUBTFUL, [])

    with page.expect_navigation():
        page.locator("button[value=stop]").click()
    assert page.locator("article").count() == 0
    reasons = {row["channel"]: row["reason"] for row in scene.api("GET", "/api/leads/1")["cadences"]}
    assert reasons == {"email": None, "whatsapp": "opted_out"}


def test_enter_in_a_replys_date_means_later_and_stops_nothing(page, scene):
    reply(scene, DOUBTFUL)
    sign_in(page, scene)
    press(page, "Respostas", "link")
    page.locator("[name=date]").fill("2027-03-01")
    with page.expect_navigation():
        page.locator("[name=date]").press("Enter")
    (decided,) = scene.api("GET", "/api/replies")["items"]
    assert (decided["intent"], decided["date"]) == ("later", "2027-03-01")
    assert scene.api("GET", "/api/leads/1")["suppressions"] == []
