import pytest

from functions.manifest import NURTURE
from tests.onboarding.installation import INBOUND_HOST, Installation, N8n


@pytest.fixture(autouse=True)
def mx_records(monkeypatch):
    """What DNS would say, since tests ask none."""
    hosts = [INBOUND_HOST]
    monkeypatch.setattr("infinito_tools.onboarding.receiving.mail_exchangers", lambda domain: hosts)
    return hosts


@pytest.fixture(autouse=True)
def no_settings_of_the_developer(monkeypatch):
    for name in ("URL", "KEY", "PIPEDRIVE_URL", "PIPEDRIVE_TOKEN", "MODEL_URL", "MODEL_KEY"):
        monkeypatch.delenv(f"INFINITO_{name}", raising=False)
    for name in ("URL", "ACCOUNT_ID", "TOKEN"):
        monkeypatch.delenv(f"INFINITO_CHATWOOT_{name}", raising=False)


@pytest.fixture
def deployed(open_sandbox):
    """As `cdk deploy` leaves it."""
    return Installation.fresh(open_sandbox(NURTURE, configure=False))


@pytest.fixture
def ready(nurture):
    """As `infinito setup` leaves it, but for the cluster field."""
    return Installation(nurture)


@pytest.fixture
def n8n(databases):
    return N8n(databases.create())
