"""The recipient's pages in real Chromium, by `make test-browser`."""

import pytest

from tests.console.test_browser import PHONE, browser, faults, page  # noqa: F401
from tests.sending.conftest import service  # noqa: F401
from tests.sending.test_preferences import link_of

pytestmark = pytest.mark.browser


def tap_twice(page, target):  # noqa: F811
    """The second tap lands on whatever the next page has put under the finger."""
    box = target.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    with page.expect_navigation():
        page.mouse.click(*spot)
    page.mouse.click(*spot)
    page.wait_for_load_state("networkidle")


def test_no_second_tap_reload_or_back_changes_a_choice(service, page):  # noqa: F811
    service.start("email")
    service.send()
    link = service.world.url + link_of(service.world)
    page.goto(link)
    assert faults(page) == []
    page.set_viewport_size(PHONE)

    tap_twice(page, page.get_by_role("link", name="Ver outras opções"))
    assert not service.is_suppressed()

    page.goto(link)
    tap_twice(page, page.get_by_role("button", name="Cancelar inscrição"))
    assert service.is_suppressed()

    page.goto(f"{link}?preferencias=1")
    assert faults(page) == []
    page.get_by_label("Voltar a receber e-mails").check()
    tap_twice(page, page.get_by_role("button", name="Confirmar").first)
    for _ in range(4):
        page.reload()
        assert not service.is_suppressed()
        page.go_back()
