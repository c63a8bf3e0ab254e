import json
from types import SimpleNamespace

import pytest

from infinito.runtime import buckets
from infinito.wallet.scoring import relay
from tests.wallet.world import World


@pytest.fixture
def world(databases, clock, ses_stand_in, chatwoot_stand_in, monkeypatch):
    world = World(databases, clock, ses_stand_in, chatwoot_stand_in)
    events = SimpleNamespace(put_events=lambda **params: world.bus.put_events(params))
    monkeypatch.setattr(relay, "aws_client", lambda service: events)
    monkeypatch.setattr(buckets, "keys", lambda bucket: iter(()))  # tests/sending covers queued opt-outs
    return world


@pytest.fixture
def tenant(world):
    """With a threshold of 100, and one lead: ana."""
    tenant = world.tenant()
    tenant.lead("ana", phone="(31) 98765-0001")
    return tenant


@pytest.fixture
def metrics(capsys):
    """What the latest tick measured."""

    def latest():
        lines = [line for line in capsys.readouterr().out.splitlines() if line.startswith('{"_aws"')]
        return {name: value[0] for name, value in json.loads(lines[-1]).items() if isinstance(value, list)}

    return latest
