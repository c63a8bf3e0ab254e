"""The voice's sample, in real Chromium."""

import pytest

from tests.console.test_browser import browser, faults, page, sign_in  # noqa: F401

pytestmark = pytest.mark.browser


def test_the_sample_follows_the_voice_as_it_is_typed(page, scene):  # noqa: F811
    sign_in(page, scene)
    page.goto(f"{scene.url}/console/cadence/policy/voice")
    page.get_by_label("Empresa", exact=True).fill("Vidros Sul")
    page.locator("#sample").get_by_text("— Equipe Vidros Sul").wait_for()
    assert faults(page) == []
