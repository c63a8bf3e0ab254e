from datetime import datetime

import pytest

from tests.console.scene import stage
from tests.console.visitor import Visitor


@pytest.fixture(scope="session")
def staged(postgres_admin, snapshots):
    from functions.manifest import FUNCTIONS
    from infinito_tools.sandbox.databases import drop
    from infinito_tools.sandbox.host import Sandbox

    now = datetime.fromisoformat("2027-01-04T08:00:00-03:00")
    configured = snapshots(functions=tuple(FUNCTIONS), now=now, configure=True)
    with Sandbox(postgres=postgres_admin, snapshot=configured, now=now) as sandbox:
        keys = stage(sandbox)
        state = sandbox.take_snapshot()
    yield state, keys
    drop(postgres_admin, state, with_roles=False)


@pytest.fixture
def scene(open_sandbox, staged):
    sandbox = open_sandbox(snapshot=staged[0])
    sandbox.staged = staged[1]
    return sandbox


@pytest.fixture
def operator(scene):
    return Visitor(scene, scene.operator_key)
