"""One tick of keeping Pipedrive and us in step."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from infinito.nurture.context import Context
from infinito.nurture.crm import cluster_field, deals, organizations, polling
from infinito.nurture.crm.access import pipedrive
from infinito.nurture.crm.draining import drain
from infinito.nurture.crm.refreshing import run_refreshes
from infinito.nurture.rules.crm_budget import Urgency
from infinito.nurture.rules.pauses import blocking, probing
from infinito.nurture.rules.policy import Policy
from infinito.nurture.store import checkpoints, pauses, workload
from infinito.providers.errors import ProviderError
from infinito.runtime.entry import TimeLeft
from infinito.runtime.logs import log, log_failure

SWEEP_EVERY = timedelta(minutes=59)
OWNERS_EVERY = timedelta(days=1)


def sync(context: Context, time_left: TimeLeft) -> None:
    """Write, refresh and poll, most urgent first. A step that fails does not keep the others from running."""
    with context.unit() as unit:
        policy, now = unit.policy, unit.now
        paused, stored = pauses.in_force(unit.tx, now), checkpoints.everything(unit.tx)
        pending = workload.crm_work(unit.tx, now)
    if pending["writes"]:
        drain(context, time_left, [Urgency.OPT_OUT, Urgency.REPLY])  # through any pause
    is_usable = not blocking(paused, ["pipedrive"], now) and (
        not probing(paused, ["pipedrive"]) or _probe(context, policy)
    )
    if pending["refreshes"]:
        run_refreshes(context, time_left)
    # After a restore, creating an activity would hide that a salesperson has deleted the one before it.
    if not is_usable or "restored" in stored:
        return

    due = polling.due_polls(stored, now, policy) if pending["leads"] else []
    polls, just_polled = "poll" in due, False
    if polls:
        with _step("poll"):
            just_polled = polling.poll(context, policy, stored.get("poll"), time_left)
    if polls or pending["writes"] or pending["refreshes"]:
        drain(context, time_left, just_polled=just_polled)
    if pending["organizations"]:
        with _step("organizations"):
            organizations.read_missing(context, policy, time_left)
    for name in (name for name in due if name != "poll"):
        with _step(name):
            deals.poll(context, policy, name, stored.get(name), time_left)
    if polls:
        _use_spare_tokens(context, policy, stored, time_left)


def _probe(context: Context, policy: Policy) -> bool:
    with _step("probe"), pipedrive(context, policy, Urgency.SEND) as crm:
        crm.me()
        with context.database.transaction() as tx:
            pauses.end_probed(tx, "pipedrive")
        return True
    return False


def _use_spare_tokens(context: Context, policy: Policy, stored: dict[str, Any], time_left: TimeLeft) -> None:
    if _takes_turn(context, stored, "owners", OWNERS_EVERY):
        with _step("owners"), pipedrive(context, policy, Urgency.FOLLOW) as crm:
            polling.refresh_owners(context, crm)
    if time_left() > polling.SECONDS_PER_PAGE and _takes_turn(context, stored, "sweep", SWEEP_EVERY):
        with _step("sweep"):
            polling.sweep(context, policy)
    if cluster_field.is_wanted(policy):
        with _step("clusters"):
            cluster_field.write_clusters(context, policy, time_left)


def _takes_turn(context: Context, stored: dict[str, Any], name: str, every: timedelta) -> bool:
    now = context.clock.now()
    if name in stored and now < datetime.fromisoformat(stored[name]) + every:
        return False
    with context.database.transaction() as tx:
        checkpoints.put(tx, name, now)
    return True


@contextmanager
def _step(name: str) -> Iterator[None]:
    try:
        yield
    except ProviderError as error:
        log.warning("CRM step put off", extra={"step": name, "cause": str(error)})
    except Exception as error:
        log_failure("CRM step failed", error, step=name)
