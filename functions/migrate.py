"""Runs on deploy: nurture's database, its migrations and its first keys."""

from functools import partial
from typing import Any

from infinito.nurture import MIGRATIONS, keys
from infinito.nurture.context import Context
from infinito.nurture.crm.reconciliation import pause_if_restored
from infinito.runtime.deployment import prepare_database, publish_first_keys
from infinito.runtime.entry import Event, LambdaContext, entry_point
from infinito.runtime.settings import required

wire = Context.wire


def handle(event: Event, context: LambdaContext, deps: Context) -> dict[str, Any]:
    """Invoked by hand with `{"issue_keys": true}`, it issues the first keys again."""
    applied = prepare_database(deps.settings, deps.secrets, MIGRATIONS)
    with deps.unit() as unit:
        pause_if_restored(unit, required(deps.settings.database_instance_id, "database_instance_id"))
    again = event.get("issue_keys") is True
    issued = keys.issue_first(deps, partial(publish_first_keys, deps.settings), again=again)
    return {"applied": applied, "keys_issued": issued}


handler = entry_point(wire, handle, handles_personal_data=False)
