"""Runs on deploy: the wallet's database, its migrations and its first keys."""

from functools import partial
from typing import Any

from infinito.runtime.deployment import prepare_database, publish_first_keys
from infinito.runtime.entry import Event, LambdaContext, entry_point
from infinito.runtime.settings import required
from infinito.wallet import MIGRATIONS
from infinito.wallet.outreach.senders import stop_all_if_restored
from infinito.wallet.service import Wallet
from infinito.wallet.tenancy.keys import issue_first_keys

wire = Wallet.from_settings


def handle(event: Event, context: LambdaContext, wallet: Wallet) -> dict[str, Any]:
    """Invoked by hand with `{"issue_keys": true}`, it issues the first keys again."""
    settings = wallet.settings
    applied = prepare_database(settings, wallet.secrets, MIGRATIONS)
    stop_all_if_restored(wallet, required(settings.database_instance_id, "database_instance_id"))
    again = event.get("issue_keys") is True
    issued = issue_first_keys(wallet, partial(publish_first_keys, settings), again=again)
    return {"applied": applied, "keys_issued": issued}


handler = entry_point(wire, handle, handles_personal_data=False)
