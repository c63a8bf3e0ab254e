from datetime import timedelta

import pytest

from functions.manifest import NURTURE
from tests.console.test_browser import browser, faults, page, press, sign_in  # noqa: F401

pytestmark = pytest.mark.browser

CUSTOMERS = 130


def test_an_experiment_is_started_and_its_verdict_read(page, open_sandbox):  # noqa: F811
    sandbox = open_sandbox(NURTURE)
    people = [
        {"id": n, "email": f"{n}@example.com", "won": 1, "added": "2026-06-01"}
        for n in range(1, CUSTOMERS + 1)
    ]
    sandbox.api("POST", "/sandbox/people", people)
    sandbox.api(
        "POST", "/api/content", {"title": "Guia", "url": "https://example.com/guia", "summary": "Dicas."}
    )
    sandbox.api("PATCH", "/api/policy", {"ignition": {"per_day": {"email": CUSTOMERS}}})
    sandbox.api("POST", "/api/ignition", {})
    sign_in(page, sandbox)
    press(page, "Resultados", "link")
    press(page, "Está vendendo?", "link")
    page.get_by_label("Empresas sem mensagens").fill("50")
    press(page, "Ver a prévia")
    assert "Cerca de 65 de 130 empresas" in page.locator("#preview").inner_text()
    assert faults(page) == []
    press(page, "Deixar 50,0% sem mensagens")
    assert "Ainda é cedo para dizer" in page.locator("#customers").inner_text()

    sandbox.rows("UPDATE experiments SET salt = md5('test')::uuid")
    sandbox.advance(timedelta(hours=9), timedelta(hours=9))
    sandbox.clock.set(sandbox.clock.now() + timedelta(days=8))
    buyers = [int(message.to.partition("@")[0]) for message in sandbox.messages]
    sandbox.api(
        "POST", "/sandbox/deals", [{"id": n, "person_id": n, "status": "won", "value": 900} for n in buyers]
    )
    sign_in(page, sandbox)  # a sign-in lasts 12 hours
    page.goto(f"{sandbox.url}/console/results/lift")
    assert page.locator("#customers .verdict").inner_text().startswith("A nutrição vende")
    assert page.locator("#customers polygon").is_visible()
    assert faults(page) == []
