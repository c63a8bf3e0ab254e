import pytest

from functions.manifest import NURTURE
from tests.nurture.conftest import World


@pytest.fixture
def world(open_sandbox):
    return World(open_sandbox(NURTURE))


@pytest.fixture
def during():
    """Runs `act` once, while a stand-in holds the first request that matches."""

    def during(stand_in, method, ending, act):
        def hook(request):
            if request.method == method and request.path.endswith(ending):
                stand_in.before_request = lambda request: None
                act()

        stand_in.before_request = hook

    return during
