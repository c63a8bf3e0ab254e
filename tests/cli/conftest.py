import json
import shlex

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from functions.manifest import NURTURE
from infinito_tools.cli import client
from infinito_tools.cli.main import app

VARIABLES = ("INFINITO_URL", "INFINITO_KEY", "INFINITO_WALLET_KEY", "INFINITO_WALLET_ADMIN_KEY")


class Shell:
    def __init__(self):
        self.environment = dict.fromkeys(VARIABLES)

    def __call__(self, line, *more, exits=0, input=None):
        arguments = [*shlex.split(line), *map(str, more)]
        result = CliRunner().invoke(app, arguments, env=self.environment, input=input, catch_exceptions=False)
        assert result.exit_code == exits, result.output
        return result

    def json(self, line, *more, exits=0):
        return json.loads(self(line, *more, "--json", exits=exits).stdout)

    def text(self, line, *more, exits=0):
        """What it prints, without the padding of columns."""
        lines = self(line, *more, exits=exits).output.splitlines()
        return "\n".join(" ".join(each.split()) for each in lines)


@pytest.fixture(scope="session")
def command():
    return get_command(app)


@pytest.fixture
def infinito(command, monkeypatch):
    """Runs the command with no stack named in its environment."""
    monkeypatch.setattr("typer.testing._get_command", lambda _: command)  # built once, not for every line
    monkeypatch.setattr(client, "POLL_SECONDS", 0)
    return Shell()


@pytest.fixture
def stack(open_sandbox, infinito):
    """Nurture with two people and an item, named in the environment of `infinito`."""
    sandbox = open_sandbox(NURTURE)
    people = [
        {"id": 1, "name": "Ana Souza", "email": "ana@example.com", "organization": "Prumo", "won": 1},
        {
            "id": 2,
            "name": "Ana Lima",
            "email": "lima@example.com",
            "phone": "+55 31 99876-5432",
            "consent": 397,
        },
    ]
    sandbox.api("POST", "/sandbox/people", people)
    item = {"url": "https://example.com/orcamento", "title": "Orçamento de obra", "summary": "Como orçar."}
    sandbox.api("POST", "/api/content", item)
    infinito.environment |= {"INFINITO_URL": sandbox.url, "INFINITO_KEY": sandbox.operator_key}
    return sandbox
