import json
from datetime import timedelta

import pytest

from infinito_tools.onboarding.pipedrive_account import _is_admin
from tests.onboarding.installation import Installation, infinito, person, writes_to


def test_setup_takes_a_bare_sandbox_to_its_first_messages(open_sandbox, tmp_path):
    sb, ready = open_sandbox(configure=False), tmp_path / "ready.json"
    ready.write_text(json.dumps({"url": sb.url, "operator_key": sb.operator_key}))
    assert sb.request("GET", "/sandbox/stacks").status == 401

    setup = ("setup", "--yes", "--ready-file", ready, "--inbox", "vendas1")
    assert "real people" in infinito(*setup, "--chatwoot-url", "chat.example.com", expect=2).stderr
    assert writes_to(sb.pipedrive) == []
    assert "webhook for the sandbox's wallet" in infinito(*setup).stdout
    assert "Nothing to do" in infinito(*setup).stdout

    sb.pipedrive.put_people([person(1)])
    Installation(sb).add_content(2)
    sb.api("POST", "/api/ignition", {})
    sb.advance(timedelta(days=2), timedelta(hours=4))
    assert {message.channel for message in sb.messages} == {"email", "whatsapp"}


def test_the_credentials_of_aws_login_can_be_read():
    """Without its signing library, botocore refuses such a profile before it looks for the token."""
    from botocore.compat import EC

    assert EC is not None


@pytest.mark.parametrize(
    ("access", "is_admin"),
    [
        ({"global": True, "sales": False}, True),
        ({"global": False, "sales": True}, False),
        ({"sales": True}, True),
        ({}, False),
    ],
)
def test_an_administrator_is_one_of_the_app_that_holds_people(access, is_admin):
    assert _is_admin({"access": [{"app": app, "admin": admin} for app, admin in access.items()]}) is is_admin
