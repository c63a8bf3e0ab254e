"""In real Chromium, by `make test-browser`."""

import pytest

from tests.console import test_browser
from tests.console.test_browser import faults, press, sign_in

pytestmark = pytest.mark.browser
browser, page = test_browser.browser, test_browser.page


def test_a_date_gives_a_pace_and_one_confirmation_applies_it(page, scene):
    people = [{"id": n, "name": "Ana", "phone": f"+551198765{n:04}"} for n in range(100, 160)]
    scene.pipedrive.put_people(people)
    sign_in(page, scene)
    page.goto(f"{scene.url}/console/cadence/ignition")
    page.get_by_label("Alcançar todos até").fill("07/01/2027")
    page.get_by_label("Continuar inscrevendo quem entrar depois").check()
    press(page, "Simular")

    page.get_by_role("heading", name="Um ritmo que alcança todos até").wait_for()
    assert "20 eram 8" in page.locator("#pace .figures").inner_text()
    assert (faults(page), scene.api("GET", "/api/policy")["ignition"]["per_day"]["whatsapp"]) == ([], 8)
    press(page, "Salvar este ritmo e inscrever")
    scene.settle()

    assert scene.api("GET", "/api/policy")["ignition"]["per_day"]["whatsapp"] == 20
    page.goto(f"{scene.url}/console/cadence/ignition")
    assert "Quem entra é inscrito." in page.locator("#newcomers").inner_text()
