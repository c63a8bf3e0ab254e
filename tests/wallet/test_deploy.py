import os
import re
import subprocess
from pathlib import Path

import pytest

from functions import wallet_migrate
from functions.manifest import WALLET
from infinito.runtime.problems import Unauthorized
from infinito.runtime.settings import Settings
from infinito.wallet.service import Wallet
from infinito.wallet.tenancy.keys import require_webhook_secret
from infinito_tools.sandbox.account import read_secret
from tests.wallet.world import context


def test_a_second_deploy_changes_nothing_lost_keys_can_be_reissued_and_a_restore_stops_sending(open_sandbox):
    sandbox = open_sandbox(functions=WALLET)
    secret = sandbox.resources["wallet"].secrets["first_keys"]
    first = read_secret(secret)

    def pauses(key):
        return {
            (s["enabled"], s["pause_reason"])
            for s in sandbox.api("GET", "/wallet/v1/senders", key=key)["items"]
        }

    assert sandbox.invoke("wallet_migrate") == {"applied": [], "keys_issued": False}
    assert read_secret(secret) == first

    sandbox.invoke("wallet_migrate", {"issue_keys": True})
    second = read_secret(secret)
    assert set(first.values()).isdisjoint(second.values())
    assert pauses(second["wallet_admin_key"]) == {(True, None)}
    wallet = Wallet.from_settings(Settings(**sandbox.lambdas.settings("wallet_feedback")), sandbox.clock)
    for keys in (first, second):
        require_webhook_secret(wallet, keys["webhook_secret"])
    with pytest.raises(Unauthorized):
        require_webhook_secret(wallet, "wrong")
    wallet.database.close()

    restored = Settings(**sandbox.lambdas.settings("wallet_migrate") | {"database_instance_id": "restored"})
    wallet = wallet_migrate.wire(restored, sandbox.clock)
    wallet_migrate.handle({}, context(), wallet)
    wallet.database.close()
    assert pauses(second["wallet_admin_key"]) == {(False, "database_restored")}


def test_the_manuals_walkthrough_ends_in_a_qualified_lead(open_sandbox):
    sandbox = open_sandbox(functions=WALLET)
    manual = (Path(__file__).parents[2] / "docs/wallet.md").read_text()
    (script,) = re.findall(r"```sh\n(.*?)```", manual, re.DOTALL)
    variables = {**os.environ, "URL": sandbox.url, "ADMIN_KEY": sandbox.wallet_admin_key}

    shell = subprocess.run(["bash", "-ec", script], env=variables, capture_output=True, text=True, check=True)

    assert '{"score":10,"state":"qualified"' in shell.stdout
    assert [fact["detail"]["identity_ref"] for fact in sandbox.facts] == ["person-1"]
